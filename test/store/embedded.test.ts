import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { scratchFolder } from '../support/scratch.js';

const OPEN_STORE_SCRIPT = `
import { openEmbeddedStore } from ${JSON.stringify(new URL('../../src/store/embedded.ts', import.meta.url))};
const logged = [];
const store = openEmbeddedStore(process.argv[1], { error: (_, text) => logged.push(text), info: (text) => logged.push(text) });`;

const COUNT_SCRIPT = `${OPEN_STORE_SCRIPT}
for (let count = 1; ; count++) {
  await store.commit(0, [], [{ op: 'put', name: 'count', value: String(count) }, { op: 'append', name: 'log', values: ['x'] }]);
  console.log(count);
}`;

it('shows a second process only whole commits, and keeps every confirmed one through kill -9', async () => {
  const folder = join(scratchFolder(), 'my.games');
  const writer = spawn(
    process.execPath,
    ['--import', 'tsx', '--input-type=module', '-e', COUNT_SCRIPT, folder],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  onTestFinished(() => void writer.kill('SIGKILL'));
  const exited = once(writer, 'exit');
  let store = null;
  let confirmed = 0;
  for await (const line of createInterface(writer.stdout)) {
    confirmed = Number(line);
    store ??= openEmbeddedStore(folder);
    const [count, log] = await store.snapshot(0, ['count', 'log']);
    expect(log.values).toHaveLength(Number(count.value));
    expect(log.values.length).toBeGreaterThanOrEqual(confirmed);
    if (confirmed === 100) writer.kill('SIGKILL');
  }
  await exited;
  expect(await store.commit(1, [], [{ op: 'put', name: 'after', value: 'the lock was freed' }])).toBe(true);
  await store.close();

  const reopened = openEmbeddedStore(folder);
  expect(confirmed).toBeGreaterThanOrEqual(100);
  expect(Number(await reopened.read(0, ['count']))).toBeGreaterThanOrEqual(confirmed);
  await reopened.close();
  expect(statSync(folder).mode & 0o077).toBe(0);
});

const FILL_DISK_SCRIPT = `${OPEN_STORE_SCRIPT}
let made = 0;
try {
  for (; ; made++) await store.commit(0, [], [{ op: 'put', name: String(made), value: 'x'.repeat(50_000) }]);
} catch (error) {
  const held = await store.read(0, [String(made - 1), String(made)]);
  await store.commit(0, [], [{ op: 'put', name: 'again', value: 'x'.repeat(500_000) }]).catch(() => null);
  await store.close();
  console.log(JSON.stringify([error.constructor.name, error.uncertain, held.map(Boolean), logged]));
}`;

it('reports a certain failure when its file cannot grow, logs it once, and keeps the earlier commits', async () => {
  const node = [
    process.execPath,
    '--import',
    'tsx',
    '--input-type=module',
    '-e',
    FILL_DISK_SCRIPT,
    scratchFolder(),
  ];
  const { stdout } = await promisify(execFile)('sh', ['-c', 'ulimit -f 4000 && exec "$@"', 'sh', ...node]);
  expect(JSON.parse(stdout)).toEqual([
    'StoreDown',
    false,
    [true, false],
    [expect.stringMatching(/disk.*full/)],
  ]);
});

it('says what to do if the file is not a store', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'data.mdb'), 'x'.repeat(20_000));
  expect(() => openEmbeddedStore(folder)).toThrow('restore a backup');
});
