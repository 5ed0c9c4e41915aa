import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { pino } from 'pino';
import { describe, expect, it, onTestFinished } from 'vitest';
import { entriesIn, verify, writeBackup } from '../../src/backup/file.js';
import { clear, fill, holdsAnything } from '../../src/backup/fill.js';
import { BadBackup, decodeBackup } from '../../src/backup/format.js';
import { outagesKey } from '../../src/clocks/uptime.js';
import { seededChance } from '../../src/games/chance.js';
import { range } from '../../src/lists.js';
import { profileKey } from '../../src/players/keys.js';
import { openStore } from '../../src/store/index.js';
import { StoreDown } from '../../src/store/store.js';
import {
  bucketOfTable,
  channelKey,
  newTableId,
  TABLE_JOBS,
  tableNames,
} from '../../src/tables/storage/keys.js';
import { backupOf } from '../support/app/backups.js';
import { describeWith } from '../support/programs.js';
import { startRedis, startRedisCluster } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { TEXT_FILE_FORMATS, UNREADABLE_FORMATS } from '../support/text-file-formats.js';

async function newStore(redisUrl = undefined) {
  const store = await openStore({ redisUrl, dataDir: scratchFolder(), log: pino({ level: 'silent' }) });
  onTestFinished(() => store.close());
  return store;
}

const put = (store, { bucket, name }, value) => store.commit(bucket, [], [{ op: 'put', name, value }]);
const tableText = (channelId, turns) => JSON.stringify({ format: 1, place: { channelId }, turns });

async function addTable(store, channelId, text = tableText(channelId, 0), log = []) {
  const id = newTableId(channelId);
  await store.commit(
    bucketOfTable(id),
    [],
    [
      { op: 'put', name: tableNames(id).table, value: text },
      { op: 'append', name: tableNames(id).log, values: log },
      { op: 'put', name: channelKey(channelId).name, value: id },
      { op: 'rank', name: TABLE_JOBS.due, member: id, score: 0 },
    ],
  );
  return id;
}

async function stocked(count = 40) {
  const store = await newStore();
  await Promise.all(
    range(count).map((n) =>
      addTable(
        store,
        `c${n % 30}`,
        undefined,
        range(n * 7).map((turn) => `Хід\n${turn}`),
      ),
    ),
  );
  await put(store, profileKey('1'), '{"name":"Ґ 🏴\u2028"}');
  const ranks = range(count * 6).map((n) => ({
    op: 'rank',
    name: 'leaders',
    member: `m${n}`,
    score: n / 3 - 9,
  }));
  await store.commit(3, [], ranks);
  return store;
}

async function dump(store) {
  const held = {};
  for await (const { bucket, name } of store.keys())
    [held[`${bucket} ${name}`]] = await store.snapshot(bucket, [name]);
  return held;
}

async function restored(path, redisUrl = undefined) {
  const [store, file] = [await newStore(redisUrl), await open(path)];
  await fill(store, entriesIn(file)).finally(() => file.close());
  return store;
}

describe('a backup', () => {
  it('restores everything, and is private', async () => {
    const store = await stocked();
    const path = await backupOf(store);
    expect(await dump(await restored(path))).toEqual(await dump(store));
    expect(statSync(path).mode & 0o777).toBe(0o600);
  });

  it('carries damaged and newer tables, and keys that it does not know, untouched', async () => {
    const store = await newStore();
    await addTable(store, 'damaged', '{"format":1,"pla', ['a turn']);
    const id = await addTable(store, 'newer', '{"format":2,"where":"elsewhere"}');
    await put(store, { bucket: bucketOfTable(id), name: `${tableNames(id).table}:novelty` }, 'kept');
    expect(await dump(await restored(await backupOf(store)))).toEqual(await dump(store));
  });

  it('makes every table due at once, whenever it was due', async () => {
    const store = await newStore();
    const member = await addTable(store, 'c');
    const due = { bucket: bucketOfTable(member), name: TABLE_JOBS.due };
    await store.commit(
      due.bucket,
      [],
      [
        { op: 'unrank', name: TABLE_JOBS.due, member },
        { op: 'rank', name: TABLE_JOBS.due, member: 'gone', score: 5 },
      ],
    );
    expect(await (await restored(await backupOf(store))).lowest(due, Infinity, 9)).toEqual([
      { member, score: 0 },
    ]);
  });

  it('saves each table as of one moment, though it changes between any two reads', async () => {
    const store = await newStore();
    const id = await addTable(store, 'c');
    const { table, log } = tableNames(id);
    let turns = 0;
    const thenMove =
      (read) =>
      async (...args) => {
        const found = await read(...args);
        const writes = [
          { op: 'put', name: table, value: tableText('c', ++turns) },
          { op: 'append', name: log, values: ['turn'] },
        ];
        await store.commit(bucketOfTable(id), [], writes);
        return found;
      };
    const copy = await restored(
      await backupOf({ ...store, read: thenMove(store.read), snapshot: thenMove(store.snapshot) }),
    );
    const [text, list] = await copy.snapshot(bucketOfTable(id), [table, log]);
    expect(list.values).toHaveLength(JSON.parse(text.value).turns);
  });

  it('leaves out a table that replaced a saved one, and is not misled by keys listed twice', async () => {
    const store = await stocked();
    await addTable(store, 'busy');
    const before = await dump(store);
    let passes = 0;
    async function* keys() {
      if (++passes === 2) await addTable(store, 'busy');
      for (const _ of [1, 2, 3]) yield* store.keys();
    }
    expect(await dump(await restored(await backupOf({ ...store, keys })))).toEqual(before);
  });

  it('leaves the old file, and no other, if the store fails half-way', async () => {
    const store = await stocked();
    const folder = scratchFolder();
    writeFileSync(join(folder, 'games.backup'), 'the old one');
    const failing = { ...store, snapshot: () => Promise.reject(new StoreDown(false)) };
    await expect(writeBackup(failing, join(folder, 'games.backup'))).rejects.toThrow(StoreDown);
    expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
      'the old one',
    ]);
  });

  it('counts a store that holds only its uptime as empty, and can clear any store', async () => {
    const store = await stocked();
    expect(await holdsAnything(store)).toBe(true);
    await clear(store);
    expect(await dump(store)).toEqual({});
    await put(store, outagesKey(3), '{}');
    expect(await holdsAnything(store)).toBe(false);
  });
});

