import { describe, expect, it } from 'vitest';
import { voyage } from '../../../src/games/voyage/index.js';
import { shortestDetour } from '../../../src/games/voyage/navigation/detour.js';
import { unwrap } from '../../../src/result.js';
import {
  attempt,
  cargoGame,
  dotOf,
  IDLE_CARD,
  map,
  OPEN_SEA,
  offPort,
  play,
  refusalOf,
  SPARE_CARDS,
  sailingActions,
} from './sea.js';

const [spare, other] = SPARE_CARDS;
const DRAW = { do: 'draw' };
const held = (card, loaded = false) => ({ card, loaded });
const cards = map.cargoes.filter(({ number }) => number !== IDLE_CARD);
const pairOf = (fits) =>
  cards.flatMap((one) => cards.filter((two) => one !== two && fits(one, two)).map((two) => [one, two]))[0];

it('plays the worked example', () => {
  const start = cargoGame({ at: dotOf('cape-town') }, { deck: [7, 11, spare, other] });
  expect(map.cargo(7)).toMatchObject({
    from: 'tromso',
    to: 'maputo',
    goods: expect.stringMatching(/electric generators/i),
  });
  expect(map.cargo(11)).toMatchObject({
    from: 'singapore',
    to: 'hamburg',
    goods: expect.stringMatching(/chemicals/i),
  });

  let now = play(start, DRAW, ...sailingActions(dotOf('cape-town'), 'singapore').slice(0, 2));
  expect(now.ship.mandatory).toEqual(held(7));
  now = play(now.position, DRAW, { do: 'accept' }, ...sailingActions(now.ship.at, 'singapore'));
  expect(now.ship.optional).toEqual(held(11, true));

  const toHamburg = sailingActions(now.ship.at, 'hamburg');
  while (toHamburg.length > 0) {
    expect(refusalOf(now.position, DRAW)).toBe('voyage-hold-full');
    now = play(now.position, ...toHamburg.splice(0, 2));
  }
  expect(now.ship).toMatchObject({ tokens: 1, optional: null, mandatoryDelivered: 0 });

  now = play(now.position, DRAW, { do: 'refuse' }, ...sailingActions(now.ship.at, 'tromso'));
  expect(now.ship.mandatory).toEqual(held(7, true));
  now = play(now.position, ...sailingActions(now.ship.at, 'maputo'));
  expect(now.ship).toMatchObject({ tokens: 3, mandatory: null, mandatoryDelivered: 1 });
  expect(now.position.discards).toEqual([11, spare, 7]);

  expect(voyage.forcedAction(now.view)).toEqual(DRAW);
  expect(play(now.position, DRAW).ship.mandatory.card).toBe(other);
});

describe('drawing', () => {
  const laden = { at: OPEN_SEA, mandatory: held(7) };

  it('is forced, before the roll, while there is no mandatory cargo', () => {
    const start = cargoGame({ at: OPEN_SEA }, { deck: [7, 11] });
    expect(refusalOf(start, { do: 'roll' })).toBe('voyage-draw-first');
    const { position, view } = play(start, DRAW);
    expect([refusalOf(position, DRAW), voyage.forcedAction(view)]).toEqual(['voyage-drew-already', null]);
  });

  it('comes once a turn, before the roll, and is answered first', () => {
    const start = cargoGame(laden, { deck: [11, spare] });
    expect(refusalOf(start, { do: 'accept' })).toBe('voyage-no-offer');
    expect(refusalOf(play(start, { do: 'roll' }).position, DRAW)).toBe('voyage-draw-too-late');
    const offered = play(start, DRAW).position;
    for (const action of [DRAW, { do: 'roll' }, { do: 'sail', path: [] }]) {
      expect(refusalOf(offered, action)).toBe('voyage-answer-first');
    }
    expect(refusalOf(play(offered, { do: 'refuse' }).position, DRAW)).toBe('voyage-drew-already');
  });

  it('brings no offer while an optional cargo is accepted', () => {
    expect(refusalOf(cargoGame({ ...laden, optional: held(11) }, { deck: [spare] }), DRAW)).toBe(
      'voyage-one-optional',
    );
  });

  it('of a new mandatory cargo waits for an optional one aboard, but not for one ashore', () => {
    const forced = (loaded) =>
      voyage.forcedAction(
        voyage.view(cargoGame({ at: OPEN_SEA, optional: held(11, loaded) }, { deck: [7] }), 0),
      );
    expect([forced(true), forced(false)]).toEqual([null, DRAW]);
  });

  it('shuffles the discards when a card is needed and the deck is empty, and no sooner', () => {
    const last = unwrap(attempt(cargoGame(laden, { deck: [11], discards: [spare, other] }), DRAW));
    expect([last.action, last.position.discards]).toEqual([DRAW, [spare, other]]);

    const empty = cargoGame(laden, { deck: [], discards: [11, spare, other] });
    const { action, position } = unwrap(attempt(empty, DRAW));
    expect(action.shuffle).toEqual([position.offer, ...position.deck]);
    expect(action.shuffle.toSorted()).toEqual([11, spare, other].toSorted());
    expect(play(empty, { do: 'draw', shuffle: [other, 11, spare] }).position).toMatchObject({
      offer: other,
      deck: [11, spare],
      discards: [],
    });
    expect(refusalOf(empty, { do: 'draw', shuffle: [11, spare] })).toBe('record-bad-shuffle');
    expect(refusalOf(cargoGame(laden, { deck: [11] }), { do: 'draw', shuffle: [] })).toBe(
      'record-needless-shuffle',
    );
  });

  it('does not stall a record whose short deck is used up', () => {
    const start = cargoGame({ at: OPEN_SEA });
    expect([refusalOf(start, DRAW), refusalOf(start, { do: 'roll' })]).toEqual([
      'voyage-no-cards',
      'accepted',
    ]);
  });

  it('cannot be undone, but an answer can', () => {
    const drawn = unwrap(attempt(cargoGame(laden, { deck: [11] }), DRAW));
    expect([drawn.reveals, unwrap(attempt(drawn.position, { do: 'accept' })).reveals]).toEqual([true, false]);
  });
});

