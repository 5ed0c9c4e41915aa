import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/time-units.js';
import { winNow } from '../support/app/cartagena-play.js';
import { openTestApp } from '../support/app/test-app.js';

const GONE = '7770007';

/** Two servers, each with a finished game, its ratings and a running game. */
async function twoServers() {
  const presence = new Map();
  const app = openTestApp({
    isInServer: (serverId) => (presence.has(serverId) ? presence.get(serverId) : true),
  });
  const people = [app.person('Ann'), app.person('Bob')];
  await people[0].run('game settings', { notify: 'both' });
  for (const [serverId, channelId] of [
    [GONE, '8880008'],
    ['900', '100'],
  ]) {
    const there = people.map((person) => person.in({ serverId, channelId }));
    await app.begin('cartagena', { mode: 'tortuga' }, there);
    await winNow(app, channelId);
    await app.begin('cartagena', { mode: 'tortuga', 'turn-time': 'off' }, there);
  }
  return {
    ...{ app, presence, ann: people[0] },
    async pass(milliseconds) {
      app.now += milliseconds;
      await app.tick();
    },
    async everythingStored() {
      const contents = [];
      for await (const { bucket, name } of app.store.keys())
        contents.push([name, await app.store.snapshot(bucket, [name])]);
      return JSON.stringify(contents);
    },
  };
}

test('a server’s tables, results and lists are deleted 90 days after the bot was removed, and nothing else is', async () => {
  const { app, presence, ann, pass, everythingStored } = await twoServers();
  const { id } = await app.table('8880008');
  presence.set(GONE, false);
  await pass(HOUR);
  await pass(90 * DAY - 1);
  expect((await app.table('8880008')).status).toBe('playing');
  await pass(1);
  expect(await everythingStored()).not.toMatch(new RegExp(`${GONE}|8880008|${id}`));
  expect((await ann.run('game list')).text).toContain('**1 table**');
  expect((await ann.run('game stats')).text).toContain('1 game');
  expect((await ann.run('game settings')).text).toContain('Mention and direct message');
});

test('adding the bot again stops the count, and the next removal starts it anew', async () => {
  const { app, presence, pass } = await twoServers();
  for (const isIn of [false, true, false]) {
    presence.set(GONE, isIn);
    await pass(6 * HOUR);
    await pass(60 * DAY);
  }
  expect((await app.table('8880008')).status).toBe('playing');
  await pass(30 * DAY);
  expect(await app.table('8880008')).toBeNull();
});

test('a process that cannot tell whether the bot is in a server deletes nothing', async () => {
  const { app, presence, pass } = await twoServers();
  presence.set(GONE, false);
  await pass(HOUR);
  presence.set(GONE, null);
  await pass(200 * DAY);
  expect((await app.table('8880008')).status).toBe('playing');
});
