import { CARGO_KINDS, errands, portsOnCard } from '../../src/games/voyage/harbour.js';
import { goodsName, loadMap, type PortId, portName } from '../../src/games/voyage/map/index.js';
import { dotsToGo, routeAhead } from '../../src/games/voyage/standing.js';
import { isRace, type Sea, type Ship, type Terms } from '../../src/games/voyage/view.js';
import type { Roll } from '../../src/games/voyage/wind.js';
import { at } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';

/** The arguments of a message about a cargo. */
export function cargoWords({ map }: Pick<Terms, 'map'>, card: number) {
  const cargo = loadMap(map).cargo(card);
  return { goods: goodsName(cargo), from: portName(cargo.from), to: portName(cargo.to) };
}

export function cargoesOf(ship: Ship) {
  return CARGO_KINDS.flatMap((kind) => (ship[kind] ? [{ kind, ...ship[kind] }] : []));
}

export function standingOf(terms: Terms, ship: Ship, t: Translate): string {
  return isRace(terms)
    ? t('voyage-say-to-go', { dots: dotsToGo(terms, ship) })
    : t('voyage-say-tokens', { tokens: ship.tokens, goal: terms.goal });
}

/** It has a `shift` once the move's first step is known. */
export type ShownRoll = Roll & { readonly seat: number; readonly shift?: number };

/** The wind and what the roll comes to, as far as that is known. */
export function rollWords({ die, wind, shift }: ShownRoll, t: Translate): string {
  const sum = t('voyage-dots', { dots: Math.max(0, die + (shift ?? 0)) });
  if (!wind) return sum;
  const blowing = t('voyage-say-wind', { wind });
  return shift === undefined ? blowing : `${blowing}, ${t('voyage-say-shift', { shift })}: ${sum}`;
}

export interface Stop {
  readonly port: PortId;
  /** Null for a port that is ticked off. */
  readonly dots: number | null;
}

/** The ports ahead of a ship, nearest first, and then those that it has ticked off. */
export function stopsOf(sea: Sea, seat: number): Stop[] {
  const ship = at(sea.ships, seat);
  const offer = seat === sea.turn ? sea.offer : null;
  const map = loadMap(sea.map);
  if (isRace(sea)) {
    return routeAhead(sea, ship).flatMap((dot, dots) => {
      const port = map.portAt(dot);
      return port && dots > 0 ? [{ port: port.id, dots }] : [];
    });
  }
  const ahead = new Set([...errands(sea, ship), ...(offer === null ? [] : [map.cargo(offer).from])]);
  const ticked = portsOnCard(sea, ship).filter((port) => ship.visited.includes(port));
  return [
    ...[...ahead]
      .map((port) => ({ port, dots: map.distance(ship.at, map.port(port).dot) }))
      .sort((one, other) => one.dots - other.dots),
    ...ticked.map((port) => ({ port, dots: null })),
  ];
}
