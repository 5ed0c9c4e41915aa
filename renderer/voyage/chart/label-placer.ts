import { range } from '../../../src/lists.js';
import {
  type Box,
  bearing,
  between,
  boxAround,
  distance,
  movedInside,
  nearestIn,
  ORIGIN,
  overlap,
  type Point,
} from '../../geometry.js';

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

/** The boxes that a label could have, all round its anchor and this many steps away. */
function ring({ anchor, width, height, gap }: LabelRequest, step: number): Box[] {
  return BEARINGS.map((turns) => {
    const edge = bearing(anchor, turns, (gap ?? 0) + step * STEP);
    if (gap === undefined) return boxAround(edge, width, height);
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
  return range(Math.max(0, count)).map((step) => boxAround(between(end, anchor, share(step)), 4, 4));
}

/** Finds places for labels in a box, so that none covers another label or a reserved area. */
export class LabelPlacer {
  private readonly taken: Box[] = [];
  private readonly avoided: { box: Box; weight: number }[] = [];
  private readonly isFree = (box: Box) => !this.taken.some((other) => overlap(box, other));

  constructor(readonly bounds: Box) {}

  reserve(box: Box): void {
    this.taken.push(box);
  }

  /** Marks a point that labels should not cover. Covering a weight of 1 costs as much as one step of distance. */
  avoid(point: Point, weight: number, size = 12): void {
    this.avoided.push({ box: boxAround(point, size, size), weight });
  }

  /** The weight of the avoided points that a box covers. */
  covered(box: Box): number {
    return this.avoided.reduce((sum, point) => sum + (overlap(box, point.box) ? point.weight : 0), 0);
  }

  /** Reserves and returns the first of these boxes that is free, once it is moved inside the bounds. */
  firstFree(boxes: readonly Box[]): Box | null {
    const box = boxes.map((each) => movedInside(this.bounds, each)).find(this.isFree);
    if (box) this.reserve(box);
    return box ?? null;
  }

  /** Reserves and returns the best free box, if there is one. */
  place(request: LabelRequest): Box | null {
    let best: Box | null = null;
    let least = Number.POSITIVE_INFINITY;
    for (let step = 0; step <= request.steps && step < least; step++) {
      for (const box of ring(request, step).map((each) => movedInside(this.bounds, each))) {
        if (!this.isFree(box)) continue;
        const weight = this.covered(box);
        if (step + weight >= least || (request.isOptional && weight >= 0.5)) continue;
        const cost = step + weight + (leader(request, box).every(this.isFree) ? 0 : CROSSING);
        if (cost < least) [best, least] = [box, cost];
      }
    }
    if (best) this.taken.push(best, ...leader(request, best));
    return best;
  }
}
