import type { SKRSContext2D } from '@napi-rs/canvas';
import { BOAT, ENTRANCE } from '../../src/games/cartagena/pieces.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { range } from '../../src/lists.js';
import { type Box, boxAround } from '../geometry.js';
import type { Scene } from '../painter.js';
import { clipped, outline, type Random, scaled, seededRandom } from '../shapes.js';
import { WIDTH } from '../style.js';
import { drawBoat, drawWater } from './boat.js';
import { drawCell } from './cell.js';
import { isInTunnel, type Layout, PITCH, unscaled, winding } from './layout.js';
import { drawNumberTag } from './number-tag.js';
import { drawPosition } from './position.js';
import { drawRock, drawTorch, drawTunnel } from './walls.js';

const MAX_SCALE = 1.5;
const MARGIN = 20;

/** A part of the tunnel, drawn as large as it fits. The cell and the boat are each two spaces wide. */
interface CloseUp {
  readonly from: number;
  readonly to: number;
  readonly columns: number;
  readonly scale: number;
  readonly height: number;
}

export function planCloseUp(from: number, to: number, maxHeight: number): CloseUp {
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

/** Draws a close-up with its top at the origin. The cell and the boat hold only the mover's pirates. */
export function drawCloseUp(context: SKRSContext2D, scene: Scene<Cartagena>, closeUp: CloseUp): Layout {
  const { from, to, columns, scale, height } = closeUp;
  const mover = scene.events.at(-1)?.seat ?? scene.view.turn;
  const centre = (space: number) => {
    const slot = Math.max(from - 1, Math.min(to + 1, space)) - from + Number(from === ENTRANCE);
    const last = to - from + Number(from === ENTRANCE) + Number(to === BOAT);
    // Spaces outside the close-up continue in a straight line from its ends.
    const inside = Math.max(0, Math.min(last, slot));
    const { row, column } = winding(inside, columns);
    const across = column + (slot - inside) * (row % 2 === 0 ? 1 : -1) - (columns - 1) / 2;
    return { x: WIDTH / 2 + across * PITCH.x * scale, y: MARGIN + (row + 0.5) * PITCH.y * scale };
  };
  const area = (space: number): Box => {
    const [near, far] = [centre(space), centre(space === BOAT ? space + 1 : space - 1)];
    return boxAround({ x: (near.x + far.x) / 2, y: near.y }, PITCH.x * 1.9 * scale, 112 * scale);
  };
  const crewBox = (space: number): Box => {
    const { x, y, width, height: tall } = area(space);
    const inset = space === BOAT ? 0.36 : 0.2;
    return { x: x + width * inset, y: y + tall * 0.08, width: width * 0.58, height: tall * 0.84 };
  };
  const shown = range(to - from + 1).map((index) => from + index);
  const layout: Layout = {
    spaces: shown.filter(isInTunnel),
    scale,
    centre,
    crewBox: (space, seat) => (seat === mover && shown.includes(space) ? crewBox(space) : null),
  };

  const random = seededRandom(from * 100 + to);
  clipped(context, outline({ x: 0, y: 0, width: WIDTH, height }), () => {
    drawRock(context, { x: 0, y: 0, width: WIDTH, height }, random);
    const stops = [...(from > ENTRANCE ? [from - 1] : []), ...shown, ...(to < BOAT ? [to + 1] : [])];
    drawTunnel(context, stops.map(centre), scale, random);
    scaled(context, scale, () => {
      if (from === ENTRANCE) drawCell(context, unscaled(area(ENTRANCE), scale), 5, random);
      if (to === BOAT) drawDock(context, unscaled(area(BOAT), scale), unscaled(crewBox(BOAT), scale), random);
    });
    for (const gap of scale > 1 ? [1, columns - 1] : []) {
      drawTorch(context, { x: WIDTH / 2 + (gap - columns / 2) * PITCH.x * scale - 12, y: 34 });
    }
    drawPosition(context, scene, layout);
    for (const space of shown.filter((end) => !isInTunnel(end))) {
      const { x, y, height: tall } = area(space);
      const inset = space === BOAT ? 58 : 22;
      drawNumberTag(context, String(space), { x: x + inset * scale, y: y + tall / 2 }, scale);
    }
  });
  return layout;
}

function drawDock(context: SKRSContext2D, area: Box, deck: Box, random: Random): void {
  const pool = { x: area.x - 30, y: area.y - 14, width: area.width + 48, height: area.height + 40 };
  drawWater(context, outline(pool, 24), pool, random);
  clipped(context, outline(pool, 24), () => drawBoat(context, deck, 1, random));
}
