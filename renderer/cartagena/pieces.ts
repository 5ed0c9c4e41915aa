import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Card } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import type { Point } from '../arrows.js';
import { drawIcon, type IconName } from '../icons.js';
import { drawSeatMark } from '../marks.js';
import {
  around,
  CREAM,
  clipped,
  dice,
  fade,
  fill,
  GOLD,
  glow,
  hsl,
  INK,
  placed,
  plate,
  roughBlock,
  stamp,
  stroke,
} from './brushes.js';

/** Grounds are pale and inks are dark, which leaves the strong colours to the pirates. */
const LOOKS: Record<Card, { icon: IconName; ink: string; hue: number; saturation: number; turn: number }> = {
  skull: { icon: 'skull-crossed-bones', ink: '#1f1c22', hue: 40, saturation: 10, turn: 0 },
  dagger: { icon: 'broad-dagger', ink: '#16467f', hue: 205, saturation: 50, turn: 0 },
  key: { icon: 'key', ink: '#7d4c00', hue: 45, saturation: 82, turn: Math.PI / 2 },
  bottle: { icon: 'brandy-bottle', ink: '#14592b', hue: 105, saturation: 36, turn: 0 },
  hat: { icon: 'pirate-hat', ink: '#54237a', hue: 280, saturation: 36, turn: 0 },
  pistol: { icon: 'blunderbuss', ink: '#8f2013', hue: 14, saturation: 72, turn: 0 },
};

const SLAB = { width: 108, height: 94 };
const SLAB_SHAPES = 4;

export function groundOf(card: Card, lightness = 78): string {
  return hsl(LOOKS[card].hue, LOOKS[card].saturation, lightness);
}

export function drawSymbol(context: SKRSContext2D, card: Card, centre: Point, size: number): void {
  const { icon, ink, turn } = LOOKS[card];
  placed(context, centre, () => {
    context.rotate(turn);
    drawIcon(context, icon, 0, 0, { size, colour: ink, outline: { colour: ink, width: size / 160 } });
  });
}

/** A space's stone. Its symbol steps up out of the way when pirates stand on it. */
export function drawSlab(
  context: SKRSContext2D,
  centre: Point,
  { card, space, occupied, scale }: { card: Card; space: number; occupied: boolean; scale: number },
): void {
  const variant = space % SLAB_SHAPES;
  stamp(context, `slab ${card} ${variant} ${occupied}`, centre, 62 * scale, (own) => {
    const roll = dice(variant + 7);
    const shape = roughBlock(SLAB.width, SLAB.height, roll);
    own.scale(scale, scale);
    placed(own, { x: 1, y: 5 }, () => stroke(own, shape, '#1a0d0455', 8));
    placed(own, { x: 0, y: 3 }, () => {
      stroke(own, shape, '#24160b', 3);
      fill(own, shape, groundOf(card, 36));
    });
    own.translate(0, -3);
    stroke(own, shape, '#24160b', 3);
    fill(own, shape, groundOf(card, 76));
    clipped(own, shape, () => {
      for (const _ of range(14)) {
        const patch = roughBlock(roll(10, 44), roll(8, 26), roll);
        placed(own, { x: roll(-54, 54), y: roll(-47, 47) }, () => {
          own.rotate(roll(0, 3));
          fill(own, patch, groundOf(card, roll(0, 1) < 0.5 ? 73 : 79));
        });
      }
      const crack = `M${roll(20, 50)} ${variant % 2 ? -47 : 47}l-5 ${variant % 2 ? 9 : -9}l6 ${variant % 2 ? 6 : -6}`;
      stroke(own, new Path2D(crack), groundOf(card, 50), 1.5);
      stroke(own, shape, fade(own, -47, 47, [groundOf(card, 92), groundOf(card, 60)]), 7);
    });
    drawSymbol(own, card, occupied ? { x: 10, y: -13 } : { x: 5, y: 4 }, occupied ? 58 : 72);
  });
}

/** A seat's mark with an eye patch. One that has just moved stands in a ring of light. */
export function drawPirate(context: SKRSContext2D, seat: number, centre: Point, radius: number, lit = false) {
  stamp(context, `pirate ${seat} ${radius} ${lit}`, centre, radius * 2.1, (own) => {
    if (lit) for (const _ of range(3)) glow(own, { x: 0, y: 0 }, radius * 2.1, '255, 244, 190', 1);
    else glow(own, { x: 1, y: radius * 0.35 }, radius * 1.75, '0, 0, 0', 1);
    drawSeatMark(own, seat, 0, 0, radius);
    own.scale(radius / 100, radius / 100);
    stroke(own, new Path2D('M-58-40L66 8'), INK, 11);
    fill(own, new Path2D('M2-20L50-2C50 40-8 32 2-20z'), INK);
    fill(own, new Path2D('M-47 2a18 18 0 1 0 0-.1z'), '#ffffff');
    fill(own, new Path2D('M-36 3a10 10 0 1 0 0-.1z'), INK);
  });
}

/** A card face up, or with null face down. */
export function drawCard(
  context: SKRSContext2D,
  card: Card | null,
  centre: Point,
  width: number,
  height: number,
) {
  stamp(context, `card ${card} ${width} ${height}`, centre, Math.max(width, height) / 2 + 6, (own) => {
    const origin = { x: 0, y: 0 };
    const border = Math.max(3, width / 18);
    plate(own, around({ x: 1, y: 3 }, width + 2, height + 2), border * 2, '#00000077');
    plate(own, around(origin, width, height), border * 2, CREAM, INK);
    const face = around(origin, width - border * 2, height - border * 2);
    if (card === null) {
      plate(own, face, border, '#7a2420');
      drawIcon(own, 'anchor', 0, 0, { size: width * 0.62, colour: GOLD });
      return;
    }
    plate(own, face, border, fade(own, -height / 2, height / 2, [groundOf(card, 83), groundOf(card, 70)]));
    drawSymbol(own, card, origin, width * 0.76);
  });
}
