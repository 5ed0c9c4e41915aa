import { at } from '../../lists.js';
import type { Seat } from '../game.js';
import type { VoyageEvent } from './actions.js';
import { loadMap, type PortId } from './map/index.js';
import type { Consignment, Sea, Ship, Terms } from './view.js';

/** In the order in which they are loaded. */
export const CARGO_KINDS = ['mandatory', 'optional'] as const;
export type CargoKind = (typeof CARGO_KINDS)[number];

export const EARNINGS = { mandatory: 2, optional: 1 } as const;

export function cargoAboard(ship: Ship): Consignment | undefined {
  return [ship.mandatory, ship.optional].find((held) => held?.loaded) ?? undefined;
}

/** Every cargo card that is not in the deck. */
export function cardsInPlay({ ships, discards, offer }: Sea): number[] {
  const held = ships.flatMap((ship) => CARGO_KINDS.flatMap((kind) => ship[kind]?.card ?? []));
  return [...discards, ...held, ...(offer === null ? [] : [offer])];
}

export function portsOnCard(terms: Terms, ship: Ship): readonly PortId[] {
  return ship.card === null ? [] : at(loadMap(terms.map).expeditions, ship.card).ports;
}

/** The ports where this ship has business now, nearest first. */
export function errands(terms: Terms, ship: Ship): PortId[] {
  const map = loadMap(terms.map);
  const aboard = cargoAboard(ship);
  const ports = aboard
    ? [map.cargo(aboard.card).to]
    : [
        ...CARGO_KINDS.flatMap((kind) => (ship[kind] ? [map.cargo(ship[kind].card).from] : [])),
        ...portsOnCard(terms, ship).filter((port) => !ship.visited.includes(port)),
      ];
  const away = (port: PortId) => map.distance(ship.at, map.port(port).dot);
  return [...new Set(ports)].sort((left, right) => away(left) - away(right));
}

export interface Call {
  readonly ship: Ship;
  readonly events: readonly VoyageEvent[];
}

/** What happens by itself where a ship lies: it ticks the port off, or unloads and then loads. */
export function callAtPort(terms: Terms, arrived: Ship, seat: Seat): Call {
  const map = loadMap(terms.map);
  const port = map.portAt(arrived.at)?.id;
  const events: VoyageEvent[] = [];
  let ship = arrived;
  if (port === undefined) return { ship, events };

  if (portsOnCard(terms, ship).includes(port) && !ship.visited.includes(port)) {
    ship = { ...ship, visited: [...ship.visited, port], tokens: ship.tokens + 1 };
    events.push({ type: 'visit', seat, port, tokens: ship.tokens });
  }
  for (const kind of CARGO_KINDS) {
    const held = ship[kind];
    if (!held?.loaded || map.cargo(held.card).to !== port) continue;
    ship = delivered(ship, kind);
    events.push({ type: 'unload', seat, card: held.card, earned: EARNINGS[kind] });
  }
  for (const kind of CARGO_KINDS) {
    const held = ship[kind];
    if (!held || cargoAboard(ship) || map.cargo(held.card).from !== port) continue;
    ship = { ...ship, [kind]: { card: held.card, loaded: true } };
    events.push({ type: 'load', seat, card: held.card });
  }
  return { ship, events };
}

export function delivered(ship: Ship, kind: CargoKind): Ship {
  return {
    ...ship,
    [kind]: null,
    tokens: ship.tokens + EARNINGS[kind],
    mandatoryDelivered: ship.mandatoryDelivered + Number(kind === 'mandatory'),
  };
}
