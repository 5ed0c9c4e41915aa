import { describe, expect, it } from 'vitest';
import { voyage } from '../../../src/games/voyage/index.js';
import { HEADINGS } from '../../../src/games/voyage/map/index.js';
import { opposite } from '../../../src/games/voyage/map/links.js';
import { moveToward } from '../../../src/games/voyage/navigation/best-move.js';
import {
  attempt,
  dotOf,
  expedition,
  follow,
  map,
  OPEN_SEA,
  offPort,
  play,
  refusalOf,
  sailingActions,
} from './sea.js';

const { ports } = map.expeditions[0];
const sail = (...path) => ({ do: 'sail', path });
const rolled = (at, die, wind?) => expedition({ at }, { roll: { die, wind } }, { wind: Boolean(wind) });

describe('free sailing', () => {
  it('uses the whole roll, and may turn at every dot', () => {
    const start = rolled(OPEN_SEA, 3);
    expect(play(start, sail('N', 'SE', 'E')).ship.at).toBe(follow(OPEN_SEA, ['N', 'SE', 'E']));
    expect(refusalOf(start, sail('N', 'S', 'N'))).toBe('accepted');
    expect(refusalOf(start, sail('N', 'S'))).toBe('voyage-path-short');
    expect(refusalOf(start, sail('N', 'S', 'N', 'S'))).toBe('voyage-path-long');
    expect(refusalOf(start, sail())).toBe('voyage-must-sail');
  });

  it('may stop short in any port, but may not stay in one', () => {
    const port = map.ports.find(({ id }) => !ports.includes(id));
    const from = offPort(port.id, 2);
    const { ship } = play(rolled(from, 5), sail(...map.way(from, port.dot)));
    expect(ship).toMatchObject({ at: port.dot, tokens: 0 });
    expect(refusalOf(rolled(port.dot, 5), sail())).toBe('voyage-must-sail');
  });

  it('names the step that runs onto land', () => {
    const { id, next } = map.dot(dotOf('odesa'));
    const heading = HEADINGS.find((name) => !next[name]);
    const out = HEADINGS.find((name) => next[name]);
    expect(attempt(rolled(id, 3), sail(out, opposite(out), heading))).toMatchObject({
      refusal: { code: 'voyage-aground', args: { step: 3, heading: { code: `voyage-heading-${heading}` } } },
    });
  });

  it('needs one roll before the move', () => {
    expect(refusalOf(expedition({ at: OPEN_SEA }), sail('N'))).toBe('voyage-roll-first');
    expect(refusalOf(rolled(OPEN_SEA, 1), { do: 'roll' })).toBe('voyage-rolled-already');
  });

  it('applies the wind by the first step only', () => {
    const start = rolled(OPEN_SEA, 3, 'N');
    expect(refusalOf(start, sail('S', 'N', 'N', 'S', 'N'))).toBe('accepted');
    expect(refusalOf(start, sail('S', 'N', 'N'))).toBe('voyage-path-short');
    expect(refusalOf(start, sail('E', 'W', 'N'))).toBe('accepted');
    expect(refusalOf(start, sail('N'))).toBe('accepted');
    expect(refusalOf(start, sail('N', 'S'))).toBe('voyage-path-long');
  });

  it('may stay only if the wind reduces the roll to 0 on an open heading', () => {
    expect(play(rolled(OPEN_SEA, 2, 'N'), sail()).events).toMatchObject([{ track: [OPEN_SEA], shift: -2 }]);
    expect(refusalOf(rolled(OPEN_SEA, 2, 'N'), sail('NE'))).toBe('voyage-path-becalmed');
    expect(refusalOf(rolled(OPEN_SEA, 3, 'N'), sail())).toBe('voyage-must-sail');
    const sheltered = map.dots.find(({ next }) => !next.N && !next.NE && !next.NW);
    expect(refusalOf(rolled(sheltered.id, 1, 'N'), sail())).toBe('voyage-must-sail');
  });
});

describe('sailing toward a port', () => {
  it('comes nearer by the whole roll, or arrives, from every port', () => {
    for (const [index, { dot }] of map.ports.entries()) {
      const port = map.ports[(index * 7 + 1) % map.ports.length];
      if (port.dot === dot) continue;
      const start = rolled(dot, 1 + (index % 6));
      const { ship } = play(start, sail(...moveToward(start, start.roll, port.id)));
      expect(map.distance(ship.at, port.dot)).toBe(Math.max(0, map.distance(dot, port.dot) - start.roll.die));
    }
  });

  it('stops at a port of the card when that costs nothing', () => {
    const cases = map.dots.flatMap(({ id }) =>
      ports.slice(1).flatMap((port) => {
        const onTheWay =
          map.distance(id, dotOf(port)) === 3 &&
          3 + map.distance(dotOf(port), dotOf(ports[0])) === map.distance(id, dotOf(ports[0]));
        const missed = onTheWay && follow(id, map.way(id, dotOf(ports[0])).slice(0, 3)) !== dotOf(port);
        return missed ? [rolled(id, 3)] : [];
      }),
    );
    const tokens = cases.map(
      (start) => play(start, sail(...moveToward(start, start.roll, ports[0]))).ship.tokens,
    );
    expect(new Set(tokens)).toEqual(new Set([1]));
  });

  it('sets out with the wind to reach a port that lies against it', () => {
    const port = map.ports.find(({ dot }) => follow(dot, ['S', 'S']));
    const start = rolled(follow(port.dot, ['S']), 1, 'N');
    expect(play(start, sail(...moveToward(start, start.roll, port.id))).ship.at).toBe(port.dot);
  });
});

describe('the expedition', () => {
  const [first, second] = ports;

  it('earns a token in the port where the move ends, only once', () => {
    const from = offPort(first, 2);
    const there = play(expedition({ at: from }), ...sailingActions(from, first));
    expect(there.events.at(-1)).toEqual({ type: 'visit', seat: 0, port: first, tokens: 1 });
    const out = map.way(dotOf(first), from)[0];
    const again = play(there.position, { do: 'roll', die: 2 }, sail(out, opposite(out)));
    expect(again.ship).toMatchObject({ at: dotOf(first), visited: [first], tokens: 1 });
  });

  it('does not count a port that the ship passes through', () => {
    const from = offPort(first, 1);
    const [heading] = map.way(from, dotOf(first));
    expect(play(rolled(from, 2), sail(heading, opposite(heading))).ship.tokens).toBe(0);
  });

  it('is won with all 14 tokens, or with those agreed', () => {
    const from = offPort(first, 1);
    const winner = (visited, options) =>
      play(expedition({ at: from, visited }, {}, options), ...sailingActions(from, first)).view.winner;
    expect(winner(ports.slice(1), {})).toBe(0);
    expect(winner(ports.slice(2), {})).toBeNull();
    expect(winner([second], { goal: 2 })).toBe(0);
  });

  it('has no cargo cards', () => {
    expect(voyage.legalActions(voyage.view(expedition({ at: OPEN_SEA }), 0))).toEqual([{ do: 'roll' }]);
  });
});
