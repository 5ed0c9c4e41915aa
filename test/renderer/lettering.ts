import { createCanvas } from '@napi-rs/canvas';
import { vi } from 'vitest';
import { forgetLayers } from '../../renderer/layers.js';

const prototype = Object.getPrototypeOf(createCanvas(1, 1).getContext('2d'));

/** How much Discord shrinks a picture: into 550×350 on a desktop, and to 330 px of width on a phone. */
export function shownScales({ width, height }) {
  return { desktop: Math.min(1, 550 / width, 350 / height), phone: Math.min(1, 330 / width) };
}

/** Draws a picture from nothing, and gives the font size in its pixels of every text, those of sprites too. */
export function letteringOf(draw) {
  const letters = [];
  const { fillText } = prototype;
  const spy = vi.spyOn(prototype, 'fillText').mockImplementation(function (text, x, y) {
    const { a, b } = this.getTransform();
    letters.push({ text, size: Number.parseFloat(this.font) * Math.hypot(a, b) });
    return fillText.call(this, text, x, y);
  });
  try {
    forgetLayers();
    return { ...draw(), letters };
  } finally {
    spy.mockRestore();
  }
}

/** The texts that are under 10 px high at either of Discord's sizes. */
export function tooSmall({ canvas, letters }) {
  const scale = Math.min(...Object.values(shownScales(canvas)));
  return letters
    .filter(({ size }) => size * scale < 10)
    .map(({ text, size }) => `${text}: ${size * scale} px`);
}
