import { LIMITS } from '../../src/chat/limits.js';
import type { Seat } from '../../src/games/game.js';
import { expeditionName, loadMap, portName, routeName } from '../../src/games/voyage/map/index.js';
import { routeLength, stopsOf } from '../../src/games/voyage/navigation/stops.js';
import type { Ruleset, Ship, VoyageView } from '../../src/games/voyage/view.js';
import { at } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { clip } from '../../src/text/user-text.js';
import type { BoardState } from './board/state.js';
import { cargoesOf, cargoWords, rollWords, standingOf } from './words.js';

export function whereabouts(ruleset: Ruleset, ship: Ship, t: Translate): string {
  const map = loadMap(ruleset.map);
  const away = (dot: string) => map.distance(ship.at, dot);
  const nearest = map.ports.reduce((best, port) => (away(port.dot) < away(best.dot) ? port : best));
  return t('voyage-alt-at', { port: portName(nearest.id), dots: away(nearest.dot) });
}

export function holdingWords(ruleset: Ruleset, ship: Ship, t: Translate): string[] {
  if (ship.route !== null) return [t(routeName(ruleset.map, ship.route))];
  if (ship.card !== null) return [t(expeditionName(ruleset.map, ship.card))];
  return cargoesOf(ship).map(({ card, loaded }) =>
    t(loaded ? 'voyage-alt-aboard' : 'voyage-alt-ashore', cargoWords(ruleset, card)),
  );
}

/** A seat's stops by their numbers, with the dots to the first and to the last. Empty if the view knows of none. */
export function stopsWords(view: VoyageView, seat: Seat, t: Translate): string[] {
  const map = loadMap(view.map);
  const stops = stopsOf(view, seat).map(({ number, port }) => {
    const dots = t('voyage-dots', { dots: map.distance(at(view.ships, seat).at, map.port(port).dot) });
    return `${number}. ${t(portName(port))}${number === 1 ? ` (${dots})` : ''}`;
  });
  return stops.length > 0
    ? [t('voyage-alt-stops', { stops: stops.join(', '), dots: routeLength(view, seat) })]
    : [];
}

/** The board in words. If it is too long, details are dropped, but never a player. */
export function describeBoard(
  board: BoardState,
  kind: 'close-up' | 'world',
  names: readonly string[],
  t: Translate,
): string {
  const { view, focus, roll, draft, suggested, places, isOver } = board;
  const name = at(names, focus);
  const opening = [
    t(`voyage-alt-${kind}`, { variant: { code: `voyage-title-${view.variant}` }, name }),
    view.winner !== null && t('voyage-alt-winner', { name }),
    !isOver && t('voyage-alt-turn', { name: at(names, view.turn) }),
    roll && t('voyage-alt-roll', { name: at(names, roll.seat), die: roll.die, sum: rollWords(roll, t) }),
    draft && t('voyage-alt-draft', { dots: draft.track.length - 1 }),
    suggested && t('voyage-alt-hint', { dots: suggested.track.length - 1 }),
    view.offer !== null && t('voyage-alt-offer', cargoWords(view, view.offer)),
  ].filter(Boolean);
  const seats = (detail: number) =>
    view.ships.map((ship, seat) => {
      const facts = [standingOf(view, ship, t), whereabouts(view, ship, t), ...holdingWords(view, ship, t)];
      const place = places ? [t('voyage-alt-place', { place: at(places, seat) })] : [];
      return `${at(names, seat)}: ${[...place, ...facts.slice(0, detail)].join('; ')}.`;
    });
  const stops = isOver ? [] : stopsWords(view, focus, t);
  const versions = [[...seats(4), ...stops], seats(4), seats(2), seats(1)].map((body) =>
    [...opening, ...body].join(' '),
  );
  return versions.find(({ length }) => length <= LIMITS.alt) ?? clip(at(versions, 3), LIMITS.alt);
}
