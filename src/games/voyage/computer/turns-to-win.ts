import { at, range, total } from '../../../lists.js';
import { type CargoKind, EARNINGS } from '../cargo.js';
import type { MapNumber } from '../map/index.js';
import { cargoTurnsOn, type Waypoint } from './cargo-turns.js';

/** What a ship still lacks for the win. */
export interface Need {
  readonly map: MapNumber;
  readonly tokens: number;
  readonly mandatory: number;
}

/**
 * The mean turns to win, with good play, for a ship that has just delivered the cargo `last`. It assumes
 * that every card is equally likely at each draw.
 */
interface TurnsToWin {
  /** By `last`: with no cargo in hand. */
  readonly withNone: Float32Array;
  /** By the mandatory cargo that it has yet to load, and then by `last`. */
  readonly withMandatory: readonly Float32Array[];
  /** By `last`, and then by the optional cargo that it has yet to load. */
  readonly withOptional: readonly Float32Array[];
}

/** The turns to win after delivering a mandatory cargo, or the optional cargo held with it. */
interface TurnsAfter {
  readonly mandatory: number;
  /** After the mandatory cargo, if there is no other. */
  readonly alone: number;
  /** `afterMandatory` and `afterOptional` are indexed by the optional cargo. */
  readonly afterMandatory: Float32Array;
  readonly afterOptional: Float32Array;
}

/** Whether an extra token helps. The mandatory cargoes that are still needed may earn enough. */
export function wantsTokens({ tokens, mandatory }: Need): boolean {
  return tokens > mandatory * EARNINGS.mandatory;
}

export function turnsAfterDelivery(need: Need, mandatory: number): TurnsAfter {
  const { withNone, withOptional } = turnsToWinAfter(need, 'mandatory');
  const afterMandatory = at(withOptional, mandatory);
  const afterOptional = wantsTokens(need)
    ? at(turnsToWinAfter(need, 'optional').withMandatory, mandatory)
    : withNone.map(() => Number.POSITIVE_INFINITY);
  return { mandatory, alone: at(withNone, mandatory), afterMandatory, afterOptional };
}

/** The turns to the win with both cargoes to load, in the better order. */
function withBoth(deliveryTurns: Float32Array, turnsAfter: TurnsAfter, optional: number): number {
  return Math.min(
    (deliveryTurns[turnsAfter.mandatory] ?? 0) + (turnsAfter.afterMandatory[optional] ?? 0),
    (deliveryTurns[optional] ?? 0) + (turnsAfter.afterOptional[optional] ?? 0),
  );
}

/**
 * The turns to win with only a mandatory cargo to load: `drawing` if an offer may be drawn at the start,
 * and `drawn` if this turn's card is already drawn. It works backwards from the last draw on the way,
 * because an offer is worth taking only if it is better than waiting for later ones.
 */
export function turnsWithOffers(start: Float32Array, way: readonly Waypoint[], turnsAfter: TurnsAfter) {
  let drawing = at(start, turnsAfter.mandatory) + turnsAfter.alone;
  let drawn = drawing;
  for (const { elapsed, deliveryTurns } of way.toReversed()) {
    drawn = drawing;
    let sum = 0;
    for (let offer = 0; offer < deliveryTurns.length; offer++) {
      sum +=
        offer === turnsAfter.mandatory
          ? drawn
          : Math.min(drawn, elapsed + withBoth(deliveryTurns, turnsAfter, offer));
    }
    drawing = sum / deliveryTurns.length;
  }
  return { drawing, drawn };
}

function buildTable(need: Need): TurnsToWin {
  const { size, deliveryPorts } = cargoTurnsOn(need.map);
  const cargoes = range(size);
  const row = (turns: (cargo: number) => number) => Float32Array.from(cargoes.map(turns));
  if (need.tokens === 0) {
    const withNone = new Float32Array(size);
    const won = cargoes.map(() => withNone);
    return { withNone, withMandatory: won, withOptional: won };
  }
  const turnsAfter = cargoes.map((mandatory) => turnsAfterDelivery(need, mandatory));
  // Cargoes with the same port of delivery share one result.
  const figures = new Map(
    [...new Set(deliveryPorts)].map((deliveryPort) => {
      const withOffers = turnsAfter.map((next) =>
        turnsWithOffers(deliveryPort.deliveryTurns, at(deliveryPort.ways, next.mandatory), next),
      );
      const withOptional = row(
        (optional) =>
          total(turnsAfter.map((next) => withBoth(deliveryPort.deliveryTurns, next, optional))) / size,
      );
      return [deliveryPort, { withOffers, withOptional }];
    }),
  );
  const byLast = deliveryPorts.flatMap((deliveryPort) => figures.get(deliveryPort) ?? []);
  return {
    withNone: row((last) => total(at(byLast, last).withOffers.map(({ drawn }) => drawn)) / size),
    withMandatory: cargoes.map((mandatory) =>
      row((last) => at(at(byLast, last).withOffers, mandatory).drawing),
    ),
    withOptional: byLast.map(({ withOptional }) => withOptional),
  };
}

const tables = new Map<string, TurnsToWin>();

export function turnsToWinAfter(need: Need, kind: CargoKind): TurnsToWin {
  const mandatory = Math.max(0, need.mandatory - Number(kind === 'mandatory'));
  const tokens = Math.max(need.tokens - EARNINGS[kind], mandatory * EARNINGS.mandatory);
  const key = `${need.map} ${tokens} ${mandatory}`;
  const table = tables.get(key) ?? buildTable({ map: need.map, tokens, mandatory });
  tables.set(key, table);
  return table;
}
