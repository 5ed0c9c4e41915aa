import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { open } from 'lmdb';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/package-path.js';
import { dailyBackupPath } from '../../src/store/backup-files.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { findDamage } from '../../src/store/embedded-damage.js';
import { LMDB_OPTIONS } from '../../src/store/embedded-files.js';
import { portolan, portolanHere } from '../support/command-line.js';
import { freePort } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { inSoak, sized } from '../support/soak.js';

const PAGE = 4096;
const release = (name) => readFileSync(packagePath('test/fixtures/releases/0.1.0', name));
const WHOLE = gunzipSync(release('embedded.mdb.gz'));
const HALF = WHOLE.subarray(0, Math.floor(WHOLE.length / PAGE / 2) * PAGE);
const junk = (outputLength) => createHash('shake256', { outputLength }).digest();

function storeOf(bytes, folder = scratchFolder()) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'data.mdb'), bytes);
  // Long ago, so that a restore need not wait for a bot.
  utimesSync(join(folder, 'data.mdb'), 1, 1);
  return folder;
}

it.each([
  ['cut to nothing', Buffer.alloc(0)],
  ['cut to one byte', WHOLE.subarray(0, 1)],
  ['cut to one page', WHOLE.subarray(0, PAGE)],
  ['cut to two pages', WHOLE.subarray(0, 2 * PAGE)],
  ['cut in half', HALF],
  ['cut by a byte', WHOLE.subarray(0, -1)],
  ['all junk', junk(WHOLE.length)],
  [
    'junk in its second page',
    Buffer.concat([WHOLE.subarray(0, PAGE), Buffer.alloc(PAGE, 0x70), WHOLE.subarray(2 * PAGE)]),
  ],
  ['all zeros', Buffer.alloc(WHOLE.length)],
  ['junk after its head', Buffer.concat([WHOLE.subarray(0, 2 * PAGE), junk(WHOLE.length - 2 * PAGE)])],
  ['zeros in its second half', Buffer.concat([HALF], WHOLE.length)],
])('finds a file that is %s, and does not change it', async (_, bytes) => {
  const folder = storeOf(bytes);
  expect(await findDamage(folder)).toContain('data.mdb is damaged');
  expect(readFileSync(join(folder, 'data.mdb')).equals(bytes)).toBe(true);
  expect(readdirSync(folder).filter((name) => !name.endsWith('.mdb'))).toEqual([]);
});

it('passes a released store without changing it, and a store that is not made yet', async () => {
  const folder = storeOf(WHOLE);
  expect(await findDamage(folder)).toBeNull();
  expect(readFileSync(join(folder, 'data.mdb')).equals(WHOLE)).toBe(true);
  expect(await findDamage(scratchFolder())).toBeNull();
});

it('passes a store while it grows', async () => {
  const folder = scratchFolder();
  const store = openEmbeddedStore(folder);
  let checking = true;
  const growing = (async () => {
    for (let count = 0; checking; count++)
      await store.commit(0, [], [{ op: 'append', name: `list ${count % 50}`, values: ['x'.repeat(3000)] }]);
  })();
  const checks = sized(2, 6);
  const found = [];
  while (found.length < checks) found.push(await findDamage(folder));
  checking = false;
  await growing;
  await store.close();
  expect(found).toEqual(Array(checks).fill(null));
});

it('passes a healthy file whose last pages were never written', async () => {
  const folder = scratchFolder();
  const root = open({ path: folder, ...LMDB_OPTIONS });
  const rows = root.openDB({ name: 'rows', encoding: 'json' });
  for (let count = 0; count < 5; count++) rows.putSync('kept', count);
  root.transactionSync(() => {
    rows.putSync('passing', 'x'.repeat(200_000));
    rows.removeSync('passing');
  });
  const { lastPageNumber, pageSize } = root.getStats();
  await root.close();
  expect(statSync(join(folder, 'data.mdb')).size).toBeLessThan(lastPageNumber * pageSize);
  expect(await findDamage(folder)).toBeNull();
});

it('has each command name the newest backup, and restores it beside the damaged file', async () => {
  const folder = scratchFolder();
  const dataDir = join(folder, 'data');
  storeOf(HALF, join(dataDir, 'bot'));
  mkdirSync(join(dataDir, 'backups'));
  const newest = dailyBackupPath(dataDir, '2026-02-01');
  for (const path of [newest, dailyBackupPath(dataDir, '2026-01-31')])
    writeFileSync(path, release('five-tables.backup'));
  const env = { DISCORD_TOKEN: 'token', DISCORD_API_URL: `http://127.0.0.1:${await freePort()}` };

  for (const args of [['start'], ['doctor'], ['backup', 'games.backup'], ['restore', newest]]) {
    const { code, stdout, stderr } = await (args[0] === 'start' ? portolan : portolanHere)(folder, args, env);
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining(`restore "${newest}" --overwrite`)]);
  }
  const restored = await portolanHere(folder, ['restore', newest, '--overwrite']);
  expect(restored).toMatchObject({ code: 0, stdout: expect.stringContaining('Restored 5 tables') });
  const kept = readdirSync(dataDir).find((name) => /^bot-damaged-[\w-]+$/.test(name));
  expect(readFileSync(join(dataDir, kept, 'data.mdb')).equals(HALF)).toBe(true);
  expect((await portolanHere(folder, ['backup', 'games.backup'])).stdout).toContain('Backed up 5 tables');
});

it('does not move a damaged store that a bot is still writing to', async () => {
  const folder = scratchFolder();
  const file = join(storeOf(HALF, join(folder, 'data/bot')), 'data.mdb');
  writeFileSync(join(folder, 'games.backup'), release('five-tables.backup'));
  const heartbeat = setInterval(() => utimesSync(file, new Date(), new Date()), 20);
  const { stderr } = await portolanHere(folder, ['restore', 'games.backup', '--overwrite']);
  clearInterval(heartbeat);
  expect(stderr).toContain('A bot is running');
  expect(readdirSync(join(folder, 'data'))).toEqual(['bot']);
});

inSoak(() => {
  it('has the playground say how to start again', async () => {
    const folder = scratchFolder();
    storeOf(HALF, join(folder, 'data/playground/tables'));
    const { code, stderr } = await portolan(folder, ['playground'], { HTTP_PORT: '0' });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/is damaged.*rename .*playground/)]);
  });
});
