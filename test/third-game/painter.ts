import { createCanvas } from '@napi-rs/canvas';
import type { Painter } from '../../renderer/painter.js';
import { translator } from '../../src/text/translate.js';
import type { Doubloons } from './rules.js';

function drawCoins(coins: number, language: Parameters<typeof translator>[0]) {
  const canvas = createCanvas(500, 400);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#2b1d12';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = '#f5c623';
  for (let coin = 0; coin < coins; coin++) {
    pen.beginPath();
    pen.arc(50 + (coin % 5) * 100, 50 + Math.floor(coin / 5) * 100, 40, 0, 2 * Math.PI);
    pen.fill();
  }
  return { canvas, alt: translator(language)('doubloons-pile', { coins }) };
}

/** Its one figure is a number of coins. */
export const painter: Painter<Doubloons, number> = {
  board: ({ view }, { language }) => drawCoins(view.coins, language),
  figure: (coins, { language }) => drawCoins(coins, language),
};
