import { at, range } from '../../lists.js';
import { type Chance, shuffled } from '../chance.js';
import type { Choice, Picks } from '../game.js';
import { loadMap } from './map/index.js';
import { rulesetOf, type VoyageOptions } from './options.js';
import { arriveAtPort, cardPorts } from './ports.js';
import type { VoyagePosition } from './position.js';
import { isRace, type Ruleset, type Ship, shipAt } from './view.js';

/** A `route` or a `card` is picked as its index, and a `port` as its id. */
export function choice(options: VoyageOptions, own: Picks, others: readonly Picks[]): Choice | null {
  const map = loadMap(options.map);
  const [first, second] = own;
  if (first !== undefined) {
    if (options.variant !== 'expedition' || second !== undefined) return null;
    return { kind: 'port', open: at(cardPorts(options.map), Number(first)), taken: [] };
  }
  if (options.variant === 'cargo') return { kind: 'port', open: map.ports.map(({ id }) => id), taken: [] };
  const taken = others.flatMap((picks) => picks.slice(0, 1));
  const values = range((isRace(options) ? map.routes : map.expeditions).length).map(String);
  return {
    kind: isRace(options) ? 'route' : 'card',
    open: values.filter((value) => !taken.includes(value)),
    taken,
  };
}

function startingShip(ruleset: Ruleset, picks: Picks, seat: number): Ship {
  const map = loadMap(ruleset.map);
  const first = at(picks, 0);
  if (ruleset.variant === 'cargo') return shipAt(map.port(first).dot);
  if (isRace(ruleset)) return { ...shipAt(at(at(map.routes, Number(first)).dots, 0)), route: Number(first) };
  return arriveAtPort(ruleset, { ...shipAt(map.port(at(picks, 1)).dot), card: Number(first) }, seat).ship;
}

export function setUp(options: VoyageOptions, picks: readonly Picks[], chance: Chance): VoyagePosition {
  const ruleset = rulesetOf(options);
  const cargoes = ruleset.variant === 'cargo' ? loadMap(ruleset.map).cargoes : [];
  return {
    is: 'position',
    ...ruleset,
    ships: picks.map((own, seat) => startingShip(ruleset, own, seat)),
    deck: shuffled(cargoes, chance).map(({ number }) => number),
    discards: [],
    turn: 0,
    drew: false,
    offer: null,
    roll: null,
  };
}
