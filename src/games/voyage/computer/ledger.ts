import { at, range } from '../../../lists.js';
import { type CargoKind, EARNINGS } from '../harbour.js';
import { total } from '../itinerary.js';
import type { MapNumber } from '../map/index.js';
import { tradeOn, type Waypoint } from './trade.js';

/** What a ship still lacks for the win. */
export interface Need {
  readonly map: MapNumber;
  readonly tokens: number;
  readonly mandatory: number;
}

/**
 * The mean turns to the win, with good play, for a ship that has just delivered the cargo `last`.
 * It takes every card to be as likely as any other at each draw.
 */
interface Ledger {
  /** By `last`: with no cargo in hand. */
  readonly idle: Float32Array;
  /** By the mandatory cargo that it has yet to load, and then by `last`. */
  readonly bound: readonly Float32Array[];
  /** By `last`, and then by the optional cargo that it has yet to load. */
  readonly promised: readonly Float32Array[];
}

/** What is left to sail once a mandatory cargo, or an optional one held with it, has been delivered. */
interface Sequels {
  readonly mandatory: number;
  /** After the mandatory cargo, if there is no other. */
  readonly alone: number;
  /** Each by the optional cargo. */
  readonly afterMandatory: Float32Array;
  readonly afterOptional: Float32Array;
}

/** Whether a token is of any use: the mandatory cargoes still owed may bring all that are needed. */
export function wantsTokens({ tokens, mandatory }: Need): boolean {
  return tokens > mandatory * EARNINGS.mandatory;
}

export function sequelsOf(need: Need, mandatory: number): Sequels {
  const { idle, promised } = ledgerAfter(need, 'mandatory');
  const afterOptional = wantsTokens(need)
    ? at(ledgerAfter(need, 'optional').bound, mandatory)
    : idle.map(() => Number.POSITIVE_INFINITY);
  return { mandatory, alone: at(idle, mandatory), afterMandatory: at(promised, mandatory), afterOptional };
}

/** The turns to the win with both cargoes to load, in the better order. */
function withBoth(runs: Float32Array, sequels: Sequels, optional: number): number {
  return Math.min(
    (runs[sequels.mandatory] ?? 0) + (sequels.afterMandatory[optional] ?? 0),
    (runs[optional] ?? 0) + (sequels.afterOptional[optional] ?? 0),
  );
}

/**
 * The turns to the win with only a mandatory cargo to load: `drawing` if an offer may be drawn at the
 * start, and `drawn` if this turn's card is spent. Worked back from the last draw on the way, since an
 * offer is worth taking only if it beats waiting for the later ones.
 */
export function fetching(start: Float32Array, way: readonly Waypoint[], sequels: Sequels) {
  let drawing = at(start, sequels.mandatory) + sequels.alone;
  let drawn = drawing;
  for (const { elapsed, runs } of way.toReversed()) {
    drawn = drawing;
    let sum = 0;
    for (let offer = 0; offer < runs.length; offer++) {
      sum += offer === sequels.mandatory ? drawn : Math.min(drawn, elapsed + withBoth(runs, sequels, offer));
    }
    drawing = sum / runs.length;
  }
  return { drawing, drawn };
}

function reckon(need: Need): Ledger {
  const { size, arrivals } = tradeOn(need.map);
  const cargoes = range(size);
  const row = (turns: (cargo: number) => number) => Float32Array.from(cargoes.map(turns));
  if (need.tokens === 0) {
    const idle = new Float32Array(size);
    return { idle, bound: cargoes.map(() => idle), promised: cargoes.map(() => idle) };
  }
  const sequels = cargoes.map((mandatory) => sequelsOf(need, mandatory));
  // Cargoes that share a port of delivery share its figures.
  const figures = new Map(
    [...new Set(arrivals)].map((arrival) => {
      const fetches = sequels.map((next) => fetching(arrival.runs, at(arrival.ways, next.mandatory), next));
      const promised = row(
        (optional) => total(sequels.map((next) => withBoth(arrival.runs, next, optional))) / size,
      );
      return [arrival, { fetches, promised }];
    }),
  );
  const byLast = arrivals.flatMap((arrival) => figures.get(arrival) ?? []);
  return {
    idle: row((last) => total(at(byLast, last).fetches.map(({ drawn }) => drawn)) / size),
    bound: cargoes.map((mandatory) => row((last) => at(at(byLast, last).fetches, mandatory).drawing)),
    promised: byLast.map(({ promised }) => promised),
  };
}

const ledgers = new Map<string, Ledger>();

export function ledgerAfter(need: Need, kind: CargoKind): Ledger {
  const mandatory = Math.max(0, need.mandatory - Number(kind === 'mandatory'));
  const tokens = Math.max(need.tokens - EARNINGS[kind], mandatory * EARNINGS.mandatory);
  const key = `${need.map} ${tokens} ${mandatory}`;
  const ledger = ledgers.get(key) ?? reckon({ map: need.map, tokens, mandatory });
  ledgers.set(key, ledger);
  return ledger;
}
