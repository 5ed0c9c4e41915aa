import type { VoyageView } from '../../src/games/voyage/view.js';
import { at } from '../../src/lists.js';
import { translator } from '../../src/text/translate.js';
import { drawableNames, spokenNames } from '../names.js';
import type { Cast, Drawing } from '../painter.js';
import { holdingWords, stopsWords } from './alt.js';
import { loadAtlas } from './chart.js';
import { drawSeat, drawStops } from './panel.js';
import { drawPlot } from './plot.js';
import { MARGIN, UNDER_WORLD, WIDTH, worldSheet } from './sheet.js';
import { businessOf, storyOf } from './story.js';
import { standingOf, stopsOf } from './words.js';

/** One seat's route, card or cargoes, with nobody else's in the way. */
export function drawHolding(view: VoyageView, seat: number, cast: Cast): Drawing {
  const t = translator(cast.language);
  const atlas = loadAtlas(view.map);
  const ship = at(view.ships, seat);
  const stops = stopsOf(view, ship, seat === view.turn ? view.offer : null);
  const height = view.variant === 'cargo' ? 160 : 256;
  const title = t(`voyage-picture-holding-${view.variant === 'wind' ? 'race' : view.variant}`);
  const { context, world } = worldSheet(atlas, title, height + 8);
  const ships = [{ seat, at: ship.at }];
  drawPlot(context, world, { ...businessOf(atlas, view, seat, []), ships, mover: seat }, t);
  const story = { ...storyOf({ view, events: [] }), focus: seat };
  const card = { x: MARGIN - 6, y: UNDER_WORLD, width: 430, height: view.variant === 'cargo' ? height : 100 };
  drawSeat(context, story, seat, at(drawableNames(cast), seat), card, t);
  drawStops(context, stops, { x: 470, y: UNDER_WORLD, width: WIDTH - 470 - MARGIN, height }, t);
  const facts = [standingOf(view, ship, t), ...holdingWords(view, ship, t)].join('; ');
  const alt = [`${title}. ${at(spokenNames(cast), seat)}: ${facts}.`, ...stopsWords(stops, t)].join(' ');
  return { canvas: context.canvas, alt };
}
