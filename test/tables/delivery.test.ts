import { describe, expect, test } from 'vitest';
import { HEARTBEATS, outagesKey } from '../../src/clocks/uptime.js';
import { profileKey } from '../../src/players/keys.js';
import { readStanding } from '../../src/players/ratings.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { readMembers } from '../../src/store/rankings.js';
import { StoreDown } from '../../src/store/store.js';
import { readText } from '../../src/store/stored-kind.js';
import { bucketOfTable, TABLE_JOBS, tableNames } from '../../src/tables/storage/keys.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/time-units.js';
import { arrange, duel, playTurn, winNow } from '../support/app/cartagena-play.js';
import { playTurnsAndWait } from '../support/app/slow-computer.js';
import { CHANNEL, openTestApp, SERVER } from '../support/app/test-app.js';
import { scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';

const put = (store, { bucket, name }, value) => store.commit(bucket, [], [{ op: 'put', name, value }]);
const keyOf = ({ id }) => ({ bucket: bucketOfTable(id), name: tableNames(id).table });

/** A real store whose commits pass through `store.around`, to fail them before or after they are made. */
function flakyStore(onTestFinished) {
  const real = openEmbeddedStore(scratchFolder());
  onTestFinished(() => real.close());
  const methods = ['read', 'items', 'lowest', 'keys', 'snapshot'].map((name) => [
    name,
    real[name].bind(real),
  ]);
  const store = {
    ...Object.fromEntries(methods),
    around: (commit) => commit(),
    commit: (...args) => store.around(() => real.commit(...args), args[2]),
  };
  return store;
}

describe('a store that fails', () => {
  test('before a commit gives "not saved", and nothing changes', async ({ onTestFinished }) => {
    const store = flakyStore(onTestFinished);
    const { app, first } = await duel({}, { store });
    await arrange(app, { hands: [['key'], []] });
    store.around = () => Promise.reject(new StoreDown(false));
    expect((await first.run('cartagena forward', { card: 'key', from: 0 })).text).toContain('Not saved');
    expect((await app.table()).play.positionId).toBe(0);
  });

  test.for([true, false])(
    'to answer a commit (made: %s) ends in one action and a true reply',
    async (made, { onTestFinished }) => {
      const store = flakyStore(onTestFinished);
      const { app, first } = await duel({}, { store });
      await arrange(app, { hands: [['key', 'key'], []] });
      store.around = async (commit) => {
        store.around = (next) => next();
        if (made) await commit();
        throw new StoreDown(true);
      };
      expect((await first.run('cartagena forward', { card: 'key', from: 0 })).text).toContain(
        'Action 2 of 3',
      );
      expect((await app.table()).play.position.discards).toEqual(['key']);
    },
  );

  test('at any one write after the winning move still ends in each message and result once', async ({
    onTestFinished,
  }) => {
    let failed = true;
    let points = 0;
    for (; failed; points++) {
      const store = flakyStore(onTestFinished);
      const { app, first } = await duel({}, { store });
      const before = app.messages().length;
      // The first two writes arrange the position and commit the move.
      let left = points + 2;
      store.around = (commit) => (left-- > 0 ? commit() : Promise.reject(new StoreDown(false)));
      await winNow(app);
      failed = left < 0;
      store.around = (commit) => commit();
      await app.restart();
      await app.wait(10 * SECOND);
      expect(
        app
          .messages()
          .slice(before)
          .map(({ files }) => files[0].name.split('.')[1]),
      ).toEqual(['png', 'gif']);
      expect(await readStanding(store, SERVER, 'cartagena', first.id)).toMatchObject({ played: 1, rated: 1 });
    }
    expect(points).toBeGreaterThan(8);
  });
});

describe('delivery that falls behind', () => {
  test('posts every turn in order, and starts the clock only when the player is told', async () => {
    const { app, first, second } = await duel({ 'turn-time': '1h' });
    const before = app.messages().length;
    app.beforeTask = ({ input }) =>
      input.picture.scene?.view.seat === null && Promise.reject(new Error('no paint'));
    for (let turn = 0; turn < 3; turn++) await playTurn(app);
    app.beforeTask = () => {};
    await app.wait(5 * HOUR);
    expect(
      app
        .messages()
        .slice(before)
        .map(({ asPosted }) => asPosted.pings[0]),
    ).toEqual([second.id, first.id, second.id]);
    expect(app.last().text).toContain(`<t:${(app.now + HOUR) / 1000}:R>`);
  });
});

describe('a computer player', () => {
  /** Once `thinking.before` is set, it runs before each of the computer's turns. */
  async function againstComputer() {
    const thinking = { before: undefined };
    const app = openTestApp();
    app.beforeTask = ({ name }) => name === 'plan' && thinking.before?.();
    await app.begin('cartagena', { mode: 'tortuga' }, [app.person('Host'), 'hard']);
    return { app, thinking, before: app.messages().length };
  }

  test('whose thread crashes thinks again', async () => {
    const { app, thinking, before } = await againstComputer();
    thinking.before = () => Promise.reject(new Error('The thread died'));
    await playTurnsAndWait(app);
    expect(app.messages()).toHaveLength(before);
    thinking.before = undefined;
    await app.wait(MINUTE);
    expect(app.messages().slice(before)).toMatchObject([
      { text: expect.stringContaining('Computer'), pings: ['1'] },
    ]);
  });

  test('that keeps crashing makes its table a dead letter, which is tried again the next day', async () => {
    const { app, thinking, before } = await againstComputer();
    thinking.before = () => Promise.reject(new Error('The thread died'));
    await playTurnsAndWait(app);
    for (let minute = 0; minute < 10; minute++) await app.wait(MINUTE);
    expect(app.logs.filter(({ level }) => level === 50)).toMatchObject([{ lane: 'scheduler' }]);
    thinking.before = undefined;
    await app.wait(DAY);
    expect(app.messages()).toHaveLength(before + 1);
  });

  test('whose process hangs is played by another, and the late thought changes nothing', async () => {
    const { app, thinking, before } = await againstComputer();
    let wake: (() => void) | undefined;
    thinking.before = () =>
      new Promise<void>((resolve) => {
        wake = resolve;
      });
    const playing = playTurn(app);
    await until('the computer to think', () => wake);
    const other = openTestApp({ store: app.store });
    await other.wait(10 * SECOND);
    const played = await app.table();
    expect(other.messages()).toMatchObject([{ text: expect.stringContaining('Computer') }]);
    wake();
    await playing;
    expect(await app.table()).toEqual(played);
    expect(app.messages()).toHaveLength(before);
  });
});

describe('a channel that takes no messages', () => {
  test('has the player told which permission is missing, and gets the board once that is mended', async () => {
    const { app, second } = await duel({ mode: 'tortuga' });
    const before = app.messages().length;
    app.obstacles.set(CHANNEL, { kind: 'no-permission', lacking: ['attach'] });
    await playTurn(app);
    expect(second.dms()).toMatchObject([
      { text: expect.stringContaining('Attach Files'), files: [{ name: 'board.png' }] },
    ]);
    app.obstacles.clear();
    await app.wait(MINUTE);
    await app.wait(HOUR);
    expect(app.messages().slice(before)).toMatchObject([{ pings: [second.id] }]);
    expect(second.dms()).toHaveLength(1);
  });

  test.each([
    ['no-access', 6],
    ['channel-gone', 1],
  ])('(%s) is tried %i times and no more', async (kind, tries) => {
    const { app } = await duel({ 'turn-time': 'off' });
    app.obstacles.set(CHANNEL, { kind });
    await playTurn(app);
    for (let day = 0; day < 10; day++) await app.wait(DAY);
    expect(app.logs.filter((line) => line.kind === kind)).toHaveLength(tries);
  });
});

describe('stored data', () => {
  async function twoTables() {
    const game = await duel({ 'turn-time': '1h' });
    await game.app.begin(
      'cartagena',
      { 'turn-time': '1h' },
      [game.first, game.second].map((one) => one.in({ channelId: '200' })),
    );
    return { ...game, key: keyOf(await game.app.table()) };
  }

  test('that is damaged is listed as a dead letter, with no card in the log, and harms no other table', async () => {
    const { app, first, key } = await twoTables();
    const { id } = await app.table();
    const whole = await readText(app.store, key);
    await put(app.store, key, whole.replace('"hands":[[', '"hands":[[oops'));
    await app.wait(HOUR);
    expect(await readMembers(app.store, { bucket: key.bucket, name: TABLE_JOBS.deadLetters })).toEqual([id]);
    expect(app.logs).toMatchObject([{ table: id, msg: expect.stringContaining('dead letter') }]);
    expect(JSON.stringify(app.logs)).not.toMatch(/skull|dagger|bottle|pistol/);
    expect((await app.table('200')).play.turns).toBe(1);
    expect((await first.run('game board')).text).toContain('cannot be read');
    expect((await first.run('game list')).text).toContain('**1 table**');
    expect((await first.run('cartagena new')).text).toContain('Your table is open');
  });

  test('from a newer build is left untouched, and that is said', async () => {
    const { app, first, key } = await twoTables();
    const newer = (await readText(app.store, key)).replace(/"format":\d+/, '"format":99');
    await put(app.store, key, newer);
    await app.wait(HOUR);
    await app.wait(HOUR);
    for (const command of ['cartagena end', 'cartagena new', 'game cancel']) {
      expect((await first.run(command)).text).toContain('newer version');
    }
    expect(await readText(app.store, key)).toBe(newer);
    expect(app.logs[0].msg).toContain('Upgrade');
  });

  test('that is shared, a heartbeat, outages or a player’s settings, stops no game when damaged', async () => {
    const { app, first } = await duel({}, { shards: { shardCount: 1, liveShards: () => [0] } });
    await put(app.store, outagesKey(0), '{');
    await put(app.store, HEARTBEATS, '{');
    await put(app.store, profileKey(first.id), '{');
    await playTurn(app);
    expect((await first.run('game settings', { notify: 'dm' })).text).toContain('saved');
    expect(app.logs).toEqual([]);
  });
});
