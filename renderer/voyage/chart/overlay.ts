import type { DotId, PortId } from '../../../src/games/voyage/map/index.js';
import type { Point } from '../../geometry.js';
import type { Sign } from '../pieces.js';

/** `dashes` are in widths of the line; a pale colour needs an `edge`. */
export interface Pen {
  readonly colour: string;
  readonly dashes: readonly number[];
  readonly edge?: string;
  /** Multiplies the usual width. */
  readonly weight?: number;
}

/** A path that a ship has still to sail. With `showsDots`, each dot is marked so that players can count them. */
export interface PlannedPath {
  readonly places: readonly Point[];
  readonly pen: Pen;
  readonly showsDots?: boolean;
}

/** A move that was played, that is not yet confirmed, or that a hint suggests. */
export interface Track {
  readonly kind: 'played' | 'draft' | 'suggested';
  readonly seat: number;
  readonly dots: readonly DotId[];
}

/** A port that is highlighted and named. */
export interface MarkedPort {
  readonly port: PortId;
  /** Its numbers among the ship's stops, or a question mark for an offer. */
  readonly badges?: readonly string[];
  readonly signs?: readonly Sign[];
  /** Its name is left out if there is no room near it. */
  readonly isMinor?: boolean;
  /** For the next port: the dots from the ship to it. */
  readonly way?: readonly DotId[];
}

export interface ShownShip {
  readonly seat: number;
  readonly at: DotId;
}

/** All that is drawn over a chart's background. */
export interface Overlay {
  readonly paths?: readonly PlannedPath[];
  readonly tracks?: readonly Track[];
  /** The chart is about the first ship. If ships share a dot, the first of them is drawn on it. */
  readonly ships?: readonly ShownShip[];
  /** What surrounds the first ship in a close-up. `headings` is a ring that shows which are closed. */
  readonly halo?: 'plain' | 'headings' | 'crown';
  readonly markedPorts?: readonly MarkedPort[];
  /** Dots on which the first ship's move may end. No label covers them. */
  readonly reach?: readonly DotId[];
  /** Other ports to name if there is room. Without this, a close-up names as many as fit. */
  readonly otherNames?: readonly PortId[];
}
