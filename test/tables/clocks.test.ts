import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/time-units.js';
import { arrange, duel, playTurn } from '../support/app/cartagena-play.js';
import { openTestApp } from '../support/app/test-app.js';

const deadlineIn = ({ text }) => Number(/<t:(\d+):R>/.exec(text)?.[1]) * 1000;
const turnsOf = async (app) => (await app.table()).play.turns;
const deadlineOf = async (player) => deadlineIn(await player.run('game board'));

describe('a clock', () => {
  test('gives 48 hours, reminds by DM, and then has the computer play that one turn', async () => {
    const { app, first, second } = await duel({ mode: 'tortuga' });
    const deadline = app.now + 48 * HOUR;
    expect(deadlineIn(app.last())).toBe(deadline);
    await app.wait(36 * HOUR - 1);
    expect(first.dms()).toEqual([]);
    await app.wait(1);
    await app.restart();
    await app.wait(12 * HOUR - 1);
    expect(first.dms().map(deadlineIn)).toEqual([deadline]);
    expect(await turnsOf(app)).toBe(0);
    await app.wait(1);
    expect(await turnsOf(app)).toBe(1);
    expect(app.last()).toMatchObject({
      pings: [second.id],
      text: expect.stringContaining('ran out of time'),
    });
  });

  test('reminds in the channel when DMs are closed', async () => {
    const { app, first } = await duel({ mode: 'tortuga', 'turn-time': '1h' });
    app.obstacles.set(`dm-${first.id}`, { kind: 'dms-closed' });
    await app.wait(45 * MINUTE);
    expect(app.last()).toMatchObject({
      pings: [first.id],
      text: expect.stringContaining('your turn is waiting'),
    });
  });

  test('finishes a turn that was begun, keeping what the player did', async () => {
    const { app, first } = await duel({ 'turn-time': '30s' });
    await arrange(app, { hands: [['key', 'hat'], []] });
    await first.run('cartagena forward', { card: 'key', from: 0 });
    await app.wait(30 * SECOND);
    expect(app.last().text).toMatch(/ran out of time.*— 🗝️\s0→3/);
  });

  test('that is off never runs out', async () => {
    const { app } = await duel({ 'turn-time': 'off' });
    await app.wait(300 * DAY);
    expect(await turnsOf(app)).toBe(0);
    expect(app.last().text).not.toContain('<t:');
  });

  test('fires once with two processes', async () => {
    const { app } = await duel({ mode: 'tortuga', 'turn-time': '1h' });
    const other = openTestApp({ store: app.store });
    const before = app.sent.length;
    await Promise.all([app.wait(HOUR), other.wait(HOUR)]);
    expect(await turnsOf(app)).toBe(1);
    expect(app.sent.length - before + other.sent.length).toBe(1);
  });

  test('missed three times in a row gives the computer the seat, until the player is back', async () => {
    const { app, first, second } = await duel({ 'turn-time': '1h' });
    for (let miss = 0; miss < 3; miss++) {
      await app.wait(HOUR);
      await playTurn(app);
    }
    expect(await turnsOf(app)).toBe(7);
    const notice = app.messages().find(({ text }) => text.includes('keeps your seat'));
    expect(notice.pings).toEqual([first.id]);
    expect((await first.press(notice, 'Take your turn')).text).toContain('Welcome back');
    expect((await app.mover()).id).toBe(second.id);
    await playTurn(app);
    expect(app.last().pings).toEqual([first.id]);
  });

  test('counts only misses in a row', async () => {
    const { app } = await duel({ 'turn-time': '1h' });
    for (const misses of [true, true, false, true, true]) {
      await (misses ? app.wait(HOUR) : playTurn(app));
      await playTurn(app);
    }
    expect(await turnsOf(app)).toBe(10);
  });

  test('pauses the table when everyone has gone quiet, and a press wakes it', async () => {
    const { app, second } = await duel({ 'turn-time': '1h' });
    for (let hour = 0; hour < 12; hour++) await app.wait(HOUR);
    expect(await app.table()).toMatchObject({ status: 'dormant', play: { turns: 5 } });
    expect((await second.press(app.last(), 'Take your turn')).text).toContain('Action 1 of 3');
    expect(deadlineIn(app.last())).toBe(app.now + HOUR);
  });
});

describe('downtime', () => {
  async function served(shards) {
    const game = await duel(
      { 'turn-time': '30s' },
      { shards: { shardCount: 2, liveShards: () => shards.live } },
    );
    const run = async (seconds) => {
      for (let passed = 0; passed < seconds; passed += 2) await game.app.wait(2 * SECOND);
    };
    return { ...game, run };
  }

  test('is not held against a player', async () => {
    const { app, run } = await served({ live: [0, 1] });
    await run(10);
    app.now += DAY;
    await app.restart();
    await app.catchUp();
    await run(18);
    expect(await turnsOf(app)).toBe(0);
    await run(2);
    expect(await turnsOf(app)).toBe(1);
  });

  test('of the table’s own shard stops its clock, though another process is up', async () => {
    const shards = { live: [0, 1] };
    const { app, run } = await served(shards);
    shards.live = [1];
    await run(60);
    expect(await turnsOf(app)).toBe(0);
    shards.live = [0, 1];
    await run(28);
    expect(await turnsOf(app)).toBe(0);
    await run(28);
    expect(await turnsOf(app)).toBe(1);
  });
});

