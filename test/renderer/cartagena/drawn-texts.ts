import { vi } from 'vitest';
import { blankCanvas } from '../../../renderer/layers.js';

/** Each text drawn directly on the picture, with its size and the box that its letters cover. */
export function textsDrawnBy(draw: () => unknown) {
  const context = blankCanvas(1, 1);
  const { fillText } = Object.getPrototypeOf(context);
  const texts = [];
  const spy = vi.spyOn(context, 'fillText').mockImplementation((text, x, y) => {
    const ink = context.measureText(text);
    texts.push({
      text,
      size: Number.parseFloat(context.font),
      face: context.font.includes('title') ? 'title' : 'text',
      left: x - ink.actualBoundingBoxLeft,
      right: x + ink.actualBoundingBoxRight,
      top: y - ink.actualBoundingBoxAscent,
      bottom: y + ink.actualBoundingBoxDescent,
    });
    fillText.call(context, text, x, y);
  });
  draw();
  spy.mockRestore();
  return texts;
}
