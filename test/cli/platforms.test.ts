import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentResource } from '@fluent/bundle';
import { Piscina } from 'piscina';
import { expect, it, onTestFinished, vi } from 'vitest';
import { threadRunner } from '../../commands/tasks/thread-runner.js';
import { stopSignals } from '../../src/app/stop-signals.js';
import { packagePath } from '../../src/package-path.js';
import { saveJson } from '../../src/playground/json-file.js';
import { loadSettings } from '../../src/settings/settings.js';
import { scratchFolder } from '../support/scratch.js';

vi.mock('piscina', () => ({ Piscina: vi.fn(class {}) }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

function pretend(platform) {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => {
    Object.defineProperty(process, 'platform', { value: real });
    vi.mocked(renameSync).mockReset();
  });
}

it.each([
  ['linux', [5, 10, 10]],
  ['darwin', [0, 0, 0]],
  ['win32', [0, 0, 0]],
])('on %s, lowers the threads’ priority by %o', (platform, increments) => {
  pretend(platform);
  vi.mocked(Piscina).mockClear();
  threadRunner();
  expect(vi.mocked(Piscina).mock.calls.map(([options]) => options.niceIncrement)).toEqual(increments);
});

it.each([
  ['darwin', ['SIGINT', 'SIGTERM', 'SIGHUP']],
  ['win32', ['SIGINT', 'SIGBREAK', 'SIGHUP']],
])('on %s, stops for %o', (platform, signals) => {
  pretend(platform);
  expect(stopSignals()).toEqual(signals);
});

it('on Windows, reads a variable in any case, before .env', () => {
  pretend('win32');
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), 'DISCORD_TOKEN=file');
  expect(loadSettings({ Discord_Token: 'environment' }, folder).discordToken).toBe('environment');
});

it('on Windows, waits a short while for a file that another program has open', () => {
  pretend('win32');
  const path = join(scratchFolder(), 'seats.json');
  const refuse = () => {
    throw Object.assign(new Error('It is open'), { code: 'EPERM' });
  };
  vi.mocked(renameSync).mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  saveJson(path, [1]);
  vi.mocked(renameSync).mockImplementation(refuse);
  expect(() => saveJson(path, [2])).toThrow('It is open');
  expect(readFileSync(path, 'utf8')).toBe('[1]');
});

it('reads the same messages from locale files with CRLF', () => {
  const files = readdirSync(packagePath('locales'), { recursive: true }).filter((name) =>
    /\.ftl$/.test(name),
  );
  const text = files.map((name) => readFileSync(packagePath('locales', name), 'utf8')).join('\n');
  const { body } = new FluentResource(text);
  expect(body.length).toBeGreaterThan(100);
  expect(new FluentResource(text.replaceAll('\n', '\r\n')).body).toEqual(body);
});

it('has no npm script that needs a POSIX shell', () => {
  const { scripts } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
  const posixOnly = /[$';`*]|(^|&& )(\w+=|\.\/|(rm|cp|mv|mkdir|sh|bash|chmod) )/;
  expect(Object.values(scripts).filter((script) => posixOnly.test(script))).toEqual([]);
});
