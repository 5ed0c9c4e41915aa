import { expect, it } from 'vitest';
import { nextPort } from '../../../src/games/voyage/computer/next-port.js';
import { stopsOf } from '../../../src/games/voyage/navigation/stops.js';
import { cargoGame, dotOf, expedition, map } from './sea.js';

const stopsIn = (position) => stopsOf(position, position.ships[0]);
const BOTH = { at: dotOf('cape-town'), mandatory: { card: 7 }, optional: { card: 11 } };

it('lists the worked example’s stops in order', () => {
  expect(stopsIn(cargoGame(BOTH))).toEqual([
    { number: 1, port: 'singapore', task: 'load', cargo: 'optional' },
    { number: 2, port: 'hamburg', task: 'unload', cargo: 'optional' },
    { number: 3, port: 'tromso', task: 'load', cargo: 'mandatory' },
    { number: 4, port: 'maputo', task: 'unload', cargo: 'mandatory' },
  ]);
});

it('ends at the delivery that wins', () => {
  const stops = stopsIn(cargoGame({ ...BOTH, tokens: 8, mandatoryDelivered: 4 }));
  expect(stops.map(({ port }) => port)).toEqual(['tromso', 'maputo']);
});

it.each([14, 5])('tours a card as far as a goal of %i, starting where standing orders would', (goal) => {
  const [first, ...rest] = map.expeditions[0].ports;
  const position = expedition({ at: dotOf(first), visited: [first] }, {}, { goal });
  const ports = stopsIn(position).map(({ port }) => port);
  expect(new Set(ports).size).toBe(goal - 1);
  expect(rest).toEqual(expect.arrayContaining(ports));
  expect(ports[0]).toBe(nextPort(position, position.ships[0]));
});
