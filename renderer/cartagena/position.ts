import type { SKRSContext2D } from '@napi-rs/canvas';
import { BOAT, type Card, SYMBOLS } from '../../src/games/cartagena/pieces.js';
import { landingAhead } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';
import { drawArrow } from '../arrows.js';
import type { Point } from '../geometry.js';
import { type Scene, winnerIn } from '../painter.js';
import { drawSeatMark, seatColour } from '../seat-marks.js';
import { CREAM, INK, WHITE } from '../style.js';
import { arrowPaths, isOneSpace } from './arrow-paths.js';
import type { Layout } from './layout.js';
import { drawNumberTag, tagSize } from './number-tag.js';
import { drawCrown, drawLandingMark, drawPirate, drawSpace, drawStepMark } from './pieces.js';
import { endOf, type Move, movesOf, placePirates } from './pirates.js';

/** This many arrows show the whole turns of four rivals. */
const MAX_ARROWS = 12;

interface Arrow {
  readonly move: Move;
  readonly path: readonly Point[];
  readonly kind: 'earlier' | 'latest' | 'suggested';
}

/** Where each card that the view's seat holds would take each of its pirates. */
export function landingsOf(view: CartagenaView): { card: Card; to: number }[] {
  const { seat } = view;
  if (seat === null) return [];
  const starts = at(view.pirates, seat).filter((space) => space !== BOAT);
  return SYMBOLS.filter((card) => view.hands[seat]?.includes(card)).flatMap((card) =>
    [...new Set(starts.map((from) => landingAhead(view, from, card)))].map((to) => ({ card, to })),
  );
}

/** Draws the spaces, the arrows and the pirates. The tunnel must be drawn first. */
export function drawPosition(context: SKRSContext2D, scene: Scene<Cartagena>, layout: Layout): void {
  const { view } = scene;
  const { scale } = layout;
  const played = movesOf(scene.events).slice(-MAX_ARROWS);
  const suggested = movesOf(scene.suggested ?? []);
  const pirates = placePirates(view, played, layout, suggested);
  const landings = scene.showsChoices ? landingsOf(view).map(({ to }) => to) : [];
  for (const space of layout.spaces) {
    const occupied = view.pirates.some((crew) => crew.includes(space));
    drawSpace(context, layout.centre(space), { card: at(view.tunnel, space - 1), space, occupied, scale });
    if (landings.includes(space)) drawLandingMark(context, layout.centre(space), scale);
  }

  const moves = [...played, ...suggested];
  const firstOfLastTurn = played.findLastIndex(({ seat }) => seat !== played.at(-1)?.seat) + 1;
  const arrows = arrowPaths(moves, pirates, layout).map((path, index): Arrow => {
    const kind = index >= played.length ? 'suggested' : index >= firstOfLastTurn ? 'latest' : 'earlier';
    return { move: at(moves, index), path, kind };
  });
  for (const arrow of arrows) if (!isOneSpace(arrow.move)) drawMove(context, arrow, scale);
  const winner = winnerIn(scene) === view.winner ? view.winner : null;
  if (winner !== null && layout.crewBox(BOAT, winner)) {
    const { x, y } = endOf(layout, BOAT, winner);
    drawCrown(context, { x, y: y - 28 * scale }, scale);
  }
  for (const { step, seat, arrival, radius, ...centre } of pirates) {
    if (step) drawStepMark(context, step, centre, radius);
    else drawPirate(context, seat, centre, radius, Boolean(arrival) || seat === winner);
  }
  for (const space of layout.spaces) {
    const { x, y } = layout.centre(space);
    const { width, height } = tagSize(String(space), scale);
    const corner = { x: x - 58 * scale + width / 2, y: y - 58 * scale + height / 2 };
    drawNumberTag(context, String(space), corner, scale, landings.includes(space));
  }
  // These are so short that anything on top would hide them.
  for (const arrow of arrows) if (isOneSpace(arrow.move)) drawMove(context, arrow, scale);
}

/** A played move starts at its seat's mark, so that a player can tell whose it is without seeing colours. */
function drawMove(context: SKRSContext2D, { move, path, kind }: Arrow, scale: number): void {
  const width = (kind === 'earlier' ? 7 : 10.5) * scale;
  const dashed = move.type === 'back' && !isOneSpace(move);
  if (kind === 'suggested') {
    drawArrow(context, path, { colour: WHITE, width, edge: INK, dashed });
    return;
  }
  drawArrow(context, path, { colour: seatColour(move.seat), width, edge: CREAM, dashed });
  drawSeatMark(context, move.seat, at(path, 0), 11 * scale);
}
