import { describe, expect, test } from 'vitest';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { seededChance } from '../../../src/games/chance.js';
import { back, end, forward, play, position } from './positions.js';

// Moving back from 8 draws two cards, and from 4 one.
const pirates = [
  [4, 8],
  [2, 6, 6],
];
const jamaica = (layout) => position({ pirates, ...layout });
const tortuga = (layout) => position({ mode: 'tortuga', pirates, ...layout });

describe('the deck', () => {
  test('shows the cards drawn only to the mover', () => {
    const step = play(jamaica({ deck: ['hat', 'key'] }), back(8));
    expect(step.events[0]).not.toHaveProperty('cards');
    expect(step).toMatchObject({ privateEvents: [{ cards: ['hat', 'key'] }], reveals: true });
  });

  test('is not reshuffled when its last card is taken', () => {
    const step = play(jamaica({ deck: ['hat', 'key'], rest: 'discards' }), back(8));
    expect(step.action).toEqual(back(8));
    expect([step.position.deck.length, step.position.discards.length]).toEqual([0, 100]);
  });

  test('is reshuffled in the middle of a draw, and the action records the new order', () => {
    const { action, position: after } = play(jamaica({ deck: ['hat'], rest: 'discards' }), back(8));
    expect(action.shuffle).toHaveLength(101);
    expect(after).toMatchObject({
      hands: [['hat', action.shuffle[0]], []],
      deck: action.shuffle.slice(1),
      discards: [],
    });
  });

  test('takes a written shuffle as it is', () => {
    const start = jamaica({ discards: ['hat', 'key', 'skull'], rest: 'hand' });
    const step = play(start, { ...back(8), shuffle: ['skull', 'hat', 'key'] });
    expect([step.position.hands[0], step.position.deck]).toEqual([['skull', 'hat'], ['key']]);
  });

  test.each([
    ['of other cards', { discards: ['hat', 'key'], rest: 'hand' }, ['hat', 'hat'], 'record-bad-shuffle'],
    ['that is short', { discards: ['hat', 'key'], rest: 'hand' }, [], 'record-bad-shuffle'],
    ['that is not due', { discards: ['hat'] }, ['hat'], 'record-needless-shuffle'],
  ])('refuses a written shuffle %s', (_, layout, shuffle, code) => {
    const result = cartagena.apply(jamaica(layout), { ...back(8), shuffle }, seededChance(1));
    expect(result).toMatchObject({ ok: false, refusal: { code } });
  });

  test('gives what there is when the discards are empty too', () => {
    expect(play(jamaica({ deck: ['hat'], rest: 'hand' }), back(8)).events).toMatchObject([{ drew: 1 }]);
    expect(play(jamaica({ rest: 'hand' }), back(8))).toMatchObject({
      events: [{ to: 6, drew: 0 }],
      reveals: false,
    });
  });

  test('gives back a card played earlier in the turn, if it is the only one', () => {
    const step = play(jamaica({ hands: [['hat']], rest: 'hand' }), forward('hat', 0), back(8));
    expect(step.position.hands[0]).toEqual(['hat']);
  });

  test('is reshuffled for a pass, and a pass with nothing to draw still ends the turn', () => {
    expect(play(position({ discards: ['key'], rest: 'hand' }), end).action).toEqual({
      do: 'end',
      shuffle: ['key'],
    });
    expect(play(position({ rest: 'hand' }), end)).toMatchObject({
      events: [{ drew: 0 }],
      position: { turn: 1 },
    });
  });
});

describe('the row', () => {
  test('is drawn from its arrow in the open, and not refilled', () => {
    const step = play(tortuga({ row: ['hat', 'key', 'skull'] }), back(8));
    expect(step).toMatchObject({
      events: [{ cards: ['hat', 'key'] }],
      position: { row: ['skull'] },
      reveals: false,
    });
  });

  test('is laid again as soon as its last card is taken', () => {
    const start = tortuga({ row: ['hat'] });
    expect(play(start, back(4))).toMatchObject({ position: { row: start.deck.slice(0, 12) }, reveals: true });
  });

  test('is laid again in the middle of a two-card draw', () => {
    const start = tortuga({ row: ['hat'], deck: ['pistol'] });
    const step = play(start, back(8));
    expect(step.position).toMatchObject({ hands: [['hat', 'pistol'], []], row: start.deck.slice(1, 12) });
  });

  test('takes the rest of the deck before the reshuffled discards', () => {
    const step = play(tortuga({ row: ['hat'], deck: ['key', 'pistol'], rest: 'discards' }), back(4));
    expect(step.position.row).toEqual(['key', 'pistol', ...step.action.shuffle.slice(0, 10)]);
  });

  test('causes no reshuffle when the deck has exactly twelve', () => {
    const step = play(tortuga({ row: ['hat'], deck: Array(12).fill('key'), rest: 'discards' }), back(4));
    expect([step.action, step.position.deck]).toEqual([back(4), []]);
  });

  test('is short when the cards run out', () => {
    const step = play(tortuga({ row: ['hat'], deck: ['key'], discards: ['skull'], rest: 'hand' }), back(4));
    expect(step.position).toMatchObject({ row: ['key', 'skull'], deck: [], discards: [] });
  });

  test('once empty, stays so until a card is needed', () => {
    const start = tortuga({ hands: [['hat', 'hat']], rest: 'hand' });
    const twoHats = [forward('hat', 8), forward('hat', 11)];
    expect(play(start, ...twoHats, end).position.row).toEqual([]);
    expect(play(start, ...twoHats, back(4))).toMatchObject({ position: { row: ['hat'] }, reveals: true });
  });

  test('gives its next card to a pass', () => {
    const step = play(position({ mode: 'tortuga', row: ['hat', 'key'] }), end);
    expect(step).toMatchObject({ events: [{ type: 'pass', cards: ['hat'] }], position: { row: ['key'] } });
  });
});
