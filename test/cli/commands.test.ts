import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { program } from '../../src/cli/program.js';
import { loadMap } from '../../src/games/voyage/map/index.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { rank } from '../../src/store/rankings.js';
import { TABLE_JOBS } from '../../src/tables/storage/keys.js';
import { TOURNAMENT_JOBS } from '../../src/tournaments/storage/keys.js';
import { setApplication } from '../stand-in/doctor-routes.js';
import { startDiscord } from '../stand-in/index.js';
import { portolan, portolanHere } from '../support/command-line.js';
import { freePort } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { inSoak } from '../support/soak.js';

const run = (line, env = {}, folder = scratchFolder()) => portolanHere(folder, line.split(' '), env);
const runApart = (line, env = {}) => portolan(scratchFolder(), line.split(' '), env);
const refusal = (text) => ({ code: 1, stdout: '', stderr: expect.stringContaining(text) });

async function withDiscord(application = {}) {
  const discord = await startDiscord();
  setApplication(discord, application);
  onTestFinished(() => discord.close());
  return { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.url };
}

async function folderHolding(...writes) {
  const folder = scratchFolder();
  const store = openEmbeddedStore(join(folder, 'data/bot'));
  await store.commit(0, [], writes);
  await store.close();
  return folder;
}

it('has every command and option in the manual', () => {
  const manual = readFileSync('docs/command-line.md', 'utf8');
  for (const command of program.commands) {
    const row = manual.split('\n').find((line) => line.startsWith(`| \`node portolan ${command.name()}`));
    expect(row?.match(/--[a-z-]+/g)?.sort() ?? (row && [])).toEqual(
      command.options.map(({ long }) => long).sort(),
    );
  }
});

it.each([
  ['simulate chess --players easy,easy', 'Choose from cartagena, voyage'],
  ['simulate cartagena --players easy', '2 to 5 seats'],
  ['simulate cartagena --players easy,genius', 'no level "genius"'],
  ['puzzle --date 2027-02-30', 'Give --date as YYYY-MM-DD'],
  ['puzzle --date 04.01.2027', 'Give --date as YYYY-MM-DD'],
  ['simulate cartagena --players easy,easy --variant race', 'has no --variant'],
  ['simulate voyage --players easy,easy --variant cruise', '--variant is wrong'],
  ['simulate cartagena --players easy,easy --games 1e9', 'from 1 to 1000000'],
  ['backup games.backup', 'There is no store'],
  ['restore games.backup', 'no such file'],
  ['doctor --no-wait', 'needs --channel'],
  ['doctor --channel games', 'Copy Channel ID'],
  ['replya', 'Did you mean replay?'],
])('refuses `portolan %s` in two lines at most, and writes no file', async (line, reason) => {
  const folder = scratchFolder();
  const outcome = await run(line, {}, folder);
  expect(outcome).toEqual(refusal(reason));
  expect(outcome.stderr.trim().split('\n').length).toBeLessThanOrEqual(2);
  expect(readdirSync(folder)).toEqual([]);
});

it.each(['cartagena --mode tortuga', 'voyage --variant cargo --goal 2 --wind'])(
  'simulates %s, with the same result for the same seed',
  async (game) => {
    const tally = async (seed) =>
      JSON.parse(
        (await run(`simulate ${game} --players random,easy --games 6 --seed ${seed} --json`)).stdout,
      );
    const [first, again, other] = [await tally(1), await tally(1), await tally(2)];
    expect(first.wins[0] + first.wins[1]).toBe(6);
    expect(first.wins[1]).toBeGreaterThan(first.wins[0]);
    expect(again).toEqual(first);
    expect(other.meanTurns).not.toBe(first.meanTurns);
  },
);

it('prints the whole map', async () => {
  const { dots, ports, routes, expeditions, cargoes } = loadMap(1);
  expect(JSON.parse((await runApart('map --json')).stdout)).toEqual({
    dots,
    ports,
    routes,
    expeditions,
    cargoes,
  });
});

it('gives a route the length that a ship has to sail, as the lobby does', async () => {
  expect((await runApart('map')).stdout).toContain('Round Africa: 67 dots');
});

it('will not start with Redis and no token', async () => {
  expect(await runApart('start', { REDIS_URL: `redis://127.0.0.1:${await freePort()}` })).toEqual(
    refusal('Reset Token'),
  );
});

