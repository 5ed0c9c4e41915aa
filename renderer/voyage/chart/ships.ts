import { range } from '../../../src/lists.js';
import { boxAround, centreOf, distance, type Point } from '../../geometry.js';
import { HALO_RADIUS } from './halo.js';
import type { LabelPlacer } from './label-placer.js';
import type { ShownShip } from './overlay.js';
import { isClose, spotOf, type Viewport } from './viewport.js';

export interface PlacedShip extends ShownShip {
  /** Where its dot is, and where it is drawn. */
  readonly anchor: Point;
  readonly centre: Point;
  /** The room that it takes on each side. */
  readonly radius: number;
  /** If false, only the seat's mark is drawn. */
  readonly isFullShip: boolean;
}

const SHIP_RADIUS = 27;

/** The middles of the grid's squares round a dot, nearest first. A mark there hides no dot. */
function betweenDots(anchor: Point, scale: number): Point[] {
  const offsets = range(6).map((step) => (step - 2.5) * scale);
  return offsets
    .flatMap((across) => offsets.map((down) => ({ x: anchor.x + across, y: anchor.y + down })))
    .sort((one, other) => distance(anchor, one) - distance(anchor, other));
}

/** In a close-up the first ship on a dot is drawn in full. All others are seat marks, on or beside their dot. */
export function placeShips(
  viewport: Viewport,
  placer: LabelPlacer,
  ships: readonly ShownShip[],
): PlacedShip[] {
  const close = isClose(viewport);
  const visible = ships.flatMap((ship) => {
    const anchor = spotOf(viewport, viewport.chart.map.dot(ship.at));
    const isFullShip = close && ships.find(({ at }) => at === ship.at) === ship;
    return anchor ? [{ ...ship, anchor, isFullShip }] : [];
  });
  const full = visible
    .filter(({ isFullShip }) => isFullShip)
    .map((ship) => {
      const radius = ship.seat === ships[0]?.seat ? HALO_RADIUS : SHIP_RADIUS;
      placer.reserve(boxAround(ship.anchor, 2 * radius, 2 * radius));
      return { ...ship, centre: ship.anchor, radius };
    });
  const marks = visible
    .filter(({ isFullShip }) => !isFullShip)
    .map((ship) => {
      const { anchor } = ship;
      const size = close ? 28 : 14 + viewport.scale;
      const box =
        placer.place({ anchor, width: size, height: size, steps: close ? 5 : 20 }) ??
        placer.firstFree(betweenDots(anchor, viewport.scale).map((point) => boxAround(point, size, size)));
      return { ...ship, centre: box ? centreOf(box) : anchor, radius: size / 2 };
    });
  return [...full, ...marks];
}
