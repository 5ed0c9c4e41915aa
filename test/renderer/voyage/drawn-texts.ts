import { createCanvas } from '@napi-rs/canvas';
import { vi } from 'vitest';

const prototype = Object.getPrototypeOf(createCanvas(1, 1).getContext('2d'));

/** Draws a picture, and also returns each text on it with the box that its letters cover. */
export function withTexts(draw) {
  const texts = [];
  const { fillText } = prototype;
  const spy = vi.spyOn(prototype, 'fillText').mockImplementation(function (text, x, y) {
    const { textAlign } = this;
    this.textAlign = 'left';
    const { width, actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = this.measureText(text);
    this.textAlign = textAlign;
    const { e: across, f: down } = this.getTransform();
    const left = across + x - width * { left: 0, center: 0.5, right: 1 }[textAlign];
    texts.push({ text, left, right: left + width, top: down + y - above, bottom: down + y + below });
    return fillText.call(this, text, x, y);
  });
  try {
    return { ...draw(), texts };
  } finally {
    spy.mockRestore();
  }
}

/** Texts that touch one another or leave the picture. */
export function clashes({ canvas, texts }) {
  return texts.flatMap((one, index) => [
    ...(one.left < 0 || one.top < 0 || one.right > canvas.width || one.bottom > canvas.height
      ? [`${one.text} is cut off`]
      : []),
    ...texts
      .slice(index + 1)
      .filter(
        (other) =>
          one.left < other.right &&
          other.left < one.right &&
          one.top < other.bottom &&
          other.top < one.bottom,
      )
      .map((other) => `${one.text} touches ${other.text}`),
  ]);
}

/** Gives a count of the pixels of exactly one colour in a box. */
export function colourCounter(canvas) {
  const { width, height } = canvas;
  const pixels = canvas.data();
  return (colour, { left, right, top, bottom }) => {
    const wanted = Number.parseInt(colour.slice(1), 16);
    let count = 0;
    for (let y = Math.max(0, top); y < Math.min(height, bottom); y++) {
      for (let x = left; x < right; x++)
        count += Number(pixels.readUIntBE((y * width + x) * 4, 3) === wanted);
    }
    return count;
  };
}
