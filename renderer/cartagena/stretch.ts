import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { range } from '../../src/lists.js';
import { around, type Box, clipped, type Dice, dice, placed } from '../brushes.js';
import type { Scene } from '../painter.js';
import { drawCell } from './cell.js';
import { drawBoat, drawWater } from './harbour.js';
import { WIDTH } from './inks.js';
import { drawPosition } from './position.js';
import { drawPassage, drawRock, drawTorch } from './stonework.js';
import { drawTag } from './tag.js';
import { isInTunnel, PITCH, type Track, winding } from './track.js';

const MAX_SCALE = 1.7;
const MARGIN = 32;

/** Some spaces laid out afresh, as large as they fit. The cell and the boat each take the room of two. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly columns: number;
  readonly scale: number;
  readonly height: number;
}

export function planStretch(from: number, to: number, maxHeight: number): Stretch {
  const slots = to - from + 1 + Number(from === ENTRANCE) + Number(to === BOAT);
  for (let columns = Math.min(slots, 5); ; columns++) {
    const scale = Math.min(MAX_SCALE, (WIDTH - MARGIN * 2) / columns / PITCH.x);
    const height = Math.round(Math.ceil(slots / columns) * PITCH.y * scale + MARGIN * 2);
    const splitsBoat = to === BOAT && slots % columns === 1;
    if (height > maxHeight || splitsBoat) continue;
    // The last row is filled, or the tunnel would seem to end there.
    const spare = (columns - (slots % columns)) % columns;
    return { from, to: to === BOAT ? to : Math.min(BOAT - 1, to + spare), columns, scale, height };
  }
}

/** Draws a stretch with its top at the origin. The cell and the boat hold only the mover's pirates. */
export function drawStretch(context: SKRSContext2D, scene: Scene<Cartagena>, stretch: Stretch): Track {
  const { from, to, columns, scale, height } = stretch;
  const mover = scene.events.at(-1)?.seat ?? scene.view.turn;
  const centre = (space: number) => {
    const slot = Math.max(from - 1, Math.min(to + 1, space)) - from + Number(from === ENTRANCE);
    const last = to - from + Number(from === ENTRANCE) + Number(to === BOAT);
    // What lies beyond the stretch is straight on from its ends.
    const inside = Math.max(0, Math.min(last, slot));
    const { row, column } = winding(inside, columns);
    const across = column + (slot - inside) * (row % 2 === 0 ? 1 : -1) - (columns - 1) / 2;
    return { x: WIDTH / 2 + across * PITCH.x * scale, y: MARGIN + (row + 0.5) * PITCH.y * scale };
  };
  const room = (space: number): Box => {
    const [near, far] = [centre(space), centre(space === BOAT ? space + 1 : space - 1)];
    return around({ x: (near.x + far.x) / 2, y: near.y }, PITCH.x * 1.9 * scale, 112 * scale);
  };
  const berth = (space: number): Box => {
    const { x, y, width, height: tall } = room(space);
    return {
      x: x + width * (space === BOAT ? 0.36 : 0.2),
      y: y + tall * 0.08,
      width: width * 0.58,
      height: tall * 0.84,
    };
  };
  const shown = range(to - from + 1).map((index) => from + index);
  const track: Track = {
    spaces: shown.filter(isInTunnel),
    scale,
    centre,
    berth: (space, seat) => (seat === mover && shown.includes(space) ? berth(space) : null),
  };

  const roll = dice(from * 100 + to);
  clipped(context, outline({ x: 0, y: 0, width: WIDTH, height }), () => {
    drawRock(context, { x: 0, y: 0, width: WIDTH, height }, roll);
    const stops = [...(from > ENTRANCE ? [from - 1] : []), ...shown, ...(to < BOAT ? [to + 1] : [])];
    drawPassage(context, stops.map(centre), scale, roll);
    // Both are drawn at the board's size and scaled, so that their stones and timbers keep in proportion.
    const scaled = (paint: () => void) =>
      placed(context, { x: 0, y: 0 }, () => {
        context.scale(scale, scale);
        paint();
      });
    if (from === ENTRANCE) scaled(() => drawCell(context, unscaled(room(ENTRANCE), scale), 5, roll));
    if (to === BOAT)
      scaled(() => drawDock(context, unscaled(room(BOAT), scale), unscaled(berth(BOAT), scale), roll));
    for (const gap of scale > 1 ? [1, columns - 1] : []) {
      drawTorch(context, { x: WIDTH / 2 + (gap - columns / 2) * PITCH.x * scale - 12, y: 34 });
    }
    drawPosition(context, scene, track);
    for (const space of shown.filter((end) => !isInTunnel(end))) {
      const { x, y, height: tall } = room(space);
      drawTag(context, String(space), { x: x + (space === BOAT ? 58 : 22) * scale, y: y + tall / 2 }, scale);
    }
  });
  return track;
}

function drawDock(context: SKRSContext2D, room: Box, deck: Box, roll: Dice): void {
  const pool = { x: room.x - 30, y: room.y - 14, width: room.width + 48, height: room.height + 40 };
  drawWater(context, outline(pool, 24), pool, roll);
  clipped(context, outline(pool, 24), () => drawBoat(context, deck, 1, roll));
}

function unscaled({ x, y, width, height }: Box, scale: number): Box {
  return { x: x / scale, y: y / scale, width: width / scale, height: height / scale };
}

function outline({ x, y, width, height }: Box, radius = 0): Path2D {
  const shape = new Path2D();
  shape.roundRect(x, y, width, height, radius);
  return shape;
}
