import type { SKRSContext2D } from '@napi-rs/canvas';
import { at, range } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import { drawIcon } from '../../icons.js';
import type { Box } from '../../shapes.js';
import { drawSeatCard, heightOfSeatCard } from '../seat-card.js';
import { drawStops } from '../stop-list.js';
import { stopsOf } from '../words.js';
import type { BoardState } from './state.js';

const GAP = 4;

/** A card for each player and, in the space that is left, the mover's ports. */
export function drawPlayerList(
  context: SKRSContext2D,
  board: BoardState,
  names: readonly string[],
  box: Box,
  t: Translate,
): void {
  const { view, focus, places } = board;
  const seats = range(view.ships.length).sort((one, other) => (places?.[one] ?? 0) - (places?.[other] ?? 0));
  const fairShare = Math.floor((box.height + GAP) / seats.length) - GAP;
  const bottom = box.y + box.height;
  let { y } = box;
  for (const seat of seats) {
    const height = Math.min(heightOfSeatCard(board, seat), fairShare);
    drawSeatCard(context, { board, seat, name: at(names, seat), t }, { ...box, y, height });
    y += height + GAP;
  }
  const rest = { x: box.x + 6, y, width: box.width - 12, height: bottom - y };
  if (!board.isOver) y += drawStops(context, focus, stopsOf(view, focus), rest, t);
  const size = Math.min(bottom - y - 30, 280);
  if (size > 90)
    drawIcon(context, 'caravel', box.x + box.width / 2, (y + bottom) / 2, { size, colour: '#d9c493' });
}
