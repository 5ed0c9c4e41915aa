import { at } from '../../lists.js';
import { memoised } from '../../memoised.js';
import type { Seat } from '../game.js';
import type { VoyageEvent } from './actions.js';
import { CARGO_KINDS, cargoAboard, delivered, EARNINGS } from './cargo.js';
import { loadMap, type PortId } from './map/index.js';
import type { MapNumber } from './map/types.js';
import type { Ruleset, Ship } from './view.js';

/** A card's ports by name. The map lists them along their shortest tour, and that is for the player to find. */
export const cardPorts = memoised((number: MapNumber) =>
  loadMap(number).expeditions.map(({ ports }): readonly PortId[] => ports.toSorted()),
);

export function portsOnCard(ruleset: Ruleset, ship: Ship): readonly PortId[] {
  return ship.card === null ? [] : at(cardPorts(ruleset.map), ship.card);
}

/** The ports where this ship can now earn a token, load or unload, nearest first. */
export function portsToVisit(ruleset: Ruleset, ship: Ship): PortId[] {
  const map = loadMap(ruleset.map);
  const aboard = cargoAboard(ship);
  const ports = aboard
    ? [map.cargo(aboard.card).to]
    : [
        ...CARGO_KINDS.flatMap((kind) => (ship[kind] ? [map.cargo(ship[kind].card).from] : [])),
        ...portsOnCard(ruleset, ship).filter((port) => !ship.visited.includes(port)),
      ];
  const dotsAway = (port: PortId) => map.distance(ship.at, map.port(port).dot);
  return [...new Set(ports)].sort((left, right) => dotsAway(left) - dotsAway(right));
}

export interface Arrival {
  readonly ship: Ship;
  readonly events: readonly VoyageEvent[];
}

/** What happens automatically if the ship is in a port: it earns the port's token, or unloads and then loads. */
export function arriveAtPort(ruleset: Ruleset, arrived: Ship, seat: Seat): Arrival {
  const map = loadMap(ruleset.map);
  const port = map.portAt(arrived.at)?.id;
  const events: VoyageEvent[] = [];
  let ship = arrived;
  if (port === undefined) return { ship, events };

  if (portsOnCard(ruleset, ship).includes(port) && !ship.visited.includes(port)) {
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
