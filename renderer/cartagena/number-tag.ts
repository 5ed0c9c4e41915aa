import type { SKRSContext2D } from '@napi-rs/canvas';
import { boxAround, ORIGIN, type Point } from '../geometry.js';
import { drawSprite, roundedBox } from '../shapes.js';
import { CREAM, GOLD, INK, SMALL_TEXT } from '../style.js';
import { drawText } from '../text.js';

/** The size of a tag's lettering and of its box. It is never too small to read. */
export function tagSize(text: string, scale: number) {
  const size = Math.round(Math.max(SMALL_TEXT, 27 * scale));
  return { size, width: size * (0.24 + text.length * 0.55), height: size * 0.96 };
}

/** A number in a small box. */
export function drawNumberTag(
  context: SKRSContext2D,
  text: string,
  centre: Point,
  scale: number,
  bright = false,
): void {
  const { size, width, height } = tagSize(text, scale);
  drawSprite(context, `tag ${text} ${size} ${bright}`, centre, Math.max(width, height) / 2 + 2, (own) => {
    const box = boxAround(ORIGIN, width, height);
    roundedBox(own, box, size * 0.26, bright ? GOLD : '#1c130c', bright ? INK : '#7d6640');
    drawText(own, text, 0, 0, { size, colour: bright ? INK : CREAM, align: 'center' });
  });
}