describe('quiet hours', () => {
  async function quietAt(time, turnTime, settings = {}) {
    const app = openTestApp();
    app.now = Date.parse(time);
    const players = [app.person('Host'), app.person('Guest')];
    for (const player of players) {
      await player.run('game settings', { 'time-zone': 'kyiv', 'quiet-hours': '23:00-08:00', ...settings });
    }
    const [first] = await app.begin('cartagena', { mode: 'tortuga', 'turn-time': turnTime }, players);
    return { app, first };
  }

  test.each([
    ['an ordinary night', '2027-03-20T22:00+02:00', '2027-03-21T09:00+02:00'],
    ['the night that is an hour short', '2027-03-27T22:00+02:00', '2027-03-28T09:00+03:00'],
    ['the night that is an hour long', '2027-10-30T22:00+03:00', '2027-10-31T09:00+02:00'],
    ['a start within them', '2027-03-21T03:00+02:00', '2027-03-21T10:00+02:00'],
  ])('stop the clock in local time over %s', async (_, start, deadline) => {
    const { app } = await quietAt(start, '2h');
    expect(deadlineIn(app.last())).toBe(Date.parse(deadline));
    await app.wait(Date.parse(deadline) - app.now - 1);
    expect(await turnsOf(app)).toBe(0);
    await app.wait(1);
    expect(await turnsOf(app)).toBe(1);
  });

  test('hold back a reminder that would fall at their start', async () => {
    const { app, first } = await quietAt('2027-03-20T20:00+02:00', '4h');
    for (let hour = 0; hour < 11; hour++) await app.wait(HOUR);
    expect(first.dms()).toEqual([]);
    await app.wait(HOUR);
    expect(first.dms()).toHaveLength(1);
  });

  test('once ended, do not take back the time that they gave', async () => {
    const { app, first } = await quietAt('2027-03-20T22:00+02:00', '2h');
    await app.wait(6 * HOUR);
    await first.run('game settings', { 'quiet-hours': 'off' });
    expect(await deadlineOf(first)).toBe(app.now + HOUR);
    await app.wait(HOUR);
    expect(await turnsOf(app)).toBe(1);
  });

  test.each([0.5, 9])('cannot be moved along every %s hours to freeze a game', async (hours) => {
    const { app, first } = await quietAt('2027-03-20T00:00Z', '1h', {
      'time-zone': 'UTC',
      'quiet-hours': '0-10',
    });
    for (let passed = hours; passed <= 27 && (await turnsOf(app)) === 0; passed += hours) {
      await app.wait(hours * HOUR);
      const hour = Math.floor(passed);
      await first.run('game settings', { 'quiet-hours': `${hour % 24}-${(hour + 10) % 24}` });
    }
    expect(await turnsOf(app)).toBeGreaterThan(0);
  });

  test.each([
    [{ 'quiet-hours': '20:00-08:00' }, 'up to 10 hours'],
    [{ 'quiet-hours': 'at night' }, 'could not read'],
    [{ 'time-zone': 'Atlantis/Deep' }, 'do not know that time zone'],
    [{ 'away-until': '2020-01-01' }, 'a day to come'],
    [{ 'away-until': '22d' }, '21 days in any 90'],
  ])('and other settings refuse %j, saving nothing', async (values, why) => {
    const player = openTestApp().person('Host');
    expect((await player.run('game settings', { notify: 'dm', ...values })).text).toContain(why);
    expect((await player.run('game settings')).text).toContain('Mention in the channel');
  });
});

describe('being away', () => {
  test('stops the clock until the day named, or until the player is back', async () => {
    const { app, first } = await duel({ mode: 'tortuga', 'turn-time': '1h' });
    const settings = await first.run('game settings', { 'away-until': '2027-01-10' });
    expect(await deadlineOf(first)).toBe(Date.parse('2027-01-10T01:00Z'));
    await app.wait(2 * DAY);
    expect(first.dms()).toEqual([]);
    await first.press(settings, 'I’m back');
    await app.wait(HOUR - 1);
    expect(await turnsOf(app)).toBe(0);
    await app.wait(1);
    expect(await turnsOf(app)).toBe(1);
  });

  test('cannot be renewed past its allowance', async () => {
    const app = openTestApp();
    const player = app.person('Host');
    await player.run('game settings', { 'away-until': '15d' });
    await app.wait(14 * DAY);
    expect((await player.run('game settings', { 'away-until': '8d' })).text).toContain('have 7 left');
    await app.wait(91 * DAY);
    expect((await player.run('game settings', { 'away-until': '21d' })).text).toContain('saved');
  });
});
