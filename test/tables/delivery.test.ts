import { describe, expect, test } from 'vitest';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { StoreDown } from '../../src/store/store.js';
import { bucketOfTable, profileKey, pulseKey, SET_ASIDE, tableNames } from '../../src/tables/keys.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/tables/limits.js';
import { readStanding } from '../../src/tables/players/ratings.js';
import { readMembers, readText } from '../../src/tables/stored.js';
import { arrange, duel, playTurn, winNow } from '../support/cartagena-play.js';
import { CHANNEL, inlineWorkshop, openClub, SERVER } from '../support/club.js';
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
    const { club, first } = await duel({}, { store });
    await arrange(club, { hands: [['key'], []] });
    store.around = () => Promise.reject(new StoreDown(false));
    expect((await first.run('cartagena forward', { card: 'key', from: 0 })).text).toContain('Not saved');
    expect((await club.table()).play.step).toBe(0);
  });

  test.for([true, false])(
    'to answer a commit (made: %s) ends in one action and a true reply',
    async (made, { onTestFinished }) => {
      const store = flakyStore(onTestFinished);
      const { club, first } = await duel({}, { store });
      await arrange(club, { hands: [['key', 'key'], []] });
      store.around = async (commit) => {
        store.around = (next) => next();
        if (made) await commit();
        throw new StoreDown(true);
      };
      expect((await first.run('cartagena forward', { card: 'key', from: 0 })).text).toContain(
        'Action 2 of 3',
      );
      expect((await club.table()).play.position.discards).toEqual(['key']);
    },
  );

  test('at any one write after the winning move still ends in each message and result once', async ({
    onTestFinished,
  }) => {
    let failed = true;
    let points = 0;
    for (; failed; points++) {
      const store = flakyStore(onTestFinished);
      const { club, first } = await duel({}, { store });
      const before = club.messages().length;
      // The first two writes arrange the position and commit the move.
      let left = points + 2;
      store.around = (commit) => (left-- > 0 ? commit() : Promise.reject(new StoreDown(false)));
      await winNow(club);
      failed = left < 0;
      store.around = (commit) => commit();
      await club.restart();
      await club.wait(10 * SECOND);
      expect(
        club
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
    const workshop = inlineWorkshop();
    let broken = false;
    const run = (...job) =>
      broken && 'scene' in job[2].picture && job[2].picture.scene.view.seat === null
        ? Promise.reject(new Error('no paint'))
        : workshop.run(...job);
    const { club, first, second } = await duel({ 'turn-time': '1h' }, { workshop: { ...workshop, run } });
    const before = club.messages().length;
    broken = true;
    for (let turn = 0; turn < 3; turn++) await playTurn(club);
    broken = false;
    await club.wait(5 * HOUR);
    expect(
      club
        .messages()
        .slice(before)
        .map(({ pings }) => pings[0]),
    ).toEqual([second.id, first.id, second.id]);
    expect(club.last().text).toContain(`<t:${(club.now + HOUR) / 1000}:R>`);
  });
});

describe('a computer player', () => {
  /** Once `mind.hitch` is set, it runs before each thought. */
  async function againstComputer() {
    const workshop = inlineWorkshop();
    const mind = { hitch: undefined };
    async function run(job, ...rest) {
      if (job === 'plan') await mind.hitch?.();
      return workshop.run(job, ...rest);
    }
    const club = openClub({ workshop: { ...workshop, run } });
    await club.begin('cartagena', { mode: 'tortuga' }, [club.person('Host'), 'hard']);
    return { club, mind, before: club.messages().length };
  }

  test('whose thread crashes thinks again', async () => {
    const { club, mind, before } = await againstComputer();
    mind.hitch = () => Promise.reject(new Error('The thread died'));
    await playTurn(club);
    expect(club.messages()).toHaveLength(before);
    mind.hitch = undefined;
    await club.wait(MINUTE);
    expect(club.messages().slice(before)).toMatchObject([{ text: expect.stringContaining('Computer') }]);
  });

  test('whose process hangs is played by another, and the late thought changes nothing', async () => {
    const { club, mind, before } = await againstComputer();
    let wake: (() => void) | undefined;
    mind.hitch = () =>
      new Promise<void>((resolve) => {
        wake = resolve;
      });
    const playing = playTurn(club);
    await until('the computer to think', () => wake);
    const other = openClub({ store: club.store });
    await other.wait(10 * SECOND);
    const played = await club.table();
    expect(other.messages()).toMatchObject([{ text: expect.stringContaining('Computer') }]);
    wake();
    await playing;
    expect(await club.table()).toEqual(played);
    expect(club.messages()).toHaveLength(before);
  });
});

