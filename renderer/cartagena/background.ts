import { type Canvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import { layerCache } from '../layers.js';
import { clipped, hsl, roundedBox, seededRandom, stroke, verticalGradient } from '../shapes.js';
import { drawBoat, drawJetty, drawWater } from './boat.js';
import { drawCell } from './cell.js';
import { BACKGROUND_HEIGHT, BOAT_DECK, boardLayout, CELL, CREW_BOXES } from './layout.js';
import { WIDTH } from './style.js';
import { drawRock, drawTorch, drawTunnel } from './walls.js';

const PLANKS_HEIGHT = 420;

const TORCHES = [
  { x: 974, y: 346 },
  { x: 974, y: 622 },
  { x: 26, y: 484 },

  { x: 433, y: 346 },
  { x: 701, y: 478 },
  { x: 299, y: 624 },
  { x: 701, y: 204 },
  { x: 567, y: 766 },
  { x: 456, y: 36 },
];

const BAY = new Path2D('M-40 772H400Q440 772 440 812V905H900L1040 840V1040H-40z');

// These layers show nothing of any one game, so all tables share them.
const layers = layerCache(2);

/** The fortress, the empty tunnel, the cell and the boat. */
export function background(): Canvas {
  return layers('background', WIDTH, BACKGROUND_HEIGHT, paintBackground);
}

function paintBackground(context: SKRSContext2D): void {
  const random = seededRandom(1672);
  const { spaces, centre } = boardLayout(CREW_BOXES);
  drawRock(context, { x: 0, y: 0, width: WIDTH, height: BACKGROUND_HEIGHT }, random);
  drawWater(context, BAY, { x: 0, y: 760, width: WIDTH, height: BACKGROUND_HEIGHT - 760 }, random);
  // The tunnel ends in the open, at the last space's far edge.
  const dryLand = new Path2D(`M0 0H${WIDTH}V${BACKGROUND_HEIGHT}H436V786H0z`);
  clipped(context, dryLand, () => drawTunnel(context, [ENTRANCE, ...spaces, BOAT].map(centre), 1, random));
  drawCell(context, CELL, CREW_BOXES * 2, random);
  drawBoat(context, BOAT_DECK, CREW_BOXES, random);
  drawJetty(context, { x: 418, y: 816, width: 39, height: 70 }, random);
  for (const flame of TORCHES) drawTorch(context, flame);
}

/** Dark planks from `top` to the bottom of the picture, as a background for cards and text. */
export function drawPlanks(context: SKRSContext2D, top: number): void {
  const planks = layers('planks', WIDTH, PLANKS_HEIGHT, paintPlanks);
  for (let y = top; y < context.canvas.height; y += PLANKS_HEIGHT) context.drawImage(planks, 0, y);
  if (top === 0) return;
  const trim = { x: -4, y: top - 3, width: WIDTH + 8, height: 7 };
  roundedBox(
    context,
    trim,
    0,
    verticalGradient(context, top - 3, top + 4, ['#e9c27a', '#7d5521']),
    '#1c1108',
  );
}

function paintPlanks(context: SKRSContext2D): void {
  const random = seededRandom(1586);
  for (let y = 0; y < PLANKS_HEIGHT; y += 70) {
    roundedBox(
      context,
      { x: -4, y, width: WIDTH + 8, height: 70 },
      0,
      hsl(22, 38, random(13, 17)),
      '#120a05',
    );
    for (const _ of range(16)) {
      const grain = `M${random(-200, WIDTH)} ${y + random(6, 64)}q150 ${random(-5, 5)} ${random(250, 450)} 0`;
      stroke(context, new Path2D(grain), random(0, 1) < 0.6 ? '#0000002a' : '#ffc98a12', random(1, 2.5));
    }
  }
}
