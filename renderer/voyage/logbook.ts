import type { SKRSContext2D } from '@napi-rs/canvas';
import { at } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import type { Box } from '../brushes.js';
import { drawText } from '../text.js';
import { INK, SEPIA, VERMILION } from './inks.js';
import { drawCrown, drawDie, drawMark } from './pieces.js';
import type { Story } from './story.js';
import { cargoWords, rollWords } from './words.js';

/** Says whose turn has come, at the right of a box with room for it. */
function drawNext(context: SKRSContext2D, seat: number, box: Box, t: Translate): void {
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
export function drawLogbook(
  context: SKRSContext2D,
  story: Story,
  names: readonly string[],
  box: Box,
  t: Translate,
): void {
  const { view, roll, focus, isOver } = story;
  const y = box.y + box.height / 2;
  const seat = roll && !isOver && view.offer === null ? roll.seat : focus;
  drawMark(context, seat, { x: box.x + 18, y }, 15);
  let x = box.x + 48;
  x += 20 + drawText(context, at(names, seat), x, y, { size: 34, colour: INK, maxWidth: 250 });
  const say = (text: string, colour: string) =>
    drawText(context, text, x, y, { size: 32, colour, maxWidth: box.x + box.width - x, minSize: 22 });

  if (isOver) {
    drawCrown(context, { x: x + 24, y }, 50);
    x += 64;
    say(t(view.winner === null ? 'voyage-picture-leads' : 'voyage-picture-wins'), VERMILION);
  } else if (view.offer !== null) {
    say(t('voyage-picture-offer', cargoWords(view, view.offer)), VERMILION);
  } else if (roll) {
    drawDie(context, roll.die, { x: x + 26, y });
    x += 72;
    x += say(rollWords(roll, t), SEPIA);
    if (seat !== focus) drawNext(context, focus, { ...box, x, width: box.x + box.width - x }, t);
  } else {
    say(t('voyage-picture-to-move'), SEPIA);
  }
}