describe('a channel that takes no messages', () => {
  test('has the player told which permission is missing, and gets the board once that is mended', async () => {
    const { club, second } = await duel({ mode: 'tortuga' });
    const before = club.messages().length;
    club.obstacles.set(CHANNEL, { kind: 'no-permission', lacking: ['attach'] });
    await playTurn(club);
    expect(second.dms()).toMatchObject([
      { text: expect.stringContaining('Attach Files'), files: [{ name: 'board.png' }] },
    ]);
    club.obstacles.clear();
    await club.wait(MINUTE);
    await club.wait(HOUR);
    expect(club.messages().slice(before)).toMatchObject([{ pings: [second.id] }]);
    expect(second.dms()).toHaveLength(1);
  });

  test.each([
    ['no-access', 6],
    ['channel-gone', 1],
  ])('(%s) is tried %i times and no more', async (kind, tries) => {
    const { club } = await duel({ 'turn-time': 'off' });
    club.obstacles.set(CHANNEL, { kind });
    await playTurn(club);
    for (let day = 0; day < 10; day++) await club.wait(DAY);
    expect(club.logs.filter((line) => line.kind === kind)).toHaveLength(tries);
  });
});

describe('stored data', () => {
  async function twoTables() {
    const game = await duel({ 'turn-time': '1h' });
    await game.club.begin(
      'cartagena',
      { 'turn-time': '1h' },
      [game.first, game.second].map((one) => one.in({ channelId: '200' })),
    );
    return { ...game, key: keyOf(await game.club.table()) };
  }

  test('that is damaged is set aside and reported, with no card in the log, and harms no other table', async () => {
    const { club, first, key } = await twoTables();
    const { id } = await club.table();
    const whole = await readText(club.store, key);
    await put(club.store, key, whole.replace('"hands":[[', '"hands":[[oops'));
    await club.wait(HOUR);
    expect(await readMembers(club.store, { bucket: key.bucket, name: SET_ASIDE })).toEqual([id]);
    expect(club.logs).toMatchObject([{ table: id, msg: expect.stringContaining('set aside') }]);
    expect(JSON.stringify(club.logs)).not.toMatch(/skull|dagger|bottle|pistol/);
    expect((await club.table('200')).play.turns).toBe(1);
    expect((await first.run('game board')).text).toContain('cannot be read');
    expect((await first.run('game list')).text).toContain('**1 table**');
    expect((await first.run('cartagena new')).text).toContain('Your table is open');
  });

  test('from a newer build is left untouched, and that is said', async () => {
    const { club, first, key } = await twoTables();
    const newer = (await readText(club.store, key)).replace('"format":1', '"format":2');
    await put(club.store, key, newer);
    await club.wait(HOUR);
    await club.wait(HOUR);
    for (const command of ['cartagena end', 'cartagena new', 'game cancel']) {
      expect((await first.run(command)).text).toContain('newer version');
    }
    expect(await readText(club.store, key)).toBe(newer);
    expect(club.logs[0].msg).toContain('Upgrade');
  });

  test('that is shared, a pulse or a player’s settings, stops no game when damaged', async () => {
    const { club, first } = await duel({}, { uptime: { shardCount: 1, liveShards: () => [0] } });
    await put(club.store, pulseKey(0), '{');
    await put(club.store, profileKey(first.id), '{');
    await playTurn(club);
    expect((await first.run('game settings', { notify: 'dm' })).text).toContain('saved');
    expect(club.logs).toEqual([]);
  });
});
