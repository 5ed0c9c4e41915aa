// The set positions of `/cartagena learn`. Their texts name spaces of `TUNNEL`.
import {
  BOAT,
  CARDS_PER_SYMBOL,
  type Card,
  ENTRANCE,
  type Mode,
  ROW_LENGTH,
  SYMBOLS,
} from '../../src/games/cartagena/pieces.js';
import { landingAhead } from '../../src/games/cartagena/tunnel.js';
import type { Cartagena } from '../../src/games/cartagena/types.js';
import { at, range } from '../../src/lists.js';
import type { MessageId, PhraseArgs } from '../../src/result.js';
import type { Exercise } from '../any-game/game-module.js';
import { TUNNEL } from './lessons.js';

/** The learner's crew and hand come first, and the rival's second. */
function setPosition(pirates: number[][], hands: Card[][], mode: Mode = 'jamaica') {
  const held = (symbol: Card) => hands.flat().filter((card) => card === symbol).length;
  const rest = range(CARDS_PER_SYMBOL).flatMap((copy) =>
    SYMBOLS.filter((card) => copy + held(card) < CARDS_PER_SYMBOL),
  );
  const row = rest.splice(0, mode === 'tortuga' ? ROW_LENGTH : 0);
  const position = { tunnel: TUNNEL, pirates, hands, row, deck: rest, turn: 0 };
  return { options: { mode }, seats: pirates.length, position };
}

const pass = (code: MessageId, args?: PhraseArgs) => ({ passed: true, answer: { code, args } });
const fail = (code: MessageId, args?: PhraseArgs) => ({ passed: false, answer: { code, args } });

const IN_THE_CELL = [0, 0, 0, 0, 0, 0];
const RIVAL_HAND: Card[] = ['skull', 'dagger', 'bottle'];

const forward: Exercise<Cartagena> = {
  title: 'cartagena-learn-forward',
  task: 'cartagena-learn-forward-task',
  ...setPosition([IN_THE_CELL, IN_THE_CELL], [['key', 'hat', 'pistol'], RIVAL_HAND]),
  judge: ({ events: [event] }) =>
    event?.type === 'forward' ? pass('cartagena-learn-forward-done', { to: event.to }) : null,
};

const leap: Exercise<Cartagena> = {
  title: 'cartagena-learn-leap',
  task: 'cartagena-learn-leap-task',
  ...setPosition(
    [
      [0, 0, 0, 0, 3, 10],
      [0, 0, 0, 0, 7, 18],
    ],
    [['dagger', 'key'], RIVAL_HAND],
  ),
  judge({ events: [event] }) {
    if (event?.type !== 'forward') return fail('cartagena-learn-leap-back');
    const spaces = event.to - event.from;
    return event.card === 'key' && event.from === ENTRANCE
      ? pass('cartagena-learn-leap-done')
      : fail('cartagena-learn-leap-short', { spaces });
  },
};

const back: Exercise<Cartagena> = {
  title: 'cartagena-learn-back',
  task: 'cartagena-learn-back-task',
  ...setPosition(
    [
      [0, 0, 5, 9, 14, 20],
      [0, 0, 3, 13, 13, 18],
    ],
    [[], RIVAL_HAND],
  ),
  judge({ events: [event] }) {
    if (event?.type !== 'back') return null;
    return event.drew === 2
      ? pass('cartagena-learn-back-done')
      : fail('cartagena-learn-back-one', { to: event.to });
  },
};

const chain: Exercise<Cartagena> = {
  title: 'cartagena-learn-chain',
  task: 'cartagena-learn-chain-task',
  ...setPosition(
    [
      [0, 0, 0, 8, 8, 8],
      [0, 0, 5, 11, 16, 22],
    ],
    [['hat', 'hat', 'hat'], RIVAL_HAND],
  ),
  judge({ view, events, endsTurn }) {
    if (!at(view.pirates, 0).includes(ENTRANCE)) return pass('cartagena-learn-chain-done');
    if (events.some((event) => event.type !== 'forward' || event.from !== ENTRANCE))
      return fail('cartagena-learn-chain-other');
    return endsTurn ? fail('cartagena-learn-chain-early') : null;
  },
};

const rivalChain: Exercise<Cartagena> = {
  title: 'cartagena-learn-rival',
  task: 'cartagena-learn-rival-task',
  ...setPosition(
    [
      [3, 10, 18, 18, 18, BOAT],
      [0, 0, 0, 20, 25, 25],
    ],
    [['bottle'], ['key', 'key']],
    'tortuga',
  ),
  judge({ view }) {
    const to = landingAhead(view, ENTRANCE, 'key');
    const isRearLinkFree = to === TUNNEL.indexOf('key') + 1;
    return isRearLinkFree ? pass('cartagena-learn-rival-done') : fail('cartagena-learn-rival-open', { to });
  },
};

const boarding: Exercise<Cartagena> = {
  title: 'cartagena-learn-boat',
  task: 'cartagena-learn-boat-task',
  ...setPosition(
    [
      [27, 33, BOAT, BOAT, BOAT, BOAT],
      [21, 28, 30, BOAT, BOAT, BOAT],
    ],
    [['skull', 'bottle'], RIVAL_HAND],
  ),
  judge({ view, events, endsTurn }) {
    const last = events.at(-1);
    if (view.winner !== null) return pass('cartagena-learn-boat-done');
    if (last?.type === 'back') return fail('cartagena-learn-boat-back');
    if (last?.type === 'forward' && last.to !== BOAT)
      return fail('cartagena-learn-boat-short', { to: last.to });
    return endsTurn ? fail('cartagena-learn-boat-early') : null;
  },
};

export const exercises = [forward, leap, back, chain, rivalChain, boarding];
