import { nextPort } from '../computer/next-port.js';
import { loadMap } from '../map/index.js';
import { arriveAtPort } from '../ports.js';
import { hasWon } from '../standing.js';
import { isRace, type Ruleset, type Ship } from '../view.js';
import { type Call, shortestItinerary } from './itinerary.js';

export interface Stop extends Call {
  /** From 1. Pictures and texts give a stop the same number. */
  readonly number: number;
}

/** Whether the turn panel names a stop, and the close-up points to it. An expedition has too many for that. */
export function isSoon({ variant }: Ruleset, { number }: Stop): boolean {
  return variant === 'cargo' || number <= 3;
}

function tourCalls(ruleset: Ruleset, ship: Ship): Call[] {
  const port = hasWon(ruleset, ship) ? undefined : nextPort(ruleset, ship);
  if (port === undefined) return [];
  const arrived = arriveAtPort(ruleset, { ...ship, at: loadMap(ruleset.map).port(port).dot }, 0).ship;
  return [{ port, task: 'visit' }, ...tourCalls(ruleset, arrived)];
}

/** A ship's ports in the order that standing orders would take, as far as the one that wins. None in a race. */
export function stopsOf(ruleset: Ruleset, ship: Ship): Stop[] {
  if (isRace(ruleset)) return [];
  const calls =
    ruleset.variant === 'cargo' ? shortestItinerary(ruleset, ship).stops : tourCalls(ruleset, ship);
  return calls.map((call, index) => ({ ...call, number: index + 1 }));
}
