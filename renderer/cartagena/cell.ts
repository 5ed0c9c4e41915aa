import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { range } from '../../src/lists.js';
import type { Box } from '../geometry.js';
import { drawIcon } from '../icons.js';
import { clipped, fill, type Random, roundedBox, stroke, verticalGradient } from '../shapes.js';
import { INK } from '../style.js';
import { drawMasonry, drawStone } from './walls.js';

const FRAME = [220, 12, 33] as const;

/** A prison cell with `gaps` gaps between its bars. */
export function drawCell(context: SKRSContext2D, cell: Box, gaps: number, random: Random): void {
  const { x, y, width, height } = cell;
  const [right, bottom] = [x + width, y + height];
  const opening = new Path2D(`M${x} ${y}H${right}V${bottom}H${x}z`);
  clipped(context, opening, () => {
    drawMasonry(context, cell, { width: 44, height: 23, tone: [210, 26, 23] }, random);

    const moonbeam = new Path2D(
      `M${x + width * 0.5} ${y}h${width * 0.2}l${width * 0.22} ${height}h${-width * 0.36}z`,
    );
    fill(context, moonbeam, '#a9d6ff30');
    context.fillStyle = '#33260f';
    context.fillRect(x, bottom - 30, width, 30);
    for (const _ of range(Math.round(width / 2.5))) {
      const straw = `M${random(x, right)} ${bottom - random(2, 24)}l${random(-16, 16)} ${random(-7, 4)}`;
      stroke(context, new Path2D(straw), random(0, 1) < 0.5 ? '#a9843c' : '#6f5526', 1.6);
    }
    if (width > 300) {
      const corner = { x: x + 14, y: y + 14 };
      drawIcon(context, 'game-icons:spider-web', corner, { size: 110, colour: '#c9dcec55' });
      drawIcon(context, 'game-icons:rat', { x: x + 60, y: bottom - 36 }, { size: 44, colour: '#0c0d10' });
    }
    stroke(context, opening, '#00000055', 26);
    drawBars(context, cell, gaps);
  });
  const across = Math.round(width / 44);
  for (const index of range(across)) {
    for (const edge of [y - 9, bottom + 9]) {
      const centre = { x: x + ((index + 0.5) * width) / across, y: edge };
      drawStone(context, centre, { width: width / across - 2, height: 20, tone: FRAME }, random);
    }
  }
  const down = Math.round((height + 36) / 34);
  for (const index of range(down)) {
    const centre = { x: x - 9, y: y - 18 + ((index + 0.5) * (height + 36)) / down };
    drawStone(context, centre, { width: 21, height: 31, tone: FRAME }, random);
    // The lower part of the right wall is left open, as the way into the tunnel.
    if (index < down / 2 - 0.5)
      drawStone(context, { ...centre, x: right + 7 }, { width: 19, height: 31, tone: FRAME }, random);
  }
}

function drawBars(context: SKRSContext2D, { x, y, width, height }: Box, gaps: number): void {
  const bars = range(gaps + 1).map((index) => x + (index * width) / gaps);
  const iron = verticalGradient(context, y, y + height, ['#8b99a8', '#454c57']);
  for (const bar of bars) {
    stroke(context, new Path2D(`M${bar + 4} ${y}v${height}`), '#00000044', 6);
    stroke(context, new Path2D(`M${bar} ${y}v${height}`), INK, 8);
    stroke(context, new Path2D(`M${bar} ${y}v${height}`), iron, 4);
  }
  for (const rail of [y + 10, y + height - 12]) {
    roundedBox(context, { x, y: rail - 4, width, height: 9 }, 2, '#4d5663', INK);
    for (const bar of bars)
      fill(context, new Path2D(`M${bar - 2.5} ${rail}a2.5 2.5 0 1 0 0-.01z`), '#b9c4cf');
  }
}
