// Each test copies the built package, adds folders to its `locales/`, and runs it unchanged.

import { execFile, spawn } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/package-path.js';
import { BotProcess } from '../support/bot-process.js';
import { copyBuild } from '../support/build.js';
import { recordFixture } from '../support/command-line.js';
import { scratchFolder } from '../support/scratch.js';
import { inSoak } from '../support/soak.js';
import { startStandIn } from '../support/stand-in.js';
import { until } from '../support/until.js';

const CROATIAN = `language-name = Hrvatski
cartagena-command = Bijeg gusara
cartagena-picture-winner = Pobjednik
`;

function packageWith(files) {
  const root = scratchFolder();
  copyBuild(root);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, 'locales', name)), { recursive: true });
    writeFileSync(join(root, 'locales', name), content);
  }
  return root;
}

const program = (root) => join(root, 'dist/src/cli/main.js');

function node(root, ...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: root }, (_, stdout, stderr) => resolve(stdout + stderr));
  });
}

async function startBot(root) {
  const standIn = await startStandIn();
  const bot = new BotProcess(standIn.discord, { folder: root, root });
  onTestFinished(async () => {
    await bot.kill();
    expect(standIn.discord.violations).toEqual([]);
  });
  await bot.start();
  const command = (name) => standIn.discord.commands.find((each) => each.name === name);
  await until('the commands', () => command('game'));
  const languagesOf = (name, subcommand) =>
    command(name)
      .options.find((each) => each.name === subcommand)
      .options.find((each) => each.name === 'language').choices;
  standIn.blue.managesServer = true;
  return { ...standIn, bot, command, languagesOf };
}

test('a three-line language works on Discord, and its data opens once it is removed', async () => {
  // Discord has no locale for Filipino, and two for Spanish.
  const root = packageWith({
    'hr/a.ftl': CROATIAN,
    'fil/a.ftl': 'settings-heading = Mga setting mo',
    'es/a.ftl': 'cartagena-command = La fuga',
  });
  const { bot, blue, channel, command, languagesOf } = await startBot(root);
  const localizations = command('cartagena').description_localizations;
  expect(Object.keys(localizations).sort()).toEqual(['es-419', 'es-ES', 'hr', 'ru', 'uk']);
  expect(localizations).toMatchObject({ hr: 'Bijeg gusara', 'es-ES': 'La fuga' });
  for (const line of ['game settings', 'server settings', 'cartagena new', 'tournament new']) {
    const names = languagesOf(...line.split(' ')).map(({ name }) => name);
    expect(names.slice(-6)).toEqual(['English', 'Українська', 'Русский', 'es', 'fil', 'Hrvatski']);
  }

  blue.locale = 'hr';
  const [city] = await blue.suggestions(channel, 'game settings', 'time-zone', 'zagr');
  expect(city.name).toBe('Zagreb · Hrvatska');
  // In Croatian 21 takes the form of 1.
  const server = await blue.command(channel, 'server settings', { language: 'hr', 'turn-time': '21h' });
  expect(server.text).toMatch(/Language of new tables: Hrvatski\n.*21 hours/);
  await blue.command(channel, 'game settings', { language: 'fil' });
  expect((await blue.command(channel, 'game settings')).text).toContain('Mga setting mo');
  await blue.command(channel, 'cartagena new', { language: 'hr' });

  await bot.kill('SIGTERM');
  for (const language of ['hr', 'fil']) rmSync(join(root, 'locales', language), { recursive: true });
  await bot.start();
  expect((await blue.command(channel, 'game settings')).text).toMatch(/Your settings.*Language: English/s);
  expect((await blue.command(channel, 'server settings')).text).toContain('new tables: English');
  await blue.command(channel, 'game add-bot');
  await blue.command(channel, 'game start');
  await until('a board', () =>
    channel.messages.some(({ files }) => files[0]?.alt.startsWith('Cartagena board')),
  );
});

