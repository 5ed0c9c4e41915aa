import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterRunning } from '../../src/clocks/pauses.js';
import { profileKey } from '../../src/players/keys.js';
import { DEFAULT_PROFILE, pausesOf, readProfile } from '../../src/players/profile.js';
import { MAX_STOPS_A_DAY } from '../../src/players/quiet-hours.js';
import { setAway, setQuiet, setZone } from '../../src/players/settings.js';
import { DAY, HOUR, MINUTE } from '../../src/time-units.js';
import { duel } from '../support/app/cartagena-play.js';
import { openTestApp } from '../support/app/test-app.js';

const START = Date.UTC(2027, 0, 4, 12);

/** How long a clock runs between two times. */
function running(profile, from, to) {
  const pauses = pausesOf(profile);
  let total = 0;
  for (let time = from; time < to; ) {
    const [next] = pauses.flatMap((pause) => pause(time) ?? []).sort((one, other) => one.from - other.from);
    total += Math.max(0, Math.min(next?.from ?? to, to) - time);
    time = next?.to ?? to;
  }
  return total;
}

const hours = fc.tuple(fc.nat(23), fc.integer({ min: 1, max: 10 }));
const quietChange = fc.oneof(
  { weight: 4, arbitrary: hours.map(([from, length]) => [setQuiet, `${from}-${(from + length) % 24}`]) },
  { weight: 1, arbitrary: fc.constant([setQuiet, 'off']) },
  { weight: 1, arbitrary: fc.constantFrom('UTC', '+5:30', '-8', '+12').map((zone) => [setZone, zone]) },
);
const awayChange = fc.constantFrom('off', '2h', '1d').map((text) => [setAway, text]);
const wait = fc.oneof(fc.nat(60), fc.nat(30 * 60)).map((minutes) => minutes * MINUTE);

function* play(steps) {
  let [profile, now] = [DEFAULT_PROFILE, START];
  for (const [pause, [set, text]] of steps) {
    now += pause;
    const before = profile;
    profile = set(profile, text, now, 'en').value ?? profile;
    yield { before, profile, now };
  }
}

test('no change of settings alters the time that a clock has run, or puts a deadline in the past', () => {
  const steps = fc.array(fc.tuple(wait, fc.oneof(quietChange, quietChange, awayChange)), {
    maxLength: 20,
    size: 'max',
  });
  const property = fc.property(steps, (changes) => {
    for (const { before, profile, now } of play(changes)) {
      const used = running(before, START, now);
      expect(running(profile, START, now)).toBe(used);
      expect(afterRunning(START, used + 1, pausesOf(profile))).toBeGreaterThan(now);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('no run of changes gives more than 10 quiet hours in any 24', () => {
  const steps = fc.array(fc.tuple(wait, quietChange), { minLength: 1, maxLength: 20, size: 'max' });
  const property = fc.property(steps, (changes) => {
    const { profile } = [...play(changes)].at(-1);
    const { spans, until } = profile.quietHistory;
    for (const from of [until, ...spans.flatMap((span) => [span.from, span.to - DAY])]) {
      expect(running(profile, from, from + DAY)).toBeGreaterThanOrEqual(14 * HOUR);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

test('switching quiet hours on and off all day stores a bounded list', () => {
  const steps = Array.from({ length: 400 }, (_, index) => [MINUTE, [setQuiet, index % 2 ? 'off' : '12-22']]);
  const { profile, now } = [...play(steps)].at(-1);
  expect(profile.quietHistory.spans).toHaveLength(MAX_STOPS_A_DAY);
  expect(setQuiet(profile, 'off', now + 91 * DAY, 'en').value.quietHistory.spans).toEqual([]);
});

test.each(['off', '1-2'])('quiet hours that are set and soon changed to %s cost no turn', async (text) => {
  const { app, first } = await duel({ mode: 'tortuga', 'turn-time': '10m' });
  await first.run('game settings', { 'quiet-hours': '11-18' });
  await app.wait(40 * MINUTE);
  await first.run('game settings', { 'quiet-hours': text });
  await app.wait(10 * MINUTE - 1);
  expect((await app.table()).play.turns).toBe(0);
  await app.wait(1);
  expect((await app.table()).play.turns).toBe(1);
});

test('a player is told when the limit cuts new quiet hours short', async () => {
  const app = openTestApp();
  const player = app.person('Host');
  expect((await player.run('game settings', { 'quiet-hours': '12-22' })).text).not.toContain('only a part');
  await app.wait(9 * HOUR);
  expect((await player.run('game settings', { 'quiet-hours': '21-7' })).text).toContain('only a part');
});

test('a profile of format 1 keeps the quiet hours from before its last change', async () => {
  const { store } = openTestApp();
  const { bucket, name } = profileKey('1');
  const earlier = { until: START, zone: 'UTC', quiet: { from: 60, to: 180 } };
  const old = {
    format: 1,
    notify: 'dm',
    language: 'uk',
    zone: 'UTC',
    quiet: { from: 0, to: 60 },
    earlier,
    away: [],
  };
  await store.commit(bucket, [], [{ op: 'put', name, value: JSON.stringify(old) }]);
  const profile = await readProfile(store, '1');
  expect(profile).toMatchObject({ notify: 'dm', language: 'uk', dms: true });
  expect([running(profile, START - DAY, START), running(profile, START, START + DAY)]).toEqual([
    22 * HOUR,
    23 * HOUR,
  ]);
});
