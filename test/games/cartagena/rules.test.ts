import { describe, expect, test } from 'vitest';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { SYMBOLS } from '../../../src/games/cartagena/pieces.js';
import { SEGMENTS } from '../../../src/games/cartagena/set-up.js';
import { seededChance } from '../../../src/games/chance.js';
import { chunks, range } from '../../../src/lists.js';
import { back, end, forward, moverView, play, position, tunnelWith } from './positions.js';

function refusalOf(start, action) {
  const result = cartagena.apply(start, action, seededChance(1));
  return result.ok ? null : result.refusal.code;
}

describe('the worked examples', () => {
  test('a skull carries a pirate from 9 past the taken skulls on 12 and 17 to 23', () => {
    const start = position({
      tunnel: tunnelWith({ skull: [3, 12, 17, 23, 28, 33] }),
      pirates: [[9, 17], [12]],
      hands: [['skull']],
    });
    const step = play(start, forward('skull', 9));
    expect(step.events).toEqual([{ type: 'forward', seat: 0, card: 'skull', from: 9, to: 23 }]);
    expect(step.position).toMatchObject({ hands: [[], []], discards: ['skull'] });
  });

  test('a pirate on 8 moves back over empty 7 to the two on 6, and draws two', () => {
    const step = play(position({ pirates: [[8], [6, 6]], deck: ['hat', 'key'] }), back(8));
    expect(step.events).toEqual([{ type: 'back', seat: 0, from: 8, to: 6, drew: 2 }]);
    expect(step.position.hands[0]).toEqual(['hat', 'key']);
  });

  const blue = position({
    mode: 'tortuga',
    tunnel: tunnelWith({ dagger: [6, 7, 15, 24], bottle: [2, 18, 20, 27, 33] }),
    pirates: [
      [0, 6, 6, 17, 18, 37],
      [12, 17, 17, 20, 27, 33],
    ],
    hands: [['dagger', 'dagger', 'dagger', 'dagger', 'bottle']],
    row: ['key', 'hat', 'skull', 'pistol', 'key', 'hat'],
  });

  test.each([
    {
      name: 'three daggers',
      actions: [forward('dagger', 0), forward('dagger', 6), forward('dagger', 6)],
      events: [{ to: 7 }, { to: 15 }, { to: 24 }],
      cards: 2,
    },
    {
      name: 'three moves back',
      actions: [back(17), back(18), back(17)],
      events: [
        { to: 12, cards: ['key'] },
        { to: 17, cards: ['hat', 'skull'] },
        { to: 12, cards: ['pistol', 'key'] },
      ],
      cards: 10,
    },
    {
      name: 'the bottle, a move back and a dagger',
      actions: [forward('bottle', 17), back(18), forward('dagger', 0)],
      events: [{ to: 37 }, { to: 17, drew: 2 }, { to: 7 }],
      cards: 5,
    },
  ])("Blue's turn in Tortuga: $name", ({ actions, events, cards }) => {
    const step = play(blue, ...actions);
    expect(step).toMatchObject({ events, endsTurn: true, position: { turn: 1 } });
    expect(step.position.hands[0]).toHaveLength(cards);
  });
});

describe('setting up', () => {
  const deal = (mode, seats, seed) => cartagena.setUp({ mode }, Array(seats).fill([]), seededChance(seed));

  test('each of the twelve sides shows every symbol once, in an order of its own', () => {
    expect(new Set(SEGMENTS.flat()).size).toBe(12);
    for (const side of SEGMENTS.flat()) expect([...side].sort().join('')).toBe('012345');
  });

  test('a tunnel lays each segment once, and any side can come first', () => {
    const tunnels = range(200).map((seed) =>
      chunks(deal('jamaica', 2, seed).tunnel, 6).map((side) =>
        side.map((card) => SYMBOLS.indexOf(card)).join(''),
      ),
    );
    for (const sides of tunnels) {
      expect(sides.map((side) => SEGMENTS.findIndex((pair) => pair.includes(side))).sort()).toEqual(range(6));
    }
    expect(new Set(tunnels.map(([first]) => first)).size).toBe(12);
  });

  test.each([
    ['jamaica', 2, 0, 90],
    ['tortuga', 5, 12, 60],
  ])('%s for %i deals six cards each, a row of %i and a deck of %i', (mode, seats, row, deck) => {
    const start = deal(mode, seats, 1);
    expect(start.hands.map((hand) => hand.length)).toEqual(Array(seats).fill(6));
    expect(start.pirates).toEqual(Array(seats).fill([0, 0, 0, 0, 0, 0]));
    expect([start.row.length, start.deck.length]).toEqual([row, deck]);
  });
});

