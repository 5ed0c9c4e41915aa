import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { type Card, SYMBOLS } from '../../src/games/cartagena/pieces.js';
import { boxAround, ORIGIN } from '../geometry.js';
import type { EmojiDrawing } from '../painter.js';
import { drawSeatMark } from '../seat-marks.js';
import { SEAT_STYLES } from '../seats.js';
import { disc, fill, roundedBox, stroke } from '../shapes.js';
import { INK, WHITE } from '../style.js';
import { backgroundOf, drawSymbol } from './pieces.js';

export const CARD_EMOJI: Readonly<Record<Card, string>> = {
  skull: '💀',
  dagger: '🗡️',
  key: '🗝️',
  bottle: '🍾',
  hat: '🎩',
  pistol: '🔫',
};

const CREWS = 5;

/** The symbol is drawn several times, a little apart, because its thin lines would fade at 22 px. */
function drawTile(context: SKRSContext2D, card: Card): void {
  // The margin keeps a tile apart from its count, and from a tile in the next line.
  roundedBox(context, boxAround(ORIGIN, 118, 118), 22, backgroundOf(card, 45));
  roundedBox(context, boxAround(ORIGIN, 112, 112), 19, backgroundOf(card, 82));
  for (const x of [-1, 1]) for (const y of [-1, 1]) drawSymbol(context, card, { x, y }, 103);
}

/** The board's pirate, with a larger eye and patch. */
function drawPirate(context: SKRSContext2D, seat: number): void {
  drawSeatMark(context, seat, ORIGIN, 50);
  stroke(context, new Path2D('M-32-24L36 4'), INK, 8);
  fill(context, new Path2D('M0-13L30-1C30 27-7 22 0-13z'), INK);
  fill(context, disc({ x: -19, y: 2 }, 12), WHITE);
  fill(context, disc({ x: -17, y: 2 }, 6.5), INK);
}

export const EMOJI: readonly EmojiDrawing[] = [
  ...SYMBOLS.map((card) => ({
    symbol: CARD_EMOJI[card],
    name: card,
    draw: (context: SKRSContext2D) => drawTile(context, card),
  })),
  ...SEAT_STYLES.slice(0, CREWS).map(({ emoji, mark }, seat) => ({
    symbol: emoji,
    name: `pirate_${mark}`,
    draw: (context: SKRSContext2D) => drawPirate(context, seat),
  })),
];