describe('checking a backup', () => {
  async function checked(content) {
    const path = join(scratchFolder(), 'copy');
    writeFileSync(path, content);
    const file = await open(path);
    return verify(file).finally(() => file.close());
  }
  const sample = async () => readFileSync(await backupOf(await stocked(3)), 'utf8');
  const edited = (edit) => (text) => edit(text.trimEnd().split('\n')).join('\n');

  it.each(TEXT_FILE_FORMATS)('accepts a copy with %s', async (_, save) => {
    expect(await checked(save(`${await sample()}\n`))).toBe(3);
  });

  it.each(UNREADABLE_FORMATS.slice(0, 3))('says how to save a copy in %s', async (_, save) => {
    await expect(checked(save(await sample()))).rejects.toThrow('save it as UTF-8');
  });

  it.each([
    ['it is empty', () => ''],
    ['not a Portolan backup', () => '{"format":1,"game":"cartagena"}'],
    ['newer than this Portolan', (text) => text.replace('"format":1', '"format":2')],
    ['cut short', (text) => text.slice(0, 300)],
    ['cut short', edited((lines) => lines.slice(0, -1))],
    ['checksum', (text) => text.replace('"m1"', '"m9"')],
    ['checksum', edited((lines) => lines.toSpliced(2, 1))],
    ['line 2 cannot be read', (text) => text.replace(/"bucket":\d+/, '"bucket":64')],
    ['after its end', (text) => text + text],
    ['line 2 cannot be read', edited((lines) => lines.with(1, '['.repeat(1e6)))],
  ])('refuses a file of which it says: %s', async (reason, spoil) => {
    await expect(checked(spoil(await sample()))).rejects.toThrow(reason);
  });

  it('does not parse a line of millions of brackets', async () => {
    const head = `{"portolan":"backup","format":1,"note":[${'[],'.repeat(2e6)}0]}`;
    await expect(checked(head)).rejects.toThrow('not a Portolan backup');
  });

  it('stops reading a line at its limit', async () => {
    async function* endless() {
      for (;;) yield Buffer.alloc(2 ** 16, 'x');
    }
    await expect(decodeBackup(endless()).next()).rejects.toThrow('line 1 is longer than 16 MiB');
  });

  it('refuses every one of 300 random flipped bits', async () => {
    const whole = Buffer.from(await sample());
    const chance = seededChance(1);
    for (const _ of range(300)) {
      const bytes = Buffer.from(whole);
      bytes[chance.below(bytes.length - 1)] ^= 1 << chance.below(8);
      await expect(checked(bytes)).rejects.toThrow(BadBackup);
    }
  });
});

describeWith('redis-server', 'moving between stores', () => {
  it.each([
    ['Redis', startRedis],
    ['a cluster', startRedisCluster],
  ])('goes from the embedded store to %s and back unchanged', async (_, start) => {
    const redis = await start();
    onTestFinished(() => redis.stop());
    const store = await stocked();
    const onRedis = await restored(await backupOf(store), redis.url);
    expect(await dump(onRedis)).toEqual(await dump(store));
    expect(await dump(await restored(await backupOf(onRedis)))).toEqual(await dump(store));
  });

  it('clears only its own keys from a shared Redis', async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    await redis.call('SET', 'another program', 'kept');
    await clear(await restored(await backupOf(await stocked()), redis.url));
    expect(await redis.call('KEYS', '*')).toEqual(['another program']);
  });
});
