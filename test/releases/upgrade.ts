import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PlayerService } from '../../src/players/player-service.js';
import { embeddedFolder } from '../../src/store/embedded-files.js';
import { openStore } from '../../src/store/index.js';
import { MINUTE, SECOND } from '../../src/time-units.js';
import { finishAndCheckRecord, playActions } from '../support/app/any-game.js';
import { restoreInto } from '../support/app/backups.js';
import { recordingChat } from '../support/app/recording-chat.js';
import { openTestApp } from '../support/app/test-app.js';
import { describeWith } from '../support/programs.js';
import { startRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';

// `write-fixtures.ts` made each folder here with that release's own build.
const FIXTURES = 'test/fixtures/releases';

const readPuzzles = (app, { id }) => new PlayerService({ store: app.store }).puzzles(id, 'cartagena');

async function storeFor(options) {
  const store = await openStore({ dataDir: scratchFolder(), log: pino({ level: 'silent' }), ...options });
  onTestFinished(() => store.close());
  return store;
}

function embeddedStore(folder) {
  const dataDir = scratchFolder();
  mkdirSync(embeddedFolder(dataDir));
  writeFileSync(
    join(embeddedFolder(dataDir), 'data.mdb'),
    gunzipSync(readFileSync(join(folder, 'embedded.mdb.gz'))),
  );
  return storeFor({ dataDir });
}

async function redisStore(folder) {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  for (const line of readFileSync(join(folder, 'redis.jsonl'), 'utf8').trim().split('\n')) {
    const { key, type, value } = JSON.parse(line);
    if (type === 'string') await redis.call('SET', key, value);
    // Members and scores were saved in turn, and ZADD takes the score first.
    else
      await redis.call(
        type === 'list' ? 'RPUSH' : 'ZADD',
        key,
        ...(type === 'list' ? value : value.toReversed()),
      );
  }
  return storeFor({ redisUrl: redis.url });
}

/** Starts today's build on a release's store, with a chat that holds all that the release had posted. */
function resume(store, shownFile) {
  const shown = JSON.parse(readFileSync(shownFile, 'utf8'));
  const chat = recordingChat();
  chat.messenger.openDirect = async (userId) => ({
    ok: true,
    id: [...shown.users, ...(shown.club?.users ?? [])].find(({ id }) => id === userId).dmId,
  });
  const places = [
    ...Object.values(shown.channels),
    ...(shown.club?.channels ?? []),
    ...shown.users.map(({ dmId, messages }) => ({ id: dmId, messages })),
  ];
  for (const { id: to, messages } of places) {
    for (const { id, nonce, text, viewer } of messages) if (!viewer) chat.add({ id, nonce, text, to });
  }
  const alreadySent = chat.sent.length;
  const app = openTestApp({ store, chat, shards: { shardCount: 1, liveShards: () => [0] } });
  app.now = shown.killedAt + 20 * SECOND;
  const [blue, red] = shown.users.map(({ id, name }) => app.person(name, { id, serverId: shown.serverId }));
  const nameOf = (to) =>
    Object.keys(shown.channels).find((name) => shown.channels[name].id === to) ??
    shown.users.find(({ dmId }) => dmId === to)?.name ??
    'club';

  return {
    ...{ app, shown, blue, red },
    /** Where each message since the upgrade went, and the endings of its files. */
    newMessages: () =>
      chat.sent
        .slice(alreadySent)
        .map(({ to, files }) => `${nameOf(to)} ${files.map(({ name }) => name.split('.')[1])}`),
    /** Presses the latest control with such a label that the release showed in a channel. */
    async press(player, channelName, label: RegExp) {
      const { id: channelId, messages } = shown.channels[channelName];
      const visible = messages.filter(({ viewer }) => !viewer || viewer === player.id);
      const { id, value } = visible
        .flatMap(({ controls }) => controls)
        .findLast((control) => label.test(control.label));
      return (await player.in({ channelId }).send({ kind: 'control', id, value })).text;
    },
  };
}

/** What only the releases with tournaments stored. */
async function playOnInClub(app, { serverId, users, channels }, finish) {
  const channelId = channels.find(({ name }) => name === 'running').id;
  const [ann, , , troll] = users.map(({ id, name }) =>
    app.person(name, { id, serverId, channelId, managesServer: true }),
  );
  expect((await ann.run('server settings')).text).toMatch(/5 hours[\s\S]*Old boards are kept/);
  expect((await troll.run('cartagena new')).text).toContain('keep you from');
  expect((await ann.run('server bans')).text).toContain(`<@${troll.id}>`);
  expect(await readPuzzles(app, ann)).toMatchObject({ plays: [{ outcome: 'solved' }], streaks: [{}] });

  for (const { id } of channels.filter(({ parentId }) => parentId === channelId)) await finish(app, ann, id);
  await app.wait(MINUTE);
  expect((await ann.run('game stats')).text).toMatch(
    /(?=[\s\S]*Cup over)(?=[\s\S]*Cup running)[\s\S]*4 games/,
  );
}

/** What only the releases with challenges and games in a DM stored. */
async function playOnShortGames(app, { serverId, users, channels }) {
  const [, bob, cy] = users.map(({ id, name }) => app.person(name, { id, serverId }));
  const { id: channelId, messages } = channels.find(({ name }) => name === 'challenge');
  const accept = messages.flatMap(({ controls }) => controls).find(({ label }) => /Accept/.test(label));
  await bob.in({ channelId }).send({ kind: 'control', id: accept.id });
  expect((await app.mover(channelId)).view.pirates.map((crew) => crew.length)).toEqual([4, 4]);
  expect((await cy.in({ channelId: null }).run('game list')).text).toContain('3 pirates');
}

async function playOn({ app, shown, blue, red, press }, finish) {
  const idOf = (name) => shown.channels[name].id;
  const tableIn = (name) => app.table(idOf(name));

  expect((await red.run('game settings')).text).toMatch(/Europe\/Kyiv[\s\S]*23:00–08:00/);
  // One result was recorded just before the kill, and must not be counted again.
  expect((await blue.run('game stats')).text).toMatch(/\*\*Blue\*\*: 2 games, \d wins?\. Rating/);
  const past = await blue.press(await blue.run('game stats'), /^1\./);
  expect((await blue.press(past, 'Record')).files).toHaveLength(1);
  expect((await blue.run('game list')).text).toContain('**7 tables**');

  expect(await press(await app.mover(idOf('jamaica')), 'jamaica', /Take your turn/)).toContain(
    'Action 2 of 3',
  );
  expect(await press(await app.mover(idOf('jamaica')), 'jamaica', /→/)).toContain('Action 3 of 3');
  expect(await press(await app.mover(idOf('cargo')), 'cargo', /^(⛵|⚓)/)).toContain('Turn played');

  const { turns } = (await tableIn('orders')).play;
  while ((await tableIn('orders')).play.turns === turns) await playActions(app, idOf('orders'), 1);
  expect((await tableIn('orders')).play.turns).toBe(turns + 2);

  expect(await press(blue, 'paused', /Resume the game/)).toContain('The game goes on');
  expect(await press(red, 'lobby', /Join/)).toContain('You have a seat');
  expect(await press(blue, 'lobby', /Open a thread/)).toContain('thread of its own');
  expect(await press(blue, 'lobby', /Start/)).toContain('has begun');
  await finishAndCheckRecord(app, red, idOf('finished'));
  expect(await press(red, 'finished', /Rematch/)).toContain('Your invitation is out');

  for (const name of ['jamaica', 'cargo', 'orders', 'paused', 'refused', 'dealing'])
    await finish(app, red, idOf(name));
  await finishAndCheckRecord(app, red, idOf('ending'));
  if (shown.club) await playOnInClub(app, shown.club, finish);
  if (shown.club?.users[0].dmId) await playOnShortGames(app, shown.club);
  expect(app.logs).toEqual([]);
}

/** The messages that the release had not got out when it was killed. */
function unsent({ shown }) {
  const [, red] = shown.users;
  const redHasHand = red.messages.some(({ text }) => text.includes('#dealing'));
  return ['ending gif,json', ...(redHasHand ? [] : ['Red png'])];
}

async function upgrade(store, shownFile, finish) {
  const resumed = resume(store, shownFile);
  await resumed.app.catchUp();
  expect(resumed.newMessages().toSorted()).toEqual(unsent(resumed).toSorted());
  await resumed.app.wait(MINUTE);
  expect(resumed.newMessages().slice(unsent(resumed).length)).toEqual(['refused png']);
  await playOn(resumed, finish);
}

/** `finish` plays on in one of the games that are still running. */
export function describeUpgrades(finish) {
  describe.each(readdirSync(FIXTURES))('what release %s stored', (release) => {
    const folder = join(FIXTURES, release);

    test('in the embedded store is played on, and nothing is sent twice', async () => {
      await upgrade(await embeddedStore(folder), join(folder, 'embedded-shown.json'), finish);
    });

    describeWith('redis-server', 'in Redis', () => {
      test('is played on, and nothing is sent twice', async () => {
        await upgrade(await redisStore(folder), join(folder, 'redis-shown.json'), finish);
      });
    });

    test('in a backup is played on, and only the news of the restore is added', async () => {
      const resumed = resume(await storeFor({}), join(folder, 'redis-shown.json'));
      await restoreInto(resumed.app, join(folder, 'redis.backup'));
      await resumed.app.catchUp();
      const boards = ['jamaica', 'cargo', 'orders', 'refused', 'dealing'].map((name) => `${name} png`);
      // The first release sent a DM for each hand, so its players get the one that is edited from now on.
      // The later ones also have two games of a tournament running.
      const more = resumed.shown.club ? ['club png', 'club png'] : ['Blue png', 'Red png'];
      const inDm = resumed.shown.club?.users[0].dmId ? ['club png'] : [];
      const expected = [...unsent(resumed), ...boards, 'paused ', ...more, ...inDm];
      expect(resumed.newMessages().toSorted()).toEqual(expected.toSorted());
      await playOn(resumed, finish);
    });
  });
}