describe('portolan doctor', () => {
  it('prints the invite link when all is well, and makes no store', async () => {
    const folder = scratchFolder();
    const { code, stdout, stderr } = await portolan(folder, ['doctor'], await withDiscord());
    expect([code, stderr, readdirSync(folder)]).toEqual([0, '', []]);
    expect(stdout).toMatch(
      /^Portolan \d+\.\d+\.\d+.*ok +Settings.*ok +Token.*ok +Application.*ok +Store.*0 tables.*ok +Fonts.*oauth2\/authorize\?client_id=\d+/s,
    );
  });

  it('says how to fix each problem, and prints no secret', async () => {
    const REDIS_URL = `redis://:secret@127.0.0.1:${await freePort()}`;
    const { code, stdout, stderr } = await runApart('doctor', {
      ...(await withDiscord()),
      DISCORD_TOKEN: 'wrong.secret',
      REDIS_URL,
    });
    expect(code).toBe(1);
    expect(stderr).toMatch(/^FAIL +Token.*Reset Token.*\nFAIL +Store.*Start Redis.*\n$/);
    expect(stdout + stderr).not.toContain('secret');
  });

  it.each([
    [{ endpointUrl: 'https://example.com/secret' }, /General Information.*Interactions Endpoint URL/],
    [{ requiresCodeGrant: true }, /Bot.*Requires OAuth2 Code Grant/],
  ])('fails on the application setting %o', async (settings, cure) => {
    const { code, stdout, stderr } = await run('doctor', await withDiscord(settings));
    expect([code, stderr]).toEqual([1, expect.stringMatching(cure)]);
    expect(stdout).not.toMatch(/ok +Application/);
    expect(stdout + stderr).not.toContain('secret');
  });

  it('counts the tables, and not their parts', async () => {
    const names = ['table:00abcdefghi', 'table:00abcdefghi:start', 'table:00jklmnopqr', 'channel:1'];
    const folder = await folderHolding(...names.map((name) => ({ op: 'put', name, value: '{}' })));
    expect((await run('doctor', await withDiscord(), folder)).stdout).toContain('2 tables stored');
  });

  it('lists the dead letters', async () => {
    const folder = await folderHolding({
      op: 'rank',
      name: TABLE_JOBS.deadLetters,
      member: '00abcdefghi',
      score: 1,
    });
    expect((await run('doctor', await withDiscord(), folder)).stdout).toContain(
      '1 table listed as a dead letter (00abcdefghi)',
    );
  });

  it('lists a tournament that is a dead letter', async () => {
    const folder = await folderHolding();
    const store = openEmbeddedStore(join(folder, 'data/bot'));
    await rank(store, { bucket: TOURNAMENT_JOBS.buckets[0], name: TOURNAMENT_JOBS.deadLetters }, '1/cup', 1);
    await store.close();
    expect((await run('doctor', await withDiscord(), folder)).stdout).toContain(
      '1 tournament listed as a dead letter (1/cup)',
    );
  });
});

it('overwrites only with --overwrite, and never restores a damaged file', async () => {
  const source = await folderHolding({ op: 'put', name: 'from', value: 'the backup' });
  const target = await folderHolding({ op: 'put', name: 'own', value: 'the store' });
  const file = join(source, 'games.backup');
  async function held() {
    const store = openEmbeddedStore(join(target, 'data/bot'));
    return store.read(0, ['from', 'own']).finally(() => store.close());
  }

  expect((await portolanHere(source, ['backup', file])).code).toBe(0);
  expect(await portolanHere(source, ['backup', file])).toEqual(refusal('already exists'));
  writeFileSync(join(target, 'cut'), readFileSync(file).subarray(0, -9));
  expect(await portolanHere(target, ['restore', 'cut', '--overwrite'])).toEqual(refusal('cut short'));
  expect(await portolanHere(target, ['restore', file])).toEqual(refusal('add --overwrite'));
  expect((await portolanHere(target, ['restore', file, '--overwrite', '--check'])).code).toBe(0);
  expect(await held()).toEqual([null, 'the store']);
  expect((await portolanHere(target, ['restore', file, '--overwrite'])).code).toBe(0);
  expect(await held()).toEqual(['the backup', null]);
});

inSoak(() => {
  it('prints a day’s puzzle in words, and as a record that `hint` wins, in any time zone', async () => {
    const folder = scratchFolder();
    const [words, record, elsewhere] = await Promise.all([
      run('puzzle --date 2027-01-04'),
      runApart('puzzle --date 2027-01-04 --json', { TZ: 'Pacific/Kiritimati' }),
      runApart('puzzle --date 2027-01-04 --json', { TZ: 'America/Adak' }),
    ]);
    expect(words.stdout).toMatch(/^Cartagena · Tortuga, 2027-01-04, difficulty 1 of 7\.\n\w+ is to move/);
    expect(elsewhere.stdout).toBe(record.stdout);
    const puzzle = JSON.parse(record.stdout);
    expect(puzzle).toMatchObject({ format: 1, game: 'cartagena', options: { mode: 'tortuga' }, actions: [] });

    writeFileSync(join(folder, 'puzzle.json'), record.stdout);
    const { actions } = JSON.parse((await run('hint puzzle.json --json', {}, folder)).stdout);
    writeFileSync(join(folder, 'solved.json'), JSON.stringify({ ...puzzle, actions }));
    expect(JSON.parse((await run('replay solved.json --json', {}, folder)).stdout).winner).toBe(
      puzzle.position.turn,
    );
  });
});
