import type { VoyageView } from '../../src/games/voyage/view.js';
import { at } from '../../src/lists.js';
import { translator } from '../../src/text/translate.js';
import { drawableNames, spokenNames } from '../names.js';
import type { Cast, Drawing } from '../painter.js';
import { holdingWords, stopsWords } from './alt.js';
import { loadAtlas } from './chart.js';
import { drawPlot } from './plot.js';
import { drawSeat, heightOfSeat } from './seat.js';
import { MARGIN, UNDER_WORLD, WIDTH, worldSheet } from './sheet.js';
import { drawStops, heightOfStops } from './stops.js';
import { businessOf, storyOf } from './story.js';
import { standingOf, stopsOf } from './words.js';

const COLUMNS = 3;

/** One seat's route, card or cargoes, with nobody else's in the way. */
export function drawHolding(view: VoyageView, seat: number, cast: Cast): Drawing {
  const t = translator(cast.language);
  const atlas = loadAtlas(view.map);
  const ship = at(view.ships, seat);
  const story = { ...storyOf({ view, events: [] }), focus: seat };
  const stops = stopsOf(view, seat);
  const card = { x: MARGIN, y: UNDER_WORLD, width: WIDTH - 2 * MARGIN, height: heightOfSeat(story, seat) };
  const list = { ...card, y: card.y + card.height + 4, height: heightOfStops(stops, COLUMNS) };
  const title = t(`voyage-picture-holding-${view.variant === 'wind' ? 'race' : view.variant}`);

  const { context, world } = worldSheet(atlas, title, card.height + list.height + 12);
  drawPlot(context, world, { ...businessOf(atlas, view, seat, []), ships: [{ seat, at: ship.at }] }, t);
  drawSeat(context, { story, seat, name: at(drawableNames(cast), seat), t }, card);
  drawStops(context, seat, stops, list, t);

  const facts = [standingOf(view, ship, t), ...holdingWords(view, ship, t)].join('; ');
  const alt = [`${title}. ${at(spokenNames(cast), seat)}: ${facts}.`, ...stopsWords(stops, t)].join(' ');
  return { canvas: context.canvas, alt };
}
