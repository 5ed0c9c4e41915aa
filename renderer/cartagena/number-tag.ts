import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Point } from '../arrows.js';
import { boxAround, drawSprite, roundedBox } from '../shapes.js';
import { drawText } from '../text.js';
import { CREAM, GOLD, INK } from './style.js';

/** A number in a small box, with a minimum size so that it can always be read. */
export function drawNumberTag(
  context: SKRSContext2D,
  text: string,
  centre: Point,
  scale: number,
  bright = false,
): void {
  const size = Math.round(Math.max(24, 27 * scale));
  const width = size * (0.45 + text.length * 0.54);
  drawSprite(
    context,
    `tag ${text} ${size} ${bright}`,
    centre,
    Math.max(width, size * 1.12) / 2 + 2,
    (own) => {
      roundedBox(
        own,
        boxAround({ x: 0, y: 0 }, width, size * 1.12),
        size * 0.3,
        bright ? GOLD : '#1c130c',
        bright ? INK : '#a58756',
      );
      drawText(own, text, 0, 0, { size, colour: bright ? INK : CREAM, align: 'center' });
    },
  );
}
