import { at, range } from '../../../lists.js';
import { type CargoKind, EARNINGS } from '../harbour.js';
import { total } from '../itinerary.js';
import type { DotId, MapNumber } from '../map/index.js';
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
export interface Ledger {
  /** By `last`: with no cargo in hand. */
  readonly idle: readonly number[];
  /** By the mandatory cargo that it has yet to load, and by `last`. */
  readonly bound: readonly (readonly number[])[];
  /** By the optional cargo that it has yet to load, and by `last`. */
  readonly promised: readonly (readonly number[])[];
}

const mean = (values: readonly number[]) => total(values) / values.length;

/** Whether a token is of any use: the mandatory cargoes still owed may bring all that are needed. */
export function wantsTokens({ tokens, mandatory }: Need): boolean {
  return tokens > mandatory * EARNINGS.mandatory;
}

export function ledgerAfter(need: Need, kind: CargoKind): Ledger {
  const mandatory = Math.max(0, need.mandatory - Number(kind === 'mandatory'));
  return ledgerFor({ map: need.map, tokens: need.tokens - EARNINGS[kind], mandatory });
}

/** The turns to the win with two cargoes to load, when each of them goes first. */
export function orderings(need: Need) {
  const { promised } = ledgerAfter(need, 'mandatory');
  const bound = wantsTokens(need) ? ledgerAfter(need, 'optional').bound : null;
  const mandatoryFirst = (runs: Float32Array, mandatory: number, optional: number) =>
    (runs[mandatory] ?? 0) + (promised[optional]?.[mandatory] ?? 0);
  const optionalFirst = (runs: Float32Array, mandatory: number, optional: number) =>
    bound ? (runs[optional] ?? 0) + (bound[mandatory]?.[optional] ?? 0) : Number.POSITIVE_INFINITY;
  const best = (runs: Float32Array, mandatory: number, optional: number) =>
    Math.min(mandatoryFirst(runs, mandatory, optional), optionalFirst(runs, mandatory, optional));
  return { mandatoryFirst, optionalFirst, best };
}

/**
 * The turns to the win from a dot, with only a mandatory cargo to load: `drawing` if an offer may be
 * drawn there, and `drawn` if this turn's card is spent. Worked back from the last draw on the way,
 * since an offer is worth taking only if it beats waiting for the later ones.
 */
export function fetching(need: Need, from: DotId, mandatory: number, way: readonly Waypoint[]) {
  const trade = tradeOn(need.map);
  const { best } = orderings(need);
  let drawing = at(trade.runs(from), mandatory) + at(ledgerAfter(need, 'mandatory').idle, mandatory);
  let drawn = drawing;
  for (const { elapsed, runs } of way.toReversed()) {
    drawn = drawing;
    let sum = 0;
    for (let offer = 0; offer < trade.size; offer++) {
      sum += offer === mandatory ? drawn : Math.min(drawn, elapsed + best(runs, mandatory, offer));
    }
    drawing = sum / trade.size;
  }
  return { drawing, drawn };
}

const ways = new Map<MapNumber, Waypoint[][][]>();

/** From where each cargo is delivered to where each is loaded. */
function waysBetween(map: MapNumber): Waypoint[][][] {
  const trade = tradeOn(map);
  const cargoes = range(trade.size);
  const all =
    ways.get(map) ??
    cargoes.map((last) => cargoes.map((next) => trade.waypoints(trade.destination(last), next)));
  ways.set(map, all);
  return all;
}

function reckon(need: Need): Ledger {
  const trade = tradeOn(need.map);
  const cargoes = range(trade.size);
  if (need.tokens === 0) {
    const idle = cargoes.map(() => 0);
    return { idle, bound: cargoes.map(() => idle), promised: cargoes.map(() => idle) };
  }
  const { best } = orderings(need);
  const fetches = cargoes.map((mandatory) =>
    waysBetween(need.map).map((onward, last) =>
      fetching(need, trade.destination(last), mandatory, at(onward, mandatory)),
    ),
  );
  const departures = cargoes.map((last) => trade.runs(trade.destination(last)));
  return {
    idle: cargoes.map((last) => mean(fetches.map((row) => at(row, last).drawn))),
    bound: fetches.map((row) => row.map(({ drawing }) => drawing)),
    promised: cargoes.map((optional) =>
      departures.map((runs) => mean(cargoes.map((mandatory) => best(runs, mandatory, optional)))),
    ),
  };
}

// Some 60 KiB each, and at most three for each token of the highest goal.
const ledgers = new Map<string, Ledger>();

export function ledgerFor({ map, mandatory, tokens: lacking }: Need): Ledger {
  const tokens = Math.max(lacking, mandatory * EARNINGS.mandatory);
  const key = `${map} ${tokens} ${mandatory}`;
  const ledger = ledgers.get(key) ?? reckon({ map, tokens, mandatory });
  ledgers.set(key, ledger);
  return ledger;
}
