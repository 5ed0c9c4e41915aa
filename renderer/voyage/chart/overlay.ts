import type { DotId, PortId } from '../../../src/games/voyage/map/index.js';
import type { Point } from '../../arrows.js';
import type { Sign } from '../pieces.js';

/** `dashes` are in widths of the line; a pale colour needs an `edge`. */
export interface Pen {
  readonly colour: string;
  readonly dashes: readonly number[];
  readonly edge?: string;
}

/** A way that is yet to be sailed. A `beaded` one shows each of its dots, to be counted. */
export interface PlannedPath {
  readonly places: readonly Point[];
  readonly pen: Pen;
  readonly showsDots?: boolean;
}

/** A way that a ship has sailed, or with `proposed` is thinking of. */
export interface Track {
  readonly seat: number;
  readonly dots: readonly DotId[];
  readonly proposed?: boolean;
}

/** A port that matters. */
export interface MarkedPort {
  readonly port: PortId;
  /** To whom. With no seat, it matters to all. */
  readonly seats: readonly number[];
  /** Whether it is named on a plate, however far off there is room for one. */
  readonly named: boolean;
  readonly sign?: Sign;
  /** Goes before the name. */
  readonly number?: number;
}

/** What is marked on a chart. */
export interface Overlay {
  readonly paths?: readonly PlannedPath[];
  readonly tracks?: readonly Track[];
  /** The first has the best claim to its own dot. */
  readonly ships?: readonly { readonly seat: number; readonly at: DotId }[];
  /** The seat that the chart is about. */
  readonly focus?: number;
  readonly markedPorts?: readonly MarkedPort[];
  /** Dots on which that seat's move may end. */
  readonly reach?: readonly DotId[];
  /** Other ports to name. Without this, a close-up names all that it has room for. */
  readonly otherNames?: readonly PortId[];
}
