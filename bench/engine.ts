// Cartagena actions per second of CPU: the same recorded games through our engine and boardgame.io's client.
import { deepStrictEqual } from 'node:assert';
import { cartagena } from '../src/games/cartagena/index.js';
import { MODES } from '../src/games/cartagena/pieces.js';
import type { CartagenaPosition } from '../src/games/cartagena/position.js';
import { seededChance } from '../src/games/chance.js';
import { playGame, strategyOf } from '../src/games/simulate.js';
import { at, range } from '../src/lists.js';
import { unwrap } from '../src/result.js';
import { clientAt, positionOf } from './boardgame-io-game.js';
import { cpuTime } from './figures.js';

const TARGET = 50;
const ROUNDS = 5;
/** Our side is repeated, so that both sides run for about the same time. */
const REPEATS = 50;

const games = range(40).map((seed) => {
  const players = range(2 + (seed % 4)).map(() => strategyOf(cartagena, 'easy'));
  const { start, steps } = playGame(cartagena, { mode: at(MODES, (seed >> 2) % 2) }, players, seed);
  // If every position were kept, V8 would allocate positions as long-lived objects. In the bot they are not.
  return { start, moves: steps.map(({ action }) => action), end: at(steps, steps.length - 1).position };
});
const actions = games.reduce((sum, { moves }) => sum + moves.length, 0);

function checkEnds(ends: readonly CartagenaPosition[]): void {
  const cards = ({ pirates, hands, row, deck, discards }: CartagenaPosition) => [
    pirates,
    hands,
    row,
    deck,
    discards,
  ];
  deepStrictEqual(
    ends.map(cards),
    games.map(({ end }) => cards(end)),
  );
}

function replayOurs({ start, moves }: (typeof games)[number]): CartagenaPosition {
  const chance = seededChance(1);
  let position = start;
  for (const action of moves) position = unwrap(cartagena.apply(position, action, chance)).position;
  return position;
}

function ours(): number {
  const began = cpuTime();
  for (let repeat = 1; repeat < REPEATS; repeat++) for (const game of games) replayOurs(game);
  const ends = games.map(replayOurs);
  const spent = cpuTime() - began;
  checkEnds(ends);
  return (1000 * actions * REPEATS) / spent;
}

function theirs(): number {
  const clients = games.map(({ start }) => clientAt(start, 1));
  const began = cpuTime();
  for (const [index, { moves }] of games.entries()) {
    for (const action of moves) at(clients, index).moves[action.do](action);
  }
  const spent = cpuTime() - began;
  checkEnds(clients.map((client) => positionOf(client.getState().G, client.getState().ctx)));
  for (const client of clients) client.stop();
  return (1000 * actions) / spent;
}

const rounds = range(ROUNDS).map(() => ({ ours: ours(), theirs: theirs() }));
const median = (side: 'ours' | 'theirs') =>
  at(
    rounds.map((round) => round[side]).sort((left, right) => left - right),
    ROUNDS >> 1,
  );
const rate = (side: 'ours' | 'theirs') => `${Math.round(median(side)).toLocaleString('en')} actions a second`;
const ratio = median('ours') / median('theirs');
console.log(
  `${games.length} games, ${actions} actions, both modes, 2 to 5 players; median of ${ROUNDS} rounds`,
);
console.log(`Portolan:     ${rate('ours')}`);
console.log(`boardgame.io: ${rate('theirs')}`);
console.log(`${ratio.toFixed(0)} times as fast; target ${TARGET} ${ratio >= TARGET ? 'met' : 'MISSED'}`);
if (ratio < TARGET) process.exitCode = 1;
