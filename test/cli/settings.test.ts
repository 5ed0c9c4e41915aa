import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadSettings } from '../../src/settings/settings.js';
import { scratchFolder } from '../support/scratch.js';
import { TEXT_FILE_FORMATS, UNREADABLE_FORMATS } from '../support/text-file-formats.js';

const CLEAN = 'DISCORD_TOKEN=abc.DEF-1_2\nDATA_DIR=/srv/игры\nALLOWED_SERVERS=11,22\nHTTP_PORT=8080\n';
const EXPECTED = {
  discordToken: 'abc.DEF-1_2',
  dataDir: '/srv/игры',
  allowedServers: ['11', '22'],
  httpPort: 8080,
};

function fromFile(content, environment = {}, name = '.env') {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return loadSettings(environment, folder);
}

const fromEnvironment = (environment) => loadSettings(environment, scratchFolder());

it('has defaults for everything', () => {
  const folder = scratchFolder();
  expect(loadSettings({}, folder)).toEqual({
    discordApiUrl: 'https://discord.com/api',
    dataDir: join(folder, 'data'),
    httpHost: '127.0.0.1',
    shardCount: 1,
    logLevel: 'info',
    warnings: [],
  });
});

it.each(TEXT_FILE_FORMATS)('reads a .env saved with %s', (_, save) => {
  expect(fromFile(save(CLEAN))).toMatchObject(EXPECTED);
});

it.each(UNREADABLE_FORMATS)('refuses a .env in %s, and says how to save it', (_, save) => {
  expect(() => fromFile(save('DISCORD_TOKEN=abc\n'))).toThrow(/\.env: .*save it as UTF-8/);
});

it.each(['"abc"', "'abc'", '“abc”', 'Bot abc', '"Bot abc" ', 'bot "abc"', ' abc\u200b\u00a0', '<abc>'])(
  'reads the token %s, from the file and from the environment',
  (token) => {
    expect(fromFile(`DISCORD_TOKEN=${token}\n`).discordToken).toBe('abc');
    expect(fromEnvironment({ DISCORD_TOKEN: token }).discordToken).toBe('abc');
  },
);

it.each([
  'export DISCORD_TOKEN=abc',
  'set DISCORD_TOKEN=abc',
  '$env:DISCORD_TOKEN = "abc"',
  '"DISCORD_TOKEN=abc" ',
  'discord_token=abc',
])('reads the line %s', (line) => expect(fromFile(`${line}\r\n`).discordToken).toBe('abc'));

it('keeps the backslashes of a quoted Windows path', () => {
  expect(fromFile('DATA_DIR="D:\\new\\records"').dataDir).toMatch(/D:\\new\\records$/);
});

it('refuses a line that sets nothing, without repeating it', () => {
  expect(() => fromFile('# The token\nabc.secret\n')).toThrow(/^(?!.*secret).*Line 2 is not NAME=value/);
});

it('lets the environment override the file, even with an empty value', () => {
  expect(fromFile(CLEAN, { HTTP_PORT: '1', DISCORD_TOKEN: '' })).toMatchObject({
    httpPort: 1,
    discordToken: undefined,
  });
});

it('reads shards, and addresses as people paste them', () => {
  const settings = fromEnvironment({
    SHARD_COUNT: '8',
    SHARDS: '6, 0-2,1',
    REDIS_URL: 'REDISS://:p@ss@cache.example:6380/2',
    DISCORD_API_URL: 'http://proxy.example/api/v10/',
    HTTP_HOST: '[::1]',
    LOG_LEVEL: 'DEBUG',
  });
  expect(settings).toMatchObject({
    shards: [0, 1, 2, 6],
    redisUrl: 'rediss://:p%40ss@cache.example:6380/2',
    discordApiUrl: 'http://proxy.example/api',
    httpHost: '::1',
    logLevel: 'debug',
  });
});

it.each([
  ['DISCORD_TOKEN', 'my secret'],
  ['REDIS_URL', 'secret:6379'],
  ['REDIS_URL', 'redis://:secret/x@host'],
  ['REDIS_URL', 'redis://:secret%@host'],
  ['DISCORD_API_URL', 'secret'],
  ['ALLOWED_SERVERS', '1.23457E+17'],
  ['ALLOWED_SERVERS', ','],
  ['HTTP_PORT', '65536'],
  ['HTTP_HOST', 'secret:80'],
  ['SHARD_COUNT', '0'],
  ['SHARDS', '1'],
  ['LOG_LEVEL', 'secret'],
])('refuses %s=%s by name, without repeating the value', (name, value) => {
  expect(() => fromEnvironment({ [name]: value })).toThrow(new RegExp(`^${name} must be (?!.*secret)`));
});

it('does not cut a Redis password short at a #', () => {
  expect(() => fromFile('REDIS_URL=redis://user:12#34@host')).toThrow('percent-encoded');
});

it('refuses to split shards over processes that share no store', () => {
  expect(() => fromEnvironment({ SHARD_COUNT: '2', SHARDS: '0' })).toThrow('Set REDIS_URL');
});

it('refuses a .env.txt saved by Notepad, and a file that is too large', () => {
  expect(() => fromFile(CLEAN, {}, '.env.txt')).toThrow('Rename');
  expect(() => fromFile('#'.repeat(2 ** 20 + 1))).toThrow('limit of 1 MiB');
});

it('reads exactly the settings that .env.example and the manual list', () => {
  const source = readFileSync('src/settings/settings.ts', 'utf8');
  const names = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
  const read = names(source, /setting\(\s*'(\w+)'/g);
  const example = readFileSync('.env.example', 'utf8');
  expect(names(example, /^(?:# )?([A-Z_]+)=/gm)).toEqual(read);
  expect(names(readFileSync('docs/settings.md', 'utf8'), /^\| `([A-Z_]+)` \|/gm)).toEqual(read);
  expect(fromFile(example.replace(/^# (?=[A-Z_]+=)/gm, ''))).toMatchObject({
    discordToken: undefined,
    shards: [0, 1],
  });
});
