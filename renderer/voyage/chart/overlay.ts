import type { DotId, PortId } from '../../../src/games/voyage/map/index.js';
import type { Point } from '../../arrows.js';
import type { Sign } from '../pieces.js';

/** `dashes` are in widths of the line; a pale colour needs an `edge`. */
export interface Pen {
  readonly colour: string;
  readonly dashes: readonly number[];
  readonly edge?: string;
}

/** A path that a ship has still to sail. With `showsDots`, each dot is marked so that players can count them. */
export interface PlannedPath {
  readonly places: readonly Point[];
  readonly pen: Pen;
  readonly showsDots?: boolean;
}

/** A path that a ship has sailed or, with `proposed`, a move that is not yet confirmed. */
export interface Track {
  readonly seat: number;
  readonly dots: readonly DotId[];
  readonly proposed?: boolean;
}

/** A port that is highlighted. */
export interface MarkedPort {
  readonly port: PortId;
  /** The seats that need this port. Empty if it is for everyone. */
  readonly seats: readonly number[];
  /** Whether its name is always shown, in a box, even if the nearest free place is far away. */
  readonly named: boolean;
  readonly sign?: Sign;
  /** Goes before the name. */
  readonly number?: number;
}

/** All that is drawn over a chart's background. */
export interface Overlay {
  readonly paths?: readonly PlannedPath[];
  readonly tracks?: readonly Track[];
  /** If ships share a dot, the first is drawn on it. */
  readonly ships?: readonly { readonly seat: number; readonly at: DotId }[];
  /** The seat that the chart is about. */
  readonly focus?: number;
  readonly markedPorts?: readonly MarkedPort[];
  /** Dots on which that seat's move may end. */
  readonly reach?: readonly DotId[];
  /** Other ports to name. Without this, a close-up names as many as fit. */
  readonly otherNames?: readonly PortId[];
}
