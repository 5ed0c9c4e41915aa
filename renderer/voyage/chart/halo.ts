import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { HEADINGS, type Heading } from '../../../src/games/voyage/map/index.js';
import { range } from '../../../src/lists.js';
import { bearing, ORIGIN, type Point } from '../../geometry.js';
import { arrowhead, disc, drawSprite, fill, lineThrough, stroke } from '../../shapes.js';
import { BRIGHT, BROWN, GOLD, INK } from '../colours.js';

/** Small enough to leave the next dots in view. */
export const HALO_RADIUS = 38;
const WALL_WIDTH = 8;

/** A pale disc that picks out a ship or the end of a draft, with a dark wall on each closed heading. */
export function drawHalo(context: SKRSContext2D, centre: Point, closed: readonly Heading[]): void {
  drawSprite(context, `halo ${closed}`, centre, HALO_RADIUS + 1, (own) => {
    const radius = HALO_RADIUS - WALL_WIDTH / 2;
    fill(own, disc(ORIGIN, radius), `${BRIGHT}d0`);
    stroke(own, disc(ORIGIN, radius), closed.length > 0 ? BRIGHT : BROWN, 2);
    own.strokeStyle = INK;
    own.lineWidth = WALL_WIDTH;
    own.lineCap = 'butt';
    for (const heading of closed) {
      const middle = (HEADINGS.indexOf(heading) - 2) * (Math.PI / 4);
      const wall = new Path2D();
      // A little over an eighth of the ring, so that neighbours join without a seam.
      wall.arc(0, 0, radius, middle - 0.4, middle + 0.4);
      own.stroke(wall);
    }
  });
}

/** With more open headings than this, the gaps in the wall are plain enough. */
const FEW_EXITS = 2;

/** An arrowhead in each gap of the wall, if there are few. It goes on top, as a port may lie in the gap. */
export function drawExits(context: SKRSContext2D, centre: Point, open: readonly Heading[]): void {
  for (const heading of open.length <= FEW_EXITS ? open : []) {
    const turns = HEADINGS.indexOf(heading) / HEADINGS.length;
    const head = arrowhead(bearing(centre, turns, HALO_RADIUS - 12), turns, 11);
    stroke(context, head, INK, 5);
    fill(context, head, BRIGHT);
  }
}

const RAYS = 16;

/** Rays round the winner. */
export function drawRays(context: SKRSContext2D, centre: Point): void {
  drawSprite(context, 'rays', centre, 96, (own) => {
    const corners = range(2 * RAYS + 1).map((corner) =>
      bearing(ORIGIN, corner / RAYS / 2, corner % 2 === 1 ? 44 : corner % 4 === 0 ? 92 : 70),
    );
    fill(own, lineThrough(corners), BRIGHT);
    stroke(own, lineThrough(corners), GOLD, 3);
  });
}
