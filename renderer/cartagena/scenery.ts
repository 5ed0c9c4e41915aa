import { type Canvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import { distance } from '../arrows.js';
import { layerCache } from '../layers.js';
import { dice, fade, hsl, plate, stroke, WIDTH } from './brushes.js';
import { drawCell } from './cell.js';
import { drawBoat, drawJetty, drawWater } from './harbour.js';
import { drawPassage, drawRock, drawStone, drawTorch } from './stonework.js';
import { BERTHS, boardTrack, CELL, DECK, SCENE_HEIGHT, smoothed } from './track.js';

const TABLE_HEIGHT = 420;

const TORCHES = [
  { x: 974, y: 346 },
  { x: 974, y: 622 },
  { x: 26, y: 484 },
  { x: 26, y: 738 },
  { x: 433, y: 346 },
  { x: 701, y: 478 },
  { x: 299, y: 624 },
  { x: 701, y: 204 },
  { x: 567, y: 766 },
  { x: 446, y: 44 },
];

const SHORE = smoothed([
  { x: -30, y: 780 },
  { x: 90, y: 768 },
  { x: 250, y: 772 },
  { x: 410, y: 772 },
  { x: 446, y: 830 },
  { x: 480, y: 905 },
  { x: 640, y: 912 },
  { x: 800, y: 918 },
  { x: 940, y: 900 },
  { x: 1030, y: 850 },
]);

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
  drawPassage(context, [ENTRANCE, ...spaces, BOAT].map(centre), 1, roll);
  drawCell(context, CELL, BERTHS * 2, roll);

  const sea = new Path2D(`M${SHORE.map(({ x, y }) => `${x} ${y}`).join('L')}V1000H-30z`);
  drawWater(context, sea, { x: 0, y: 760, width: WIDTH, height: SCENE_HEIGHT - 760 }, roll);
  let last = { x: -100, y: 0 };
  for (const spot of SHORE) {
    if (distance(last, spot) < 24) continue;
    last = spot;
    drawStone(
      context,
      spot,
      { width: roll(30, 40), height: roll(16, 22), angle: roll(-0.3, 0.3), tone: [205, 14, 27] },
      roll,
    );
  }
  drawBoat(context, DECK, BERTHS, roll);
  drawJetty(context, { x: 420, y: 814, width: 39, height: 60 }, roll);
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
