import { describe, expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/time-units.js';
import { backupOf, restoreInto } from '../support/app/backups.js';
import { playTurn } from '../support/app/cartagena-play.js';
import { confirmed } from '../support/app/managing.js';
import { everythingIn } from '../support/app/stored.js';
import { CHANNEL, openTestApp } from '../support/app/test-app.js';
import { sized } from '../support/soak.js';
import { expectEachGameOnce, IN_ORDER, playWithCutCommit } from './each-game-once.js';
import { signUp, started } from './test-tournament.js';

const THREADS = `threads-${CHANNEL}`;

// The first commits open a game. The soak suite cuts off every commit in turn.
test.each(sized([3], [3, 4]))(
  'each game is opened once and counted once if commit %i is cut off',
  async (diesAt) => {
    for (const isCommitted of [false, true]) expect(await playWithCutCommit(diesAt, isCommitted)).toBe(true);
  },
);

test('a thread whose answer was lost is found, and not made again', async () => {
  const cup = await signUp(3);
  const { messenger } = cup.app.chat;
  const { openThread } = messenger;
  messenger.openThread = (...args) =>
    openThread(...args).then(() => Promise.reject(new Error('The connection was reset')));
  await cup.start();
  for (let round = 0; round < 4; round++) {
    await cup.app.wait(10 * SECOND);
    await cup.playRound();
  }
  await expectEachGameOnce(cup);
});

test('a game whose thread was being made when the tournament was cancelled is not opened', async () => {
  const cup = await signUp(3);
  cup.app.waitsForWork = false;
  cup.app.chat.delays.set(THREADS, () => confirmed(cup.organiser, 'tournament cancel'));
  await cup.start();
  expect([cup.app.chat.threads.length, await cup.tables()]).toEqual([1, []]);
});

test('two processes that both look for work open each game once', async () => {
  const cup = await signUp(3, { 'all-at-once': true, starts: '1h' });
  const { app } = cup;
  const other = openTestApp({ store: app.store, chat: app.chat });
  app.now += 60 * MINUTE;
  for (let step = 0; step < 6; step++) {
    other.now = app.now;
    await Promise.all([app.wait(3 * SECOND), other.wait(3 * SECOND)]);
  }
  await cup.playOut();
  await expectEachGameOnce(cup);
});

describe('a thread that cannot be made', () => {
  test.each([
    [{ kind: 'too-many-threads' }, 'as many active threads as Discord allows'],
    [{ kind: 'no-permission', lacking: ['create-threads'] }, 'allows me **Create Public Threads**'],
  ])('for %j is told of once, and tried until it can be', async (obstacle, reason) => {
    const cup = await signUp(3);
    cup.app.obstacles.set(THREADS, obstacle);
    await cup.start();
    await cup.app.wait(DAY);
    expect(cup.standings().text).toContain(reason);
    expect(cup.channelText().match(/cannot open the next game/g)).toHaveLength(1);
    cup.app.obstacles.clear();
    await cup.app.wait(5 * MINUTE);
    await cup.playOut();
    await expectEachGameOnce(cup);
    expect(cup.standings().text).not.toContain(reason);
  });

  test.each([
    ['too-many-threads', 14 * DAY],
    ['channel-gone', 0],
  ])('for %s ends the tournament after %i ms', async (kind, wait) => {
    const cup = await signUp(3);
    cup.app.obstacles.set(THREADS, { kind });
    await cup.start();
    await cup.app.wait(wait);
    expect((await cup.stored()).status).toBe('cancelled');
  });
});

test('a game whose thread is deleted goes on by DM, and counts', async () => {
  const cup = await started(3);
  const [table] = await cup.running();
  cup.app.obstacles.set(table.place.channelId, { kind: 'channel-gone' });
  await playTurn(cup.app, table.place.channelId);
  expect(cup.app.last(`dm-${table.players[1].person.id}`).text).toContain('The game goes on here');
  await cup.playOut();
  await expectEachGameOnce(cup);
});

test('a channel that refuses the bot’s messages stops no game, and gets the standings once it allows them', async () => {
  const cup = await signUp(3);
  cup.app.obstacles.set(CHANNEL, { kind: 'no-permission', lacking: ['send'] });
  await (await cup.start()).playOut();
  cup.app.obstacles.clear();
  await cup.app.wait(60 * MINUTE);
  await expectEachGameOnce(cup);
  expect(cup.podium()).toBeDefined();
});

test('standings that are deleted are posted again', async () => {
  const cup = await started(3);
  cup.standings().id = 'deleted';
  await cup.playOut();
  expect(cup.rows()).toEqual(IN_ORDER);
});

describe('a ban', () => {
  test('withdraws the player, forfeits their game, and keeps them from the next sign-up', async () => {
    const cup = await started(4);
    const banned = cup.players[3];
    expect((await cup.ban(banned)).text).toContain('Tournaments that they are out of');
    expect(await cup.tableOf(banned)).toBeUndefined();
    await cup.playOut();
    expect(cup.rows()).toEqual([...IN_ORDER, 'Player 4: 0']);
    await cup.organiser.run('tournament new', { name: 'Next', game: 'race', format: 'swiss' });
    expect((await banned.run('tournament join')).text).toContain('keep you from its tables');
  });

  test('by a rival in the tournament changes nothing in it', async () => {
    const cup = await started(4);
    const reply = await cup.ban(cup.players[1], cup.players[0].in({ managesServer: true }));
    expect(reply.text).toContain('They stay in any tournament');
    await cup.playOut();
    expect(cup.rows()[1]).toBe('Player 2: 2');
  });
});

test.each(['in the sign-up', 'in a game', 'in a lobby', 'as its champion'])(
  '`/game forget` %s leaves no trace, and the tournament goes on',
  async (when) => {
    const cup = await signUp(4, { game: when === 'in a lobby' ? 'expedition' : 'tortuga', league: true });
    const [gone] = cup.players;
    if (when !== 'in the sign-up') await cup.start();
    if (when === 'as its champion') await cup.playOut();
    await confirmed(gone, 'forget');
    expect(JSON.stringify(await everythingIn(cup.app.store))).not.toMatch(
      new RegExp(`${gone.name}|${gone.id}`),
    );
    if (when === 'in the sign-up') await cup.start();
    if (when === 'in a lobby') expect(await cup.running()).toHaveLength(1);
    else await cup.playOut();
    expect(cup.rows().join()).not.toContain(gone.name);
    expect(cup.podium() === undefined).toBe(when === 'in a lobby');
    expect(cup.app.logs).toEqual([]);
  },
);

describe('a backup in mid-round', () => {
  test('is played on from, and the games that it had not seen end are played again', async () => {
    const cup = await started(3, { 'all-at-once': true });
    await cup.win((await cup.running())[0]);
    const backup = await backupOf(cup.app.store);
    await cup.win((await cup.running())[0]);
    await restoreInto(cup.app, backup);
    await cup.settle();
    expect(await cup.running()).toHaveLength(2);
    await cup.playOut();
    await expectEachGameOnce(cup);
  });

  test('during which a game ends and the next one opens counts the one, and opens the other in its own thread', async () => {
    const cup = await started(3);
    const { store } = cup.app;
    let passes = 0;
    // A backup goes through the keys twice: first for the tables, and then for all else.
    async function* keys() {
      if (++passes === 2) await cup.playRound();
      yield* store.keys();
    }
    await restoreInto(cup.app, await backupOf({ ...store, keys }));
    await cup.settle();
    await cup.settle();
    expect(await cup.running()).toMatchObject([{ place: { channelId: cup.app.chat.threads[1].id } }]);
    await cup.playOut();
    await expectEachGameOnce(cup);
  });
});

test('many games open one at a time, and another table’s turn does not wait for them', async () => {
  const cup = await signUp(12, { format: 'swiss' });
  const { app } = cup;
  const friends = ['Ann', 'Bob'].map((name) => app.person(name, { channelId: '200' }));
  const [, second] = await app.begin('cartagena', { mode: 'tortuga' }, friends);
  await cup.organiser.run('tournament start');
  await app.wait(SECOND);
  expect(app.chat.threads).toHaveLength(2);

  let release = () => {};
  app.chat.delays.set(
    THREADS,
    () =>
      new Promise<void>((resolve) => {
        release = resolve;
      }),
  );
  const opening = app.wait(SECOND);
  app.waitsForWork = false;
  await playTurn(app, '200');
  await expect.poll(() => app.last('200').pings).toEqual([second.id]);
  app.chat.delays.clear();
  release();
  await opening;
  await cup.settle();
  expect(await cup.running()).toHaveLength(6);
});
