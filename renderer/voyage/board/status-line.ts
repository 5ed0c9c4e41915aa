import type { SKRSContext2D } from '@napi-rs/canvas';
import { at } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import type { Box } from '../../shapes.js';
import { drawText } from '../../text.js';
import { BROWN, INK, RED } from '../colours.js';
import { drawCrown, drawDie, drawMark } from '../pieces.js';
import { cargoWords, rollWords } from '../words.js';
import type { BoardState } from './state.js';

/** Says who moves next, at the right of the box, if the box is wide enough. */
function drawNextPlayer(context: SKRSContext2D, seat: number, box: Box, t: Translate): void {
  if (box.width < 190) return;
  const [right, y] = [box.x + box.width, box.y + box.height / 2];
  const style = { size: 30, colour: INK, align: 'right' } as const;
  drawMark(
    context,
    seat,
    { x: right - drawText(context, t('voyage-picture-to-move'), right, y, style) - 26, y },
    13,
  );
}

/** One line between the charts: who has won, what is on offer, the die, or else who is to move. */
export function drawStatusLine(
  context: SKRSContext2D,
  board: BoardState,
  names: readonly string[],
  box: Box,
  t: Translate,
): void {
  const { view, roll, focus, isOver } = board;
  const y = box.y + box.height / 2;
  const seat = roll && !isOver && view.offer === null ? roll.seat : focus;
  drawMark(context, seat, { x: box.x + 18, y }, 15);
  let x = box.x + 48;
  x += 20 + drawText(context, at(names, seat), x, y, { size: 34, colour: INK, maxWidth: 250 });
  const drawWords = (text: string, colour: string) =>
    drawText(context, text, x, y, { size: 32, colour, maxWidth: box.x + box.width - x, minSize: 22 });

  if (isOver) {
    drawCrown(context, { x: x + 24, y }, 50);
    x += 64;
    drawWords(t(view.winner === null ? 'voyage-picture-leads' : 'voyage-picture-wins'), RED);
  } else if (view.offer !== null) {
    drawWords(t('voyage-picture-offer', cargoWords(view, view.offer)), RED);
  } else if (roll) {
    drawDie(context, roll.die, { x: x + 26, y });
    x += 72;
    x += drawWords(rollWords(roll, t), BROWN);
    if (seat !== focus) drawNextPlayer(context, focus, { ...box, x, width: box.x + box.width - x }, t);
  } else {
    drawWords(t('voyage-picture-to-move'), BROWN);
  }
}
