import { type Canvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import { clipped, dice, fade, hsl, plate, stroke } from '../brushes.js';
import { layerCache } from '../layers.js';
import { drawCell } from './cell.js';
import { drawBoat, drawJetty, drawWater } from './harbour.js';
import { WIDTH } from './inks.js';
import { drawPassage, drawRock, drawTorch } from './stonework.js';
import { BERTHS, boardTrack, CELL, DECK, SCENE_HEIGHT } from './track.js';

const TABLE_HEIGHT = 420;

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

// No table's tunnel or pirates are in these, so all tables share them.
const layers = layerCache(2);

/** The fortress, the empty tunnel, the cell and the boat. */
export function scenery(): Canvas {
  return layers('scenery', WIDTH, SCENE_HEIGHT, paintScenery);
}

function paintScenery(context: SKRSContext2D): void {
  const roll = dice(1672);
  const { spaces, centre } = boardTrack(BERTHS);
  drawRock(context, { x: 0, y: 0, width: WIDTH, height: SCENE_HEIGHT }, roll);
  drawWater(context, BAY, { x: 0, y: 760, width: WIDTH, height: SCENE_HEIGHT - 760 }, roll);
  // The tunnel ends in the open, at the last space's far edge.
  const dryLand = new Path2D(`M0 0H${WIDTH}V${SCENE_HEIGHT}H436V786H0z`);
  clipped(context, dryLand, () => drawPassage(context, [ENTRANCE, ...spaces, BOAT].map(centre), 1, roll));
  drawCell(context, CELL, BERTHS * 2, roll);
  drawBoat(context, DECK, BERTHS, roll);
  drawJetty(context, { x: 418, y: 816, width: 39, height: 70 }, roll);
  for (const flame of TORCHES) drawTorch(context, flame);
}

/** Dark planks from `top` to the foot of the picture, for what lies beside the board. */
export function drawTable(context: SKRSContext2D, top: number): void {
  const planks = layers('table', WIDTH, TABLE_HEIGHT, paintTable);
  for (let y = top; y < context.canvas.height; y += TABLE_HEIGHT) context.drawImage(planks, 0, y);
  if (top === 0) return;
  const trim = { x: -4, y: top - 3, width: WIDTH + 8, height: 7 };
  plate(context, trim, 0, fade(context, top - 3, top + 4, ['#e9c27a', '#7d5521']), '#1c1108');
}

function paintTable(context: SKRSContext2D): void {
  const roll = dice(1586);
  for (let y = 0; y < TABLE_HEIGHT; y += 70) {
    plate(context, { x: -4, y, width: WIDTH + 8, height: 70 }, 0, hsl(22, 38, roll(13, 17)), '#120a05');
    for (const _ of range(16)) {
      const grain = `M${roll(-200, WIDTH)} ${y + roll(6, 64)}q150 ${roll(-5, 5)} ${roll(250, 450)} 0`;
      stroke(context, new Path2D(grain), roll(0, 1) < 0.6 ? '#0000002a' : '#ffc98a12', roll(1, 2.5));
    }
  }
}
