import { expect, onTestFinished } from 'vitest';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { StoreDown } from '../../src/store/store.js';
import { MINUTE, SECOND } from '../../src/time-units.js';
import { standingOf } from '../support/app/stored.js';
import { scratchFolder } from '../support/scratch.js';
import { signUp } from './test-tournament.js';

export const IN_ORDER = ['Player 1: 2', 'Player 2: 1', 'Player 3: 0'];

export async function expectEachGameOnce(cup) {
  const { app, players } = cup;
  expect([app.chat.threads.length, (await cup.tables()).length]).toEqual([3, 3]);
  expect(cup.rows()).toEqual(IN_ORDER);
  const texts = app.messages().map(({ text }) => text);
  expect(new Set(texts).size).toBe(texts.length);
  expect(await Promise.all(players.map((player) => standingOf(app, player)))).toMatchObject(
    [2, 1, 0].map((won) => ({ played: 2, won })),
  );
  expect((await players[0].run('game stats')).text.match(/🥇 Winter Cup/g)).toHaveLength(1);
}

/** A store whose commits for tournaments can be made to fail, as if the process had died just before or after one. */
function dyingStore(diesAt: number, isCommitted: boolean) {
  const real = openEmbeddedStore(scratchFolder());
  onTestFinished(() => real.close());
  const state = { commits: 0, isArmed: false };
  async function commit(bucket, expected, writes) {
    const isCounted = state.isArmed && writes.some(({ name }) => /:tournament:\w+$|^channel:/.test(name));
    if (!isCounted || ++state.commits !== diesAt) return real.commit(bucket, expected, writes);
    if (isCommitted) await real.commit(bucket, expected, writes);
    throw new StoreDown(false);
  }
  return { store: { ...real, commit }, state };
}

/** Plays a tournament in which one commit is cut off. Gives false if the tournament had fewer commits than that. */
export async function playWithCutCommit(diesAt: number, isCommitted: boolean) {
  const { store, state } = dyingStore(diesAt, isCommitted);
  const cup = await signUp(3, { 'all-at-once': true, starts: '1h' }, { store });
  state.isArmed = true;
  await cup.app.wait(60 * MINUTE);
  for (let step = 0; step < 8; step++) {
    await cup.app.restart();
    await cup.app.wait(10 * SECOND);
    await cup.playRound();
  }
  await expectEachGameOnce(cup);
  await cup.app.stop();
  return state.commits >= diesAt;
}
