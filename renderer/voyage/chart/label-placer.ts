import { range } from '../../../src/lists.js';
import { distance, type Point } from '../../arrows.js';
import { type Box, boxAround } from '../../shapes.js';
import { bearing, ORIGIN } from '../geometry.js';

function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The point of a box that is nearest to another point. */
export function nearestIn({ x, y, width, height }: Box, to: Point): Point {
  return { x: Math.min(Math.max(to.x, x), x + width), y: Math.min(Math.max(to.y, y), y + height) };
}

export function movedInside(bounds: Box, { x, y, width, height }: Box): Box {
  return {
    x: Math.round(Math.min(Math.max(x, bounds.x), bounds.x + bounds.width - width)),
    y: Math.round(Math.min(Math.max(y, bounds.y), bounds.y + bounds.height - height)),
    width,
    height,
  };
}

/** Directions to try, as fractions of a circle. Beside, above and below come before the diagonals. */
const BEARINGS = [4, 12, 0, 8, 2, 14, 6, 10, 3, 13, 5, 11, 1, 15, 7, 9].map((point) => point / 16);
const STEP = 13;
/** The cost, in steps, of a leader line that crosses something else. */
const CROSSING = 4;

export interface LabelRequest {
  readonly anchor: Point;
  readonly width: number;
  readonly height: number;
  /** The least gap between the anchor and the box; with none, the box may lie right on it. */
  readonly gap?: number;
  /** How many steps further from the anchor it may be placed. */
  readonly steps: number;
  /** It is left out if it would cover too many avoided points. */
  readonly isOptional?: boolean;
}

/** Finds places for labels in a box, so that none covers another label or a reserved area. */
export interface LabelPlacer {
  reserve(box: Box): void;
  /** Marks a point that labels should not cover. Covering a weight of 1 costs as much as one step of distance. */
  avoid(point: Point, weight: number, size?: number): void;
  /** Reserves and returns the best free box, if there is one. */
  place(request: LabelRequest): Box | null;
  /** Reserves and returns the first of these boxes that is free, once it is moved inside the bounds. */
  firstFree(boxes: readonly Box[]): Box | null;
  /** The weight of the avoided points that a box covers. */
  covered(box: Box): number;
}

export function labelPlacer(bounds: Box): LabelPlacer {
  const taken: Box[] = [];
  const avoided: { box: Box; weight: number }[] = [];

  function ring({ anchor, width, height, gap }: LabelRequest, step: number): Box[] {
    if (gap === undefined)
      return BEARINGS.map((turns) => boxAround(bearing(anchor, turns, step * STEP), width, height));
    return BEARINGS.map((turns) => {
      const edge = bearing(anchor, turns, gap + step * STEP);
      // Pushed out by its own size, so that the side or corner facing the anchor is on the ring.
      const out = bearing(ORIGIN, turns, Math.SQRT2);
      const push = (share: number, size: number) => (Math.max(-1, Math.min(1, share)) * size) / 2;
      return boxAround({ x: edge.x + push(out.x, width), y: edge.y + push(out.y, height) }, width, height);
    });
  }

  /** Points along the leader line, which joins a box to its anchor. */
  function leader({ anchor, gap }: LabelRequest, box: Box): Box[] {
    const end = nearestIn(box, anchor);
    const count = gap === undefined ? 0 : Math.floor((distance(anchor, end) - gap) / STEP);
    const share = (step: number) => ((step + 0.5) * STEP) / distance(anchor, end);
    return range(Math.max(0, count)).map((step) =>
      boxAround(
        { x: end.x + (anchor.x - end.x) * share(step), y: end.y + (anchor.y - end.y) * share(step) },
        4,
        4,
      ),
    );
  }

  const isFree = (box: Box) => !taken.some((other) => overlap(box, other));

  const covered = (box: Box) =>
    avoided.reduce((sum, point) => sum + (overlap(box, point.box) ? point.weight : 0), 0);

  function firstFree(boxes: readonly Box[]): Box | null {
    const box = boxes.map((each) => movedInside(bounds, each)).find(isFree);
    if (box) taken.push(box);
    return box ?? null;
  }

  function place(request: LabelRequest): Box | null {
    let best: Box | null = null;
    let least = Number.POSITIVE_INFINITY;
    for (const step of range(request.steps + 1)) {
      if (step >= least) break;
      for (const box of ring(request, step).map((each) => movedInside(bounds, each))) {
        if (!isFree(box)) continue;
        const weight = covered(box);
        if (step + weight >= least || (request.isOptional && weight >= 0.5)) continue;
        const cost = step + weight + (leader(request, box).every(isFree) ? 0 : CROSSING);
        if (cost < least) [best, least] = [box, cost];
      }
    }
    if (best) taken.push(best, ...leader(request, best));
    return best;
  }

  return {
    reserve: (box) => void taken.push(box),
    avoid: (point, weight, size = 12) => void avoided.push({ box: boxAround(point, size, size), weight }),
    place,
    firstFree,
    covered,
  };
}
