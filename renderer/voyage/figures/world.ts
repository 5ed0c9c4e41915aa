import type { Canvas } from '@napi-rs/canvas';
import { routeLength } from '../../../src/games/voyage/navigation/stops.js';
import type { VoyageView } from '../../../src/games/voyage/view.js';
import { at } from '../../../src/lists.js';
import { type Translate, translator } from '../../../src/text/translate.js';
import { altTextNames } from '../../names.js';
import type { Cast, Drawing } from '../../painter.js';
import { describeBoard, holdingWords, stopsWords } from '../alt.js';
import { shipsOf, worldOverlay } from '../board/overlay.js';
import { boardStateOf } from '../board/state.js';
import { decorateWorld } from '../chart/decorations.js';
import { drawChart } from '../chart/draw.js';
import { loadChart } from '../chart/file.js';
import type { Lettering } from '../chart/labels.js';
import { placeLabel } from '../chart/labels.js';
import type { ShownShip } from '../chart/overlay.js';
import { pixelOf } from '../chart/viewport.js';
import { RED } from '../colours.js';
import { LETTERS, paperWithWorld } from '../paper.js';
import { standingOf } from '../words.js';

/** The length of a seat's route stands where the chart's title would. */
function drawLength(lettering: Lettering, dots: number): void {
  const { viewport, t } = lettering;
  const label = {
    text: t('voyage-picture-length', { dots }),
    size: LETTERS.usual,
    colour: RED,
    isBoxed: true,
  };
  const anchor = pixelOf(viewport, viewport.chart.layout.title);
  placeLabel(lettering, label, { anchor, steps: 24 })?.draw();
}

function worldWith(view: VoyageView, ships: readonly ShownShip[], t: Translate): Canvas {
  const chart = loadChart(view.map);
  const { context, world } = paperWithWorld(chart);
  const dots = routeLength(view, at(ships, 0).seat);
  drawChart(context, world, worldOverlay(chart, view, ships), t, (lettering) => {
    if (dots > 0) drawLength(lettering, dots);
    decorateWorld(lettering);
  });
  return context.canvas;
}

/** Every ship, and the ports of the one to move. Only its own player sees their order. */
export function drawWorld(view: VoyageView, cast: Cast): Drawing {
  const t = translator(cast.language);
  const board = boardStateOf({ view, events: [] });
  return {
    canvas: worldWith(view, shipsOf(view, board.focus), t),
    alt: describeBoard({ ...board, roll: null }, 'world', altTextNames(cast), t),
  };
}

/** One seat's route, card or cargoes, without those of other players. */
export function drawHolding(view: VoyageView, seat: number, cast: Cast): Drawing {
  const t = translator(cast.language);
  const ship = at(view.ships, seat);
  const title = t(`voyage-picture-holding-${view.variant === 'wind' ? 'race' : view.variant}`);
  const facts = [standingOf(view, ship, t), ...holdingWords(view, ship, t)].join('; ');
  return {
    canvas: worldWith(view, [{ seat, at: ship.at }], t),
    alt: [`${title}. ${at(altTextNames(cast), seat)}: ${facts}.`, ...stopsWords(view, seat, t)].join(' '),
  };
}
