import { CARGO_KINDS, type CargoKind } from '../cargo.js';
import { nextPort } from '../computer/next-port.js';
import { loadMap, type PortId } from '../map/index.js';
import { arriveAtPort } from '../ports.js';
import { hasWon } from '../standing.js';
import { isRace, type Ruleset, type Ship } from '../view.js';
import { shortestItinerary } from './itinerary.js';

export interface Stop {
  /** From 1. Pictures and texts give a stop the same number. */
  readonly number: number;
  readonly port: PortId;
  readonly task: 'visit' | 'load' | 'unload';
  readonly cargo?: CargoKind;
}

type Call = Omit<Stop, 'number'>;

/** Whether the turn panel names a stop, and the close-up points to it. An expedition has too many for that. */
export function isSoon({ variant }: Ruleset, { number }: Stop): boolean {
  return variant === 'cargo' || number <= 3;
}

function cargoCalls(ruleset: Ruleset, ship: Ship): Call[] {
  const { first, stops } = shortestItinerary(ruleset, ship);
  const calls = (first === 'mandatory' ? CARGO_KINDS : CARGO_KINDS.toReversed()).flatMap((cargo): Call[] => {
    const held = ship[cargo];
    if (!held) return [];
    const { from, to } = loadMap(ruleset.map).cargo(held.card);
    const delivery = { port: to, task: 'unload', cargo } as const;
    return held.loaded ? [delivery] : [{ port: from, task: 'load', cargo }, delivery];
  });
  return calls.slice(0, stops.length);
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
  const calls = ruleset.variant === 'cargo' ? cargoCalls(ruleset, ship) : tourCalls(ruleset, ship);
  return calls.map((call, index) => ({ ...call, number: index + 1 }));
}