inSoak(() => {
  test('the playground speaks it to a browser that asks for it', async () => {
    const root = packageWith({ 'fil/a.ftl': 'playground-home-title = Pumili ng laro' });
    const child = spawn(process.execPath, [program(root), 'playground'], {
      cwd: root,
      env: { HTTP_PORT: '0' },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let printed = '';
    child.stdout.on('data', (text) => {
      printed += text;
    });
    const url = await until('the address', () => /open at (\S+)\n/.exec(printed)?.[1]);
    const headers = { 'accept-language': 'fi,fil-PH;q=0.9,en;q=0.8' };
    const { words } = await (await fetch(new URL('/api/setup', url), { headers })).json();
    expect(words).toMatchObject({ 'playground-home-title': 'Pumili ng laro', 'playground-send': 'Send' });
  });
});

inSoak(() => {
  test('a heading is read in the writer’s language first', async () => {
    const root = packageWith({ 'cs/a.ftl': 'voyage-heading-N = S\nvoyage-heading-S = J' });
    const script = `const { parsePath } = await import('./dist/commands/voyage/path.js');
    console.log(parsePath('S, J', 'cs').value.join(), parsePath('S, J', 'en').value.join());`;
    const printed = await node(root, '--input-type=module', '-e', script);
    expect(printed).toBe('N,S S,S\n');
  });
});

inSoak(() => {
  test('it is drawn by the command line, however its file was saved', async () => {
    const windows = `\ufeff${CROATIAN.replaceAll('\n', '\r\n')}`;
    const root = packageWith({
      'hr/a.ftl': CROATIAN,
      'bs/a.ftl': Buffer.from(windows, 'utf16le'),
      'ja/a.ftl': 'language-name = 日本語\ncartagena-picture-winner = 勝者',
    });
    async function picture(language) {
      const out = join(root, `${language}.png`);
      await node(
        root,
        program(root),
        'render',
        recordFixture('jamaica'),
        '--language',
        language,
        '--out',
        out,
      );
      return readFileSync(out);
    }
    const [english, croatian, bosnian, japanese] = await Promise.all(['en', 'hr', 'bs', 'ja'].map(picture));
    expect(croatian.equals(english)).toBe(false);
    expect(bosnian.equals(croatian)).toBe(true);
    // The fonts have no Japanese.
    expect(japanese.equals(english)).toBe(true);
  });

  test('mistakes and too many languages stop nothing, and the translators’ check names them', async () => {
    const many = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => [
      `qa${letter}/a.ftl`,
      'language-name = Q',
    ]);
    const root = packageWith({
      ...Object.fromEntries(many),
      'de/a.ftl': [
        'settings-heading = Deine { $dinge }',
        'settings-help = Offen { $',
        'setings-saved = Gespeichert',
        `cartagena-command = ${'Flucht '.repeat(20)}`,
        'voyage-command = {""}',
        'words-off = aus, (, [, \\, a**',
        'dms-on = Noch da',
        'settings-no-quiet = Keine { -ruhe }',
      ].join('\n'),
      'de/b.ftl': Buffer.from('language-auto = Wähle du', 'latin1'),
      'pt_BR/a.ftl': 'language-name = Português',
    });
    for (const name of ['src', 'commands', 'renderer', 'scripts'])
      cpSync(packagePath(name), join(root, name), { recursive: true });
    const [{ blue, channel, command, languagesOf }, report] = await Promise.all([
      startBot(root),
      node(root, '--import', 'tsx', 'scripts/locales.ts'),
    ]);
    expect(command('cartagena').description_localizations.de).toMatch(/^Flucht.{90,93}…$/);
    expect(command('voyage').description_localizations.de).toBe(command('voyage').description);
    expect(languagesOf('game', 'settings')).toHaveLength(25);
    blue.locale = 'de';
    const panel = await blue.command(channel, 'game settings', { dms: 'on' });
    expect(panel.text).toContain('Language: Automatic');
    expect(JSON.stringify((await blue.openForm(panel, 'Preferences')).body)).toContain('Noch da');
    expect((await blue.command(channel, 'game settings')).text).toContain('Your settings');
    expect((await blue.command(channel, 'game settings', { 'quiet-hours': 'Aus' })).text).toContain('saved');

    for (const problem of [
      /a\.ftl:1: settings-heading has no variable \$dinge/,
      /a\.ftl:2: .*Mend the syntax/,
      /a\.ftl:3: English has no message setings-saved/,
      /a\.ftl:8: settings-no-quiet refers to a message or term/,
      /locales\/de: Discord allows 100 characters\. Shorten "Flucht/,
      /b\.ftl cannot be read\. Save it as UTF-8/,
      /locales\/pt_BR is ignored/,
      /locales\/qaz is in no menu/,
    ])
      expect(report).toMatch(problem);
  });
});
