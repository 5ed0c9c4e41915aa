import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { OwnerAlerts } from '../../src/app/alerts/owner-alerts.js';
import { RunRecord } from '../../src/app/alerts/run-record.js';
import { updateDailyBackups } from '../../src/backup/daily.js';
import { clear, holdsAnything } from '../../src/backup/fill.js';
import { updateProfile } from '../../src/players/profile.js';
import { ok } from '../../src/result.js';
import { loadSettings } from '../../src/settings/settings.js';
import { memoryStore } from '../../src/store/memory.js';
import { DAY, HOUR, MINUTE } from '../../src/time-units.js';
import { setApplication } from '../stand-in/doctor-routes.js';
import { memoryLog } from '../support/memory-log.js';
import { scratchFolder } from '../support/scratch.js';
import { startStandIn } from '../support/stand-in.js';

const START = Date.UTC(2026, 0, 1, 12);
const BOOTED = START - HOUR;

async function setUp() {
  const { discord, blue } = await startStandIn();
  setApplication(discord, { owner: blue });
  const [store, clock, { log, lines }] = [memoryStore(), { now: START }, memoryLog()];
  const base = loadSettings({ DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.url }, scratchFolder());
  /** A new run of a process, a minute after whatever came before. */
  function start({ bootedAt = BOOTED, ...more } = {}) {
    const settings = { ...base, ...more };
    const record = new RunRecord(settings.dataDir, settings.shards?.[0]);
    clock.now += MINUTE;
    record.begin(clock.now, bootedAt);
    return { record, alerts: new OwnerAlerts(settings, record, log, () => clock.now) };
  }
  const told = () => blue.dm.posts.map(({ text }) => text);
  return { discord, blue, store, clock, log, lines, start, told, dataDir: base.dataDir };
}

it('tells of the third crash at the next start, also if the store cannot be opened, and then waits a day', async () => {
  const { start, told, clock, dataDir } = await setUp();
  mkdirSync(join(dataDir, 'bot'), { recursive: true });
  writeFileSync(join(dataDir, 'bot/data.mdb'), '');
  const counts = [];
  for (const pause of [0, 0, 0, 0, 0, DAY, 0, 0]) {
    clock.now += pause;
    await start().alerts.checkAtStart();
    counts.push(told().length);
  }
  expect(counts).toEqual([0, 0, 0, 1, 1, 1, 1, 2]);
  expect(told()[0]).toMatch(/I keep crashing.*3.? times.*`.?node portolan doctor.?`/s);
});

it('takes no stop, reboot or other process for a crash', async () => {
  const { start, clock } = await setUp();
  start().record.end();
  start();
  start({ bootedAt: clock.now + 1 });
  expect(start({ shards: [1] }).record.countCrashes(clock.now)).toBe(0);
  expect(start().record.countCrashes(clock.now)).toBe(1);
});

it.each([
  ['en', 'I could not make the daily backup'],
  ['uk', 'Не вдалося зробити'],
  ['ru', 'Не удалось сделать'],
])('says in %s why a backup failed, once a day', async (language, words) => {
  const { start, told, clock, store, blue, log, dataDir } = await setUp();
  await updateProfile(store, blue.id, (profile) => ok({ ...profile, language }));
  const { alerts } = start();
  writeFileSync(join(dataDir, 'backups'), 'a file where the folder should be');
  const onTried = (failure) => alerts.check(store, failure);
  const counts = [];
  for (const hours of [0, 23, 1]) {
    clock.now += hours * HOUR;
    await expect(updateDailyBackups({ store, dataDir, log, onTried }, clock.now)).rejects.toThrow('ENOTDIR');
    counts.push(told().length);
  }
  expect(counts).toEqual([1, 1, 2]);
  expect(told()[0]).toMatch(new RegExp(`${words}.*backups cannot be written`, 's'));
});

it('sends one message for a whole cluster, whether or not its store answers', async () => {
  const { start, told, store, clock } = await setUp();
  const processes = [2, 1, 0].map((shard) => start({ dataDir: scratchFolder(), shards: [shard] }).alerts);
  const checkAll = (...args) => Promise.all(processes.map((alerts) => alerts.check(...args)));
  await checkAll(store, null);
  expect(told()).toEqual([]);
  await checkAll(store, 'The disk is full.');
  await checkAll(store, null);
  await checkAll(null, 'The store is not answering.');
  expect(told()).toHaveLength(1);

  clock.now += DAY;
  await checkAll(null, 'The store is not answering.');
  await checkAll(store, 'The disk is full.');
  expect(told()).toHaveLength(2);

  expect(await holdsAnything(store)).toBe(false);
  await clear(store);
  await start({ dataDir: scratchFolder() }).alerts.check(store, 'After a restore on a new machine.');
  expect(told()).toHaveLength(2);
});

it('waits for a day of running if it can write nothing down', async () => {
  const { start, told, clock, dataDir } = await setUp();
  writeFileSync(dataDir, 'a file where the folder should be');
  const { alerts } = start();
  const counts = [];
  for (const pause of [0, DAY, HOUR]) {
    clock.now += pause;
    await alerts.check(null, 'The disk is read-only.');
    counts.push(told().length);
  }
  expect(counts).toEqual([0, 1, 1]);
});

it('does not use up the day while Discord is down, and hides the token', async () => {
  const { discord, start, told, store } = await setUp();
  const { alerts } = start();
  discord.faults.fail('application', '500');
  await alerts.check(store, 'First.');
  await alerts.check(store, `Second ${discord.token}.`);
  expect(told()).toEqual([expect.stringContaining('Second [hidden].')]);
});
