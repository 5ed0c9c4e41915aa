import { describe, expect, test } from 'vitest';
import { steadyClock } from '../../src/clocks/system-clock.js';
import { readUptime } from '../../src/clocks/uptime.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/time-units.js';
import { duel, playTurn, winNow } from '../support/app/cartagena-play.js';
import { runUntil } from '../support/app/ticking.js';

const YEAR = 365 * DAY;

/** A game on a machine whose system clock is off by `machine.error`. `app.now` is the true time. */
async function onMachine(turnTime, shards = {}) {
  const machine = { error: 0, trueTime: () => Date.UTC(2027, 0, 4, 12), now: undefined };
  const boot = () => {
    machine.now = steadyClock({
      systemTime: () => machine.trueTime() + machine.error,
      elapsed: () => machine.trueTime(),
    });
  };
  boot();
  const game = await duel(
    { mode: 'tortuga', 'turn-time': turnTime },
    { now: () => machine.now(), shards: { shardCount: 1, liveShards: () => [0], ...shards } },
  );
  const { app } = game;
  machine.trueTime = () => app.now;
  const turns = async () => (await app.table()).play.turns;
  return {
    ...game,
    machine,
    turns,
    pass(milliseconds, step = SECOND) {
      const end = app.now + milliseconds;
      return runUntil([app], () => app.now >= end, step);
    },
    /** The true time that passes until the next turn is announced. */
    async timeUntilTimeout() {
      const [began, before] = [app.now, app.messages().length];
      await runUntil([app], () => app.messages().length > before, SECOND);
      return app.now - began;
    },
    async reboot(error) {
      await app.stop();
      machine.error = error;
      boot();
      await app.restart();
    },
  };
}

describe('a system clock', () => {
  test('that steps back two minutes times out no turn early, and none very late', async () => {
    const { machine, pass, timeUntilTimeout } = await onMachine('1m');
    await pass(10 * SECOND);
    machine.error = -2 * MINUTE;
    const waits = [await timeUntilTimeout(), await timeUntilTimeout(), await timeUntilTimeout()];
    // The step is believed 10 seconds into the second turn, whose clock then starts again.
    expect(waits).toEqual([50 * SECOND, 71 * SECOND, MINUTE]);
  });

  test('that is two minutes behind after a restart times out no turn early', async () => {
    const { pass, reboot, timeUntilTimeout } = await onMachine('1m');
    await pass(10 * SECOND);
    await reboot(-2 * MINUTE);
    expect(await timeUntilTimeout()).toBeGreaterThanOrEqual(50 * SECOND);
    expect(await timeUntilTimeout()).toBe(MINUTE);
  });

  test.each([
    ['30 days fast', 30 * DAY, 8],
    ['two years fast', 2 * YEAR, 4],
    ['ten years slow', -10 * YEAR, 30],
  ])('that is %s for a few seconds moves no deadline, and cancels nothing', async (_, error, seconds) => {
    const { machine, pass, timeUntilTimeout } = await onMachine('2m');
    await pass(10 * SECOND);
    machine.error = error;
    await pass(seconds * SECOND);
    machine.error = 0;
    expect(await timeUntilTimeout()).toBe((110 - seconds) * SECOND);
  });

  test('that is two years fast at the start cancels and deletes nothing, and the game recovers with it', async () => {
    const { app, first, second, machine, pass, reboot, turns } = await onMachine('1h');
    const finished = [first, second].map((player) => player.in({ channelId: '200' }));
    await app.begin('cartagena', {}, finished);
    await winNow(app, '200');
    await reboot(2 * YEAR);
    await pass(5 * MINUTE);
    await playTurn(app);
    machine.error = 0;
    await pass(MINUTE + 20 * SECOND);
    await pass(HOUR - MINUTE, 5 * SECOND);
    expect([await turns(), (await app.table('200')).status]).toEqual([1, 'finished']);
    await pass(2 * MINUTE, 5 * SECOND);
    expect(await turns()).toBe(2);
  });

  test('that jumps ahead for good, as after a sleep, leaves the player the time that they had', async () => {
    const { app, machine, pass, timeUntilTimeout } = await onMachine('5m');
    machine.error = 3 * HOUR;
    await pass(2 * MINUTE);
    const left = await timeUntilTimeout();
    expect(left).toBeGreaterThanOrEqual(3 * MINUTE);
    expect(left).toBeLessThanOrEqual(3 * MINUTE + 12 * SECOND);
    expect(app.last().text).toContain(`<t:${(app.now + 3 * HOUR + 5 * MINUTE) / SECOND}:R>`);
  });
});

test('a lobby that expired while the bot was down for days closes an hour after the bot is back', async () => {
  const { app, first, pass } = await onMachine('off');
  await first.in({ channelId: '200' }).run('cartagena new');
  await app.stop();
  app.now += 8 * DAY;
  await app.restart();
  await pass(59 * MINUTE, 5 * SECOND);
  expect((await app.table('200')).status).toBe('lobby');
  await pass(2 * MINUTE, 5 * SECOND);
  expect((await app.table('200')).status).toBe('cancelled');
});

test('a shard is recorded as soon as it is heard, so that a crash in its first seconds is an outage', async () => {
  let live = [];
  const { app, pass } = await onMachine('1m', { liveShards: () => live });
  await pass(SECOND);
  live = [0];
  await pass(SECOND);
  expect((await readUptime(app.store, 0)).servedUntil).toBe(app.now);
});

describe('while Discord’s API does not answer', () => {
  test.each([
    [5, 40],
    [29, 2],
  ])(
    'from second %i for %i seconds, a 30-second turn is not lost, and keeps its time',
    async (from, seconds) => {
      let isUp = true;
      const { pass, turns, timeUntilTimeout } = await onMachine('30s', { checkApi: async () => isUp });
      await pass(from * SECOND);
      isUp = false;
      await pass(seconds * SECOND);
      isUp = true;
      expect(await turns()).toBe(0);
      const left = await timeUntilTimeout();
      expect(left).toBeGreaterThanOrEqual((30 - from) * SECOND);
      expect(left).toBeLessThanOrEqual((30 - from + 13) * SECOND);
    },
  );
});
