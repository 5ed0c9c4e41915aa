import { type Canvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import { layerCache } from '../layers.js';
import { clipped, hsl, roundedBox, scaled, seededRandom, stroke, verticalGradient } from '../shapes.js';
import { WIDTH } from '../style.js';
import { drawBoat, drawJetty, drawWater } from './boat.js';
import { drawCell } from './cell.js';
import { BOARD_HEIGHT, BOAT_DECK, boardLayout, CELL, unscaled } from './layout.js';
import { drawRock, drawTorch, drawTunnel } from './walls.js';

const PLANKS_HEIGHT = 280;
const BENCHES = 5;

const TORCHES = [
  { x: 884, y: 218 },
  { x: 16, y: 322 },
  { x: 686, y: 112 },
  { x: 204, y: 222 },
  { x: 590, y: 318 },
  { x: 300, y: 424 },
];

const SHORE = { x: 404, y: 424 };
const BAY = new Path2D(`M940 ${SHORE.y}H440Q${SHORE.x} ${SHORE.y} ${SHORE.x} 456V600H940z`);

// These layers show nothing of any one game, so all tables share them.
const layers = layerCache(2);

/** The fortress, the empty tunnel, the cell and the boat. */
export function background(): Canvas {
  return layers('background', WIDTH, BOARD_HEIGHT, paintBackground);
}

function paintBackground(context: SKRSContext2D): void {
  const random = seededRandom(1672);
  const { spaces, centre, scale } = boardLayout(1);
  const whole = { x: 0, y: 0, width: WIDTH, height: BOARD_HEIGHT };
  scaled(context, scale, () => drawRock(context, unscaled(whole, scale), random));
  drawWater(context, BAY, { ...SHORE, width: WIDTH - SHORE.x, height: BOARD_HEIGHT - SHORE.y }, random);
  // The tunnel ends in the open, at the last space's far edge.
  const dryLand = new Path2D(`M0 0H${WIDTH}V${SHORE.y + 12}H${SHORE.x}V${BOARD_HEIGHT}H0z`);
  clipped(context, dryLand, () =>
    drawTunnel(context, [ENTRANCE, ...spaces, BOAT].map(centre), scale, random),
  );
  scaled(context, scale, () => {
    drawCell(context, unscaled(CELL, scale), BENCHES * 2, random);
    const deck = unscaled(BOAT_DECK, scale);
    // Mirrored, so that it points away from the tunnel.
    context.save();
    context.scale(-1, 1);
    drawBoat(context, { ...deck, x: -deck.x - deck.width }, BENCHES, random);
    context.restore();
    drawJetty(context, unscaled({ x: SHORE.x - 2, y: 456, width: 28, height: 50 }, scale), random);
    for (const { x, y } of TORCHES) drawTorch(context, { x: x / scale, y: y / scale });
  });
}

/** Dark planks from `top` to the bottom of the picture, as a background for cards and text. */
export function drawPlanks(context: SKRSContext2D, top: number): void {
  const planks = layers('planks', WIDTH, PLANKS_HEIGHT, paintPlanks);
  for (let y = top; y < context.canvas.height; y += PLANKS_HEIGHT) context.drawImage(planks, 0, y);
  if (top === 0) return;
  const trim = { x: -4, y: top - 3, width: WIDTH + 8, height: 7 };
  const brass = verticalGradient(context, top - 3, top + 4, ['#e9c27a', '#7d5521']);
  roundedBox(context, trim, 0, brass, '#1c1108');
}

function paintPlanks(context: SKRSContext2D): void {
  const random = seededRandom(1586);
  for (let y = 0; y < PLANKS_HEIGHT; y += 70) {
    const plank = { x: -4, y, width: WIDTH + 8, height: 70 };
    roundedBox(context, plank, 0, hsl(22, 38, random(13, 17)), '#120a05');
    for (const _ of range(16)) {
      const grain = `M${random(-200, WIDTH)} ${y + random(6, 64)}q150 ${random(-5, 5)} ${random(250, 450)} 0`;
      stroke(context, new Path2D(grain), random(0, 1) < 0.6 ? '#0000002a' : '#ffc98a12', random(1, 2.5));
    }
  }
}
