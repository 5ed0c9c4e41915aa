import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { range } from '../../src/lists.js';
import type { Box, Point } from '../geometry.js';
import { clipped, fill, hsl, type Random, roundedBox, stroke, translated } from '../shapes.js';
import { INK } from '../style.js';

/** Moonlit water inside a shore, which lies within the box. */
export function drawWater(context: SKRSContext2D, shore: Path2D, box: Box, random: Random): void {
  const { x, y, width, height } = box;
  clipped(context, shore, () => {
    // Waves of flat colour, because a gradient shows bands when it is reduced to a palette.
    const swells = Math.round(height / 40);
    for (const index of range(swells)) {
      const crests = range(Math.ceil(width / 50) + 2).map(() => `q${random(20, 40)} ${random(8, 18)} 60 0`);
      const swell = `M${x - random(0, 60)} ${y - 20 + (index * height) / swells}${crests.join('')}V${y + height}H${x - 60}z`;
      fill(context, new Path2D(swell), hsl(188 + index * 3, 72, 31 - index * 2.6));
    }
    for (const _ of range(Math.round((width * height) / 520))) {
      const reach = random(5, 13);
      const crest = `q${reach / 2} 5 ${reach} 0`;
      const ripple = new Path2D(`M${random(x - 20, x + width)} ${random(y, y + height)}${crest}${crest}`);
      stroke(context, ripple, random(0, 1) < 0.55 ? '#b8f3f04d' : '#05223866', 2);
    }
    stroke(context, shore, '#2f93a6', 30);
    stroke(context, shore, '#8fd6d8', 14);
  });
}

/** A boat seen from above, pointing left. Benches divide its deck into `parts`. */
export function drawBoat(context: SKRSContext2D, deck: Box, parts: number, random: Random): void {
  const beam = deck.height / 2 + 8;
  const [bow, stern] = [-beam * 1.36, deck.width + 8];
  const side = (sign: number) => [`${bow * 0.7} ${sign * beam * 0.6}`, `${bow * 0.25} ${sign * beam}`];
  const hull = new Path2D(
    `M${bow} 0C${side(-1).join(' ')} 40 ${-beam}Q${stern * 0.6} ${-beam - 6} ${stern - 10} ${8 - beam}` +
      `Q${stern + 12} 0 ${stern - 10} ${beam - 8}Q${stern * 0.6} ${beam + 6} 40 ${beam}` +
      `C${side(1).reverse().join(' ')} ${bow} 0z`,
  );
  const benches = range(parts - 1).map((index) => ((index + 1) * deck.width) / parts);
  translated(context, { x: deck.x, y: deck.y + deck.height / 2 }, () => {
    stroke(context, hull, '#2f93a6', 34);
    translated(context, { x: 3, y: 9 }, () => stroke(context, hull, '#031824aa', 12));
    clipped(context, hull, () => {
      for (let y = -beam - 6; y < beam + 6; y += 15) {
        const plank = { x: bow, y, width: stern - bow + 12, height: 15 };
        roundedBox(context, plank, 0, hsl(25, 46, random(23, 30)), '#2a160a');
      }
      for (const x of benches) {
        const bench = { x: x - 4, y: -beam - 6, width: 8, height: beam * 2 + 12 };
        roundedBox(context, bench, 0, '#a8703a', '#2a160a');
      }
      roundedBox(context, { x: bow, y: -beam, width: -bow, height: beam * 2 }, 0, '#99632f', '#2a160a');
      for (const y of [-45, -27, -9, 9, 27, 45])
        stroke(context, new Path2D(`M${bow} ${y}H0`), '#5a3516', 1.5);
      stroke(context, hull, '#00000044', 24);
    });
    stroke(context, hull, INK, 14);
    stroke(context, hull, '#b97c3d', 10);
    stroke(context, hull, '#e5b16c', 3);
    for (const x of benches) drawOar(context, { x, y: beam - 4 });
  });
}

function drawOar(context: SKRSContext2D, lock: Point): void {
  translated(context, lock, () => {
    context.rotate(0.5);
    const oar = new Path2D('M-4-2H26Q34-7 56-6V6Q34 7 26 2H-4z');
    stroke(context, oar, INK, 4);
    fill(context, oar, '#dba866');
  });
}

/** Boards laid side by side across a box. */
export function drawJetty(context: SKRSContext2D, { x, y, width, height }: Box, random: Random): void {
  for (let left = x; left < x + width; left += 13) {
    const board = { x: left, y: y + random(-3, 2), width: 13, height: height + random(-1, 3) };
    roundedBox(context, board, 2, hsl(30, 42, random(38, 50)), INK);
  }
}
