import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededChance } from '../../../src/games/chance.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { stopsOf } from '../../../src/games/voyage/navigation/stops.js';
import { cargoGame, dotOf, expedition, map, play } from './sea.js';

const stopsIn = (position, plan = []) => stopsOf(voyage.view(position, 0, plan), 0);
const portsIn = (position, plan = []) => stopsIn(position, plan).map(({ port }) => port);
const BOTH = { at: dotOf('cape-town'), mandatory: { card: 7 }, optional: { card: 11 } };
const [START, ...OTHERS] = map.expeditions[0].ports;
const explorer = (options = {}, rest = {}) =>
  expedition({ at: dotOf(START), visited: [START] }, rest, options);

it('lists the worked example’s stops in the planned order', () => {
  expect(stopsIn(cargoGame(BOTH), ['11'])).toEqual([
    { number: 1, port: 'singapore', task: 'load', cargo: 'optional' },
    { number: 2, port: 'hamburg', task: 'unload', cargo: 'optional' },
    { number: 3, port: 'tromso', task: 'load', cargo: 'mandatory' },
    { number: 4, port: 'maputo', task: 'unload', cargo: 'mandatory' },
  ]);
  expect(portsIn(cargoGame(BOTH), ['7'])).toEqual(['tromso', 'maputo', 'singapore', 'hamburg']);
});

it.each([
  ['jakarta', 'singapore'],
  ['hamburg', 'tromso'],
])('with no plan, a ship in %s fetches the nearer cargo, in %s', (from, first) => {
  expect(portsIn(cargoGame({ ...BOTH, at: dotOf(from) }))[0]).toBe(first);
});

it('ends at the delivery that wins', () => {
  expect(portsIn(cargoGame({ ...BOTH, tokens: 8, mandatoryDelivered: 4 }), ['7'])).toEqual([
    'tromso',
    'maputo',
  ]);
});

it('takes the planned ports first, and then always the nearest, as far as the goal', () => {
  const property = fc.property(fc.shuffledSubarray(OTHERS), fc.integer({ min: 2, max: 14 }), (plan, goal) => {
    const ports = portsIn(explorer({ goal }), [START, ...plan]);
    expect(new Set(ports).size).toBe(goal - 1);
    expect(ports.slice(0, plan.length)).toEqual(plan.slice(0, goal - 1));
    for (let index = plan.length; index < ports.length; index++) {
      const away = (port) => map.distance(dotOf(ports[index - 1] ?? START), dotOf(port));
      const left = OTHERS.filter((port) => !ports.slice(0, index).includes(port));
      expect(away(ports[index])).toBe(Math.min(...left.map(away)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('shows others no stops while the ship has a choice', () => {
  for (const seat of [null, 1]) {
    expect(stopsOf(voyage.view(explorer(), seat), 0)).toEqual([]);
    expect(stopsOf(voyage.view(cargoGame(BOTH), seat), 0)).toEqual([]);
    expect(stopsOf(voyage.view(cargoGame({ ...BOTH, optional: null }), seat), 0)).toHaveLength(2);
  }
});

it('is followed for a player whose time has run out, but not by a hint', () => {
  const position = explorer({}, { roll: { die: 3 } });
  const farthest = OTHERS.at(-1);
  const moveBy = (level, plan) => voyage.plan(voyage.view(position, 0, plan), level, seededChance(1))[0];
  const left = map.distance(play(position, moveBy('normal', [farthest])).ship.at, dotOf(farthest));
  expect(left).toBe(map.distance(dotOf(START), dotOf(farthest)) - 3);
  expect(moveBy('normal', [farthest])).not.toEqual(moveBy('normal', []));
  expect(moveBy('hard', [farthest])).toEqual(moveBy('hard', []));
});