describe('moving back', () => {
  test.each([
    ['passes over a space with three', [[10], [9, 9, 9, 4]], { to: 4, drew: 1 }],
    ['may not pass one pirate to reach two', [[10], [8, 7, 7]], { to: 8, drew: 1 }],
    ['counts your own pirates', [[10, 5, 5], []], { to: 5, drew: 2 }],
  ])('%s', (_, pirates, event) => {
    expect(play(position({ pirates }), back(10)).events).toMatchObject([event]);
  });

  test('is allowed out of the boat', () => {
    expect(play(position({ pirates: [[37], [30]] }), back(37)).events).toMatchObject([{ from: 37, to: 30 }]);
  });

  test('never ends at the entrance, even with one or two pirates there', () => {
    const start = position({ pirates: [[3, 9, 9, 37, 37], Array(6).fill(37).with(0, 20)] });
    expect(refusalOf(start, back(3))).toBe('cartagena-nowhere-back');
    expect(refusalOf(start, back(0))).toBe('cartagena-nowhere-back');
  });

  test('draws a card that may be played in the same turn', () => {
    const step = play(position({ pirates: [[8], [6]], deck: ['hat'] }), back(8), forward('hat', 6));
    expect(step.position.pirates[0]).toEqual([0, 0, 0, 0, 0, 11]);
  });

  test('has no hand limit, and the size of a hand is public', () => {
    const hand = [...Array(17).fill('key'), ...Array(17).fill('hat')];
    const step = play(position({ pirates: [[8], [6, 6]], hands: [hand] }), back(8));
    expect(cartagena.view(step.position, null)).toMatchObject({ handSizes: [36, 0], hands: [null, null] });
  });
});

describe('a turn', () => {
  const start = position({ pirates: [[], [], []], hands: [['key', 'key', 'key', 'key'], [], ['hat']] });
  const key = forward('key', 0);

  test('ends by itself after the third action, and not before', () => {
    expect(play(start, key, key)).toMatchObject({ endsTurn: false, position: { turn: 0, actionsTaken: 2 } });
    expect(play(start, key, key, key)).toMatchObject({
      endsTurn: true,
      position: { turn: 1, actionsTaken: 0 },
    });
  });

  test('may be ended after one action, which draws nothing', () => {
    expect(play(start, key, end)).toMatchObject({ endsTurn: true, position: { turn: 1, deck: start.deck } });
  });

  test('goes from the last seat to the first', () => {
    expect(play({ ...start, turn: 2 }, forward('hat', 0), end).position.turn).toBe(0);
  });

  test('with no legal action is a pass, which draws one card', () => {
    const stuck = position({ pirates: [[4], [9]], deck: ['hat'] });
    expect(cartagena.legalActions(moverView(stuck))).toEqual([end]);
    expect(play(stuck, end)).toMatchObject({
      events: [{ type: 'pass', seat: 0, drew: 1 }],
      position: { turn: 1, hands: [['hat'], []] },
    });
  });

  test('is no pass when the actions run out in the middle of it', () => {
    expect(play(position({ hands: [['key']] }), key, end).position.hands[0]).toEqual([]);
  });

  test.each([
    ['a pass with a card in hand', { hands: [['key']] }, end, 'cartagena-must-act'],
    ['a pass with a move back open', { pirates: [[9], [4]] }, end, 'cartagena-must-act'],
    ['a card not held', { hands: [['hat']] }, key, 'cartagena-no-card'],
    ["a rival's pirate", { pirates: [[], [4]], hands: [['key']] }, forward('key', 4), 'cartagena-no-pirate'],
    ['a space off the board', {}, back(-1), 'cartagena-no-pirate'],
    [
      'forward from the boat',
      { pirates: [[37], []], hands: [['key']] },
      forward('key', 37),
      'cartagena-already-aboard',
    ],
  ])('refuses %s', (_, layout, action, code) => {
    expect(refusalOf(position(layout), action)).toBe(code);
  });
});

test('the sixth pirate aboard wins at once, and nothing may follow', () => {
  const start = position({
    pirates: [
      [37, 37],
      [34, 37, 37, 37, 37, 37],
      [36, 36, 36, 35, 35, 35],
      [37, 37],
    ],
    hands: [['key'], ['key', 'key']],
    turn: 1,
  });
  const step = play(start, forward('key', 34));
  const view = moverView(step.position);
  expect([step.endsTurn, view.winner, cartagena.legalActions(view)]).toEqual([true, 1, []]);
  expect(cartagena.places(view)).toEqual([2, 1, 4, 2]);
  expect(refusalOf(step.position, back(37))).toBe('game-already-won');
});
