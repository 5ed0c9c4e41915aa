import type { SKRSContext2D } from '@napi-rs/canvas';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import type { Box } from '../brushes.js';
import { drawIcon } from '../icons.js';
import { drawSeat, heightOfSeat } from './seat.js';
import { drawStops } from './stops.js';
import type { Story } from './story.js';
import { stopsOf } from './words.js';

const GAP = 4;

/** Every player's standing and, in the room that is left, the mover's ports. */
export function drawPanel(
  context: SKRSContext2D,
  story: Story,
  names: readonly string[],
  box: Box,
  t: Translate,
): void {
  const { view, focus, places } = story;
  const seats = range(view.ships.length).sort((one, other) => (places?.[one] ?? 0) - (places?.[other] ?? 0));
  const fairShare = Math.floor((box.height + GAP) / seats.length) - GAP;
  const bottom = box.y + box.height;
  let { y } = box;
  for (const seat of seats) {
    const height = Math.min(heightOfSeat(story, seat), fairShare);
    drawSeat(context, { story, seat, name: at(names, seat), t }, { ...box, y, height });
    y += height + GAP;
  }
  const rest = { x: box.x + 6, y, width: box.width - 12, height: bottom - y };
  if (!story.isOver) y += drawStops(context, focus, stopsOf(view, focus), rest, t);
  const size = Math.min(bottom - y - 30, 280);
  if (size > 90)
    drawIcon(context, 'caravel', box.x + box.width / 2, (y + bottom) / 2, { size, colour: '#d9c493' });
}
