import { seededChance } from '../../../src/games/chance.js';
import type { Step } from '../../../src/games/game.js';
import type { VoyageAction } from '../../../src/games/voyage/actions.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { HEADINGS, type Heading, loadMap } from '../../../src/games/voyage/map/index.js';
import type { VoyageOptions } from '../../../src/games/voyage/options.js';
import type { VoyagePosition } from '../../../src/games/voyage/position.js';
import type { Voyage } from '../../../src/games/voyage/types.js';
import { unwrap } from '../../../src/result.js';

export const map = loadMap(1);
export const dotOf = (port: string) => map.port(port).dot;

export const EVERY_TABLE: VoyageOptions[] = [
  { variant: 'race' },
  { variant: 'wind' },
  { variant: 'expedition' },
  { variant: 'expedition', wind: true, goal: 5 },
  { variant: 'cargo' },
  { variant: 'cargo', wind: true, goal: 3 },
].map((options) => voyage.optionsSchema.parse(options));

export function read(options: object, written: { ships: object[]; [field: string]: unknown }) {
  return voyage.readPosition(written, voyage.optionsSchema.parse(options), written.ships.length);
}

/** A cargo game with this ship to move, and a second one that idles in Odesa. */
export function cargoGame(ship: object, rest: object = {}, options: object = {}) {
  const idler = { at: dotOf('odesa'), mandatory: { card: IDLE_CARD } };
  return unwrap(read({ variant: 'cargo', ...options }, { ships: [ship, idler], ...rest }));
}

export function expedition(ship: object, rest: object = {}, options: object = {}) {
  const ships = [
    { card: 0, ...ship },
    { card: 1, at: dotOf('odesa') },
  ];
  return unwrap(read({ variant: 'expedition', ...options }, { ships, ...rest }));
}

/** Cards other than those of the worked example, and the one that the idle ship holds. */
export const [IDLE_CARD, ...SPARE_CARDS] = map.cargoes
  .map(({ number }) => number)
  .filter((number) => number !== 7 && number !== 11);

export const attempt = (position: VoyagePosition, action: VoyageAction) =>
  voyage.apply(position, action, seededChance(1));

export function refusalOf(position: VoyagePosition, action: VoyageAction) {
  const result = attempt(position, action);
  return result.ok ? 'accepted' : result.refusal.code;
}

/** Plays actions for the first ship. Whenever its turn ends, the next is its turn again. */
export function play(start: VoyagePosition, ...actions: VoyageAction[]) {
  let position = start;
  const events: Step<Voyage>['events'][number][] = [];
  for (const action of actions) {
    const step = unwrap(attempt(position, action));
    position = { ...step.position, turn: 0 };
    events.push(...step.events);
  }
  return { position, events, ship: position.ships[0], view: voyage.view(position, 0) };
}

/** The rolls and moves that take a ship from a dot to a port. */
export function sailingActions(from: string, port: string): VoyageAction[] {
  const way = map.way(from, dotOf(port));
  const actions: VoyageAction[] = [];
  while (way.length > 0) actions.push({ do: 'roll', die: 6 }, { do: 'sail', path: way.splice(0, 6) });
  return actions;
}

export function follow(from: string, path: readonly Heading[]) {
  return path.reduce<string | undefined>((dot, heading) => dot && map.dot(dot).next[heading], from);
}

/** A dot with open sea on every side, and no port within two dots. */
export const OPEN_SEA = map.dots.find(
  ({ id }) =>
    HEADINGS.every((heading) => follow(id, [heading, heading])) &&
    map.ports.every(({ dot }) => map.distance(id, dot) > 2),
).id;

/** A dot this far from a port, and not itself a port. */
export function offPort(port: string, dots: number) {
  return map.dots.find(({ id }) => map.distance(id, dotOf(port)) === dots && !map.portAt(id)).id;
}
