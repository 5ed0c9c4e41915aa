import type { VoyageView } from '../../../src/games/voyage/view.js';
import { at } from '../../../src/lists.js';
import { translator } from '../../../src/text/translate.js';
import { altTextNames, drawableNames } from '../../names.js';
import type { Cast, Drawing } from '../../painter.js';
import { holdingWords, stopsWords } from '../alt.js';
import { destinationsOverlay } from '../board/overlay.js';
import { boardStateOf } from '../board/state.js';
import { drawChart } from '../chart/draw.js';
import { loadChart } from '../chart/file.js';
import { MARGIN, paperWithWorld, UNDER_WORLD, WIDTH } from '../paper.js';
import { drawSeatCard, heightOfSeatCard } from '../seat-card.js';
import { drawStops, heightOfStops } from '../stop-list.js';
import { standingOf, stopsOf } from '../words.js';

const COLUMNS = 3;

/** One seat's route, card or cargoes, without those of other players. */
export function drawHolding(view: VoyageView, seat: number, cast: Cast): Drawing {
  const t = translator(cast.language);
  const chart = loadChart(view.map);
  const ship = at(view.ships, seat);
  const board = { ...boardStateOf({ view, events: [] }), focus: seat };
  const stops = stopsOf(view, seat);
  const card = {
    x: MARGIN,
    y: UNDER_WORLD,
    width: WIDTH - 2 * MARGIN,
    height: heightOfSeatCard(board, seat),
  };
  const list = { ...card, y: card.y + card.height + 4, height: heightOfStops(stops, COLUMNS) };
  const title = t(`voyage-picture-holding-${view.variant === 'wind' ? 'race' : view.variant}`);

  const { context, world } = paperWithWorld(chart, title, card.height + list.height + 12);
  drawChart(
    context,
    world,
    { ...destinationsOverlay(chart, view, seat, []), ships: [{ seat, at: ship.at }] },
    t,
  );
  drawSeatCard(context, { board, seat, name: at(drawableNames(cast), seat), t }, card);
  drawStops(context, seat, stops, list, t);

  const facts = [standingOf(view, ship, t), ...holdingWords(view, ship, t)].join('; ');
  const alt = [`${title}. ${at(altTextNames(cast), seat)}: ${facts}.`, ...stopsWords(stops, t)].join(' ');
  return { canvas: context.canvas, alt };
}
