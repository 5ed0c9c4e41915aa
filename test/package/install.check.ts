import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/package-path.js';
import { startDiscord } from '../stand-in/index.js';
import { BotProcess } from '../support/bot-process.js';
import { recordFixture } from '../support/command-line.js';
import { scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';
import { PATH, run } from './run.js';

const top = mkdtempSync(join(tmpdir(), 'portolan-package-'));
const clone = join(top, 'clone');

const install = (cwd, ...args) => run(cwd, 'npm', ...args, '--no-audit', '--no-fund', '--prefer-offline');
const widthOf = (png) => PNG.sync.read(Buffer.from(png)).width;

function compile(cwd, file) {
  const compiler = packagePath('node_modules/typescript/bin/tsc');
  return run(cwd, process.execPath, compiler, file, ...'--strict --module nodenext --types node'.split(' '));
}

async function packed() {
  await install(clone, 'ci');
  await run(clone, 'npm', 'pack', '--pack-destination', top);
  return join(
    top,
    readdirSync(top).find((name) => name.endsWith('.tgz')),
  );
}

// Only what is committed counts, and nothing is built or installed in the checkout.
beforeAll(() => run(top, 'git', 'clone', '--quiet', packagePath(), clone));
afterAll(() => rmSync(top, { recursive: true, force: true }));

describe.each([
  ['a packed file', 'packed', packed],
  ['a git URL', 'git', () => `git+${pathToFileURL(clone)}`],
])('installed from %s', (_, name, source) => {
  const project = join(top, name);
  const root = join(project, 'node_modules/portolan');
  const bin = join(project, 'node_modules/.bin/portolan');

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    const { devDependencies } = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8'));
    await install(project, 'install', await source(), `@types/node@${devDependencies['@types/node']}`);
  });

  it('holds the licence and the manual, and no tests or build records', () => {
    const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(
      (file) => !file.startsWith('node_modules'),
    );
    expect(files).toEqual(expect.arrayContaining(['LICENSE', '.env.example', 'docs/hosting.md']));
    expect(files.filter((file) => /^(test|bench|scripts)|tsbuildinfo/.test(file))).toEqual([]);
  });

  it('holds the licences of the libraries in its bundle', () => {
    const licences = readFileSync(join(root, 'dist/bundle/LICENCES.txt'), 'utf8');
    expect(licences).toMatch(/^# zod .*\(MIT\)\s+MIT License/m);
    expect(licences).toMatch(/^# @discordjs\/rest .*\s+Apache License/m);
  });

  it.each(['tortuga', 'cargo'])('draws %s', async (game) => {
    await run(project, bin, 'render', recordFixture(game), '--out', `${game}.png`);
    expect(widthOf(readFileSync(join(project, `${game}.png`)))).toBeGreaterThan(800);
  });

  it('runs the bot, which starts each game and posts its board', async () => {
    const discord = await startDiscord();
    onTestFinished(() => discord.close());
    const [server, host] = [discord.addServer(), discord.addUser('Host')];
    const bot = new BotProcess(discord, { folder: scratchFolder(), root });
    onTestFinished(async () => void (await bot.kill()));
    await bot.start();
    for (const [game, options] of [
      ['cartagena', {}],
      ['voyage', { variant: 'cargo' }],
    ] as const) {
      const channel = server.addChannel(game);
      await host.command(channel, `${game} new`, options);
      await host.command(channel, 'game add-bot');
      await host.command(channel, 'game start');
      const board = await until('the board', () =>
        channel.messages.find((message) => !message.viewer && message.files.length > 0),
      );
      expect(widthOf(board.files[0].data)).toBeGreaterThan(800);
    }
    expect(discord.violations).toEqual([]);
    expect(await bot.kill('SIGTERM')).toBe(0);
  });

  it('opens the playground when there is no token', async () => {
    const child = spawn(bin, ['start'], {
      cwd: scratchFolder(),
      env: { PATH, HTTP_PORT: '0' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let said = '';
    child.stdout.on('data', (text) => (said += text));
    const [url] = await until('the address', () => /http:\/\/\S+:\d+\S*/.exec(said));
    expect(said).toContain('To get a token');
    const page = await (await fetch(url)).text();
    const parts = [...page.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(
      ([, path]) => new URL(path, url),
    );
    expect(parts.length).toBeGreaterThanOrEqual(2);
    for (const part of parts) expect((await fetch(part)).status).toBe(200);
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  it('exports what it always has', async () => {
    const script =
      "for (const from of ['portolan', 'portolan/renderer']) console.log(Object.keys(await import(from)).join(' '))";
    expect(
      (await run(project, process.execPath, '--input-type=module', '-e', script)).trim().split('\n'),
    ).toEqual([
      'cartagena completePicks readRecord replay secureChance seededChance translator voyage',
      'cartagenaPainter render voyagePainter',
    ]);
  });

  it('type-checks and runs the example in the manual, and a game with refusal codes of its own', async () => {
    const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(root, 'docs/library.md'), 'utf8'));
    const misuse =
      '// @ts-expect-error A position is not a view.\nexport const leak = () => cartagena.legalActions(position);\n';
    const ownCodes = `import { type Cartagena, type Game, replay } from 'portolan';
const game: Game<Cartagena> = { ...cartagena, apply: () => ({ ok: false, refusal: { code: 'house-rule' } }) };
const played = replay({ game, options: { mode: 'tortuga' }, players: [], start: position, actions: [{ do: 'end' }] }, chance);
if (!played.ok) console.log(played.refusal.code);
`;
    writeFileSync(join(project, 'example.ts'), example + misuse + ownCodes);
    await compile(project, 'example.ts');
    expect(await run(project, process.execPath, 'example.js')).toMatch(/Blue.*house-rule/s);
    expect(widthOf(readFileSync(join(project, 'board.png')))).toBeGreaterThan(800);
  });
});
