import { describe, expect, it } from 'vitest';
import { voyage } from '../../../src/games/voyage/index.js';
import { WINDS, windShift } from '../../../src/games/voyage/wind.js';
import { unwrap } from '../../../src/result.js';
import { attempt, map, read, refusalOf } from './sea.js';

function race(variant, route, index) {
  const other = (route + 1) % 4;
  const ships = [
    { route, at: map.routes[route].dots.at(index) },
    { route: other, at: map.routes[other].dots[0] },
  ];
  return unwrap(read({ variant }, { ships, turn: 0 }));
}

/** A route and a place on it, far from the finish, where the first dot ahead lies on this heading. */
function placeHeading(heading) {
  for (const [route, { dots }] of map.routes.entries()) {
    const index = dots.slice(0, -9).findIndex((dot, at) => map.heading(dot, dots[at + 1]) === heading);
    if (index >= 0) return { route, index };
  }
  throw new Error(`No route ever heads ${heading}`);
}

function dotsMoved(heading, die, wind) {
  const { route, index } = placeHeading(heading);
  const { position } = unwrap(attempt(race('wind', route, index), { do: 'roll', die, wind }));
  return map.routes[route].dots.indexOf(position.ships[0].at) - index;
}

describe('the wind', () => {
  it.each([
    ['N', [-2, 0, 2, 0]],
    ['NE', [-2, -2, 2, 2]],
    ['E', [0, -2, 0, 2]],
    ['SE', [2, -2, -2, 2]],
    ['S', [2, 0, -2, 0]],
    ['SW', [2, 2, -2, -2]],
    ['W', [0, 2, 0, -2]],
    ['NW', [-2, 2, 2, -2]],
  ])('on heading %s, from N, E, S and W, adds %j', (heading, shifts) => {
    expect(WINDS.map((wind) => windShift(heading, wind))).toEqual(shifts);
  });

  it('heading south: N is the tailwind, S the headwind, W and E are side winds', () => {
    expect(['N', 'S', 'W', 'E'].map((wind) => dotsMoved('S', 4, wind))).toEqual([6, 2, 4, 4]);
  });

  it('heading south-east: N and W are tailwinds, S and E headwinds', () => {
    expect(['N', 'W', 'S', 'E'].map((wind) => dotsMoved('SE', 4, wind))).toEqual([6, 6, 2, 2]);
  });

  it('leaves the ship where it is at zero or less', () => {
    expect([1, 2, 3].map((die) => dotsMoved('S', die, 'S'))).toEqual([0, 0, 1]);
  });

  it('is spun and recorded when a record leaves it out', () => {
    const { action } = unwrap(attempt(race('wind', 0, 0), { do: 'roll', die: 3 }));
    expect(action).toEqual({ do: 'roll', die: 3, wind: expect.stringMatching(/^[NESW]$/) });
  });
});

describe('the race', () => {
  it('moves the roll along the route, and that is the whole turn', () => {
    const step = unwrap(attempt(race('race', 2, 3), { do: 'roll', die: 4 }));
    const { dots } = map.routes[2];
    expect(step).toMatchObject({ endsTurn: true, action: { do: 'roll', die: 4 }, position: { turn: 1 } });
    expect(step.events).toEqual([
      { type: 'sail', seat: 0, die: 4, shift: 0, track: dots.slice(3, 8), left: dots.length - 8 },
    ]);
  });

  it('is won without an exact roll, and then nothing can follow', () => {
    const { position } = unwrap(attempt(race('race', 0, -3), { do: 'roll', die: 6 }));
    const view = voyage.view(position, null);
    expect(position.ships[0].at).toBe(map.port('gdansk').dot);
    expect([view.winner, voyage.places(view), voyage.legalActions(view)]).toEqual([0, [1, 2], []]);
    expect(refusalOf(position, { do: 'roll' })).toBe('game-already-won');
  });

  it('is not won a dot short', () => {
    const { position } = unwrap(attempt(race('race', 0, -3), { do: 'roll', die: 1 }));
    expect(voyage.view(position, null).winner).toBeNull();
  });

  it.each([
    [{ do: 'sail', path: ['S'] }, 'voyage-no-steering'],
    [{ do: 'draw' }, 'voyage-no-cargo-here'],
    [{ do: 'accept' }, 'voyage-no-cargo-here'],
    [{ do: 'roll', die: 2, wind: 'N' }, 'voyage-needless-wind'],
  ])('refuses %j', (action, code) => {
    expect(refusalOf(race('race', 0, 0), action)).toBe(code);
  });
});