describe('the hold', () => {
  const arrive = (ship, port, options = {}) => {
    const from = offPort(port, 1);
    return play(cargoGame({ at: from, ...ship }, {}, options), ...sailingActions(from, port));
  };

  it('is loaded at once by a ship that is in the port when it takes the card', () => {
    expect(play(cargoGame({ at: dotOf('tromso') }, { deck: [7] }), DRAW).ship.mandatory).toEqual(
      held(7, true),
    );
    const offered = play(cargoGame({ at: dotOf('singapore'), mandatory: held(7) }, { deck: [11] }), DRAW);
    expect(play(offered.position, { do: 'accept' }).ship.optional).toEqual(held(11, true));
  });

  it('takes one cargo at a time', () => {
    expect(arrive({ mandatory: held(7, true), optional: held(11) }, 'singapore').ship.optional).toEqual(
      held(11),
    );
  });

  it('takes the mandatory cargo first', () => {
    const [one, two] = pairOf((left, right) => left.from === right.from);
    const { ship } = arrive({ mandatory: held(two.number), optional: held(one.number) }, one.from);
    expect([ship.mandatory.loaded, ship.optional.loaded]).toEqual([true, false]);
  });

  it('is unloaded and then loaded in one visit', () => {
    const [one, two] = pairOf((left, right) => left.to === right.from);
    const { events } = arrive({ optional: held(one.number, true), mandatory: held(two.number) }, one.to);
    expect(events.slice(-2)).toEqual([
      { type: 'unload', seat: 0, card: one.number, earned: 1 },
      { type: 'load', seat: 0, card: two.number },
    ]);
  });

  it('delivers nothing that was not loaded', () => {
    expect(arrive({ mandatory: held(7) }, 'maputo').ship).toMatchObject({ tokens: 0, mandatory: held(7) });
  });

  it.each([
    [undefined, 9, 2, 0],
    [undefined, 8, 2, null],
    [undefined, 12, 1, null],
    [4, 3, 1, null],
    [3, 2, 1, 0],
    [1, 0, 0, null],
  ])(
    'with goal %s, one more token after %i and %i mandatory cargoes makes the winner %s',
    (goal, tokens, mandatoryDelivered, winner) => {
      const ship = { optional: held(11, true), tokens, mandatoryDelivered };
      expect(arrive(ship, 'hamburg', { goal }).view.winner).toBe(winner);
    },
  );
});

it('places the winner above a ship with more tokens', () => {
  const start = cargoGame({ at: OPEN_SEA, tokens: 10, mandatoryDelivered: 2 });
  const ships = start.ships.with(1, { ...start.ships[1], tokens: 12, mandatoryDelivered: 1 });
  expect(voyage.places(voyage.view({ ...start, ships }, null))).toEqual([1, 2]);
});

it('measures a detour as the extra dots of the better order of delivery', () => {
  const length = (...ports) =>
    ports.slice(1).reduce((sum, port, index) => sum + map.distance(dotOf(ports[index]), dotOf(port)), 0);
  for (const port of ['cape-town', 'odesa', 'hamburg']) {
    const start = cargoGame({ at: dotOf(port), mandatory: held(7) });
    const both = Math.min(
      length(port, 'singapore', 'hamburg', 'tromso', 'maputo'),
      length(port, 'tromso', 'maputo', 'singapore', 'hamburg'),
    );
    expect(shortestDetour(start, start.ships[0], 11).dots).toBe(both - length(port, 'tromso', 'maputo'));
  }
});
