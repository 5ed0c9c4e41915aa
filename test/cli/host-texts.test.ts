import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { RunRecord } from '../../src/app/alerts/run-record.js';
import { createLogger } from '../../src/app/logger.js';
import { inSentences, PLAIN_WORDS } from '../../src/app/terminal-log.js';
import { markMade } from '../../src/backup/daily-claim.js';
import { HEARTBEATS, heartbeatsKind } from '../../src/clocks/uptime.js';
import { commandLine } from '../../src/command-line.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { DAY, HOUR } from '../../src/time-units.js';
import { VERSION } from '../../src/version.js';
import { portolanHere } from '../support/command-line.js';
import { scratchFolder } from '../support/scratch.js';

const textsIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(folder, name), 'utf8'));

it('a terminal shows an error’s cause and its table, and no secret or escape sequence', () => {
  const shown = [];
  const settings = { logLevel: 'info', discordToken: 'the.token', redisUrl: 'redis://:hunter2@host' };
  const log = createLogger(settings, inSentences({ write: (text) => shown.push(text.slice(7)) }));
  log.warn({ table: 't1', hand: ['skull'], err: new Error('the.token and hunter2') }, 'Work \x1b[2Jfailed');
  log.fatal({ err: new Error('the.token') }, 'Stopping after a fault.');
  expect(shown).toEqual([
    'Warning: Work \ufffd[2Jfailed. ([hidden] and [hidden]; table t1; hand [hidden])\n',
    expect.stringMatching(/^Error: The bot has crashed.*node portolan start\n.*\nError: \[hidden\]\n +at /),
  ]);
});

it('every message that a terminal rewords is still logged somewhere', () => {
  const source = textsIn('src', '.ts')
    .filter((text) => !text.includes('PLAIN_WORDS'))
    .join();
  expect(Object.keys(PLAIN_WORDS).filter((start) => !source.includes(start))).toEqual([]);
});

it('a printed command runs as it is, in the project’s folder and in any other', () => {
  const run = (cwd) => execFileSync(commandLine('--version'), { cwd, shell: true, encoding: 'utf8' }).trim();
  expect([commandLine('--version'), run('.')]).toEqual(['node portolan --version', VERSION]);
  const elsewhere = scratchFolder();
  const moved = vi.spyOn(process, 'cwd').mockReturnValue(elsewhere);
  onTestFinished(() => moved.mockRestore());
  expect(run(elsewhere)).toBe(VERSION);
});

it('no page or message prints a command that is not on the path', () => {
  const code = textsIn('src', '.ts').map((text) => text.replace(/^\s*(\/\/|\/?\*).*$/gm, ''));
  const lines = [
    readFileSync('README.md', 'utf8'),
    ...textsIn('docs', '.md'),
    ...textsIn('locales', '.ftl'),
    ...code,
  ].flatMap((text) => text.split('\n'));
  const bare =
    /(?<!node |exec bot |&& )\bportolan (start|playground|doctor|backup|restore|puzzle|replay|render|hint|simulate|map)\b/;
  expect(lines.filter((line) => bare.test(line))).toEqual([]);
});

it('the doctor says when the bot was last seen, how often it crashed, and when it last made a backup', async () => {
  const folder = scratchFolder();
  const store = openEmbeddedStore(join(folder, 'data/bot'));
  onTestFinished(() => store.close());
  const doctor = async () => (await portolanHere(folder, ['doctor'])).stdout;
  expect(await doctor()).toMatch(/ok +Backup: there is nothing to back up yet/);

  const beats = { processes: { killed: Date.now() - 2.5 * HOUR }, servedUntil: {}, requests: [] };
  await store.commit(
    0,
    [],
    [heartbeatsKind.put(HEARTBEATS.name, beats), { op: 'put', name: 'a', value: 'b' }],
  );
  for (const ago of [2, 1]) new RunRecord(join(folder, 'data')).begin(Date.now() - ago, 0);
  expect(await doctor()).toMatch(
    /warn +Bot: it is not running, and was last seen 2 hours ago.*after a crash 1 time.*warn +Backup: the bot has made none yet/s,
  );

  const file = join(folder, 'data/backups/daily-2026-01-01.backup');
  mkdirSync(join(file, '..'));
  writeFileSync(file, '');
  const madeAgo = (time) => utimesSync(file, new Date(), new Date(Date.now() - time));
  madeAgo(3.5 * HOUR);
  expect(await doctor()).toMatch(/ok +Backup: the bot made its last 3 hours ago, in \S+daily-2026-01-01/);
  madeAgo(3.5 * DAY);
  expect(await doctor()).toMatch(/warn +Backup: the bot made its last 3 days ago/);
  await markMade(store, '2026-01-04', Date.now() - 1.5 * HOUR);
  expect(await doctor()).toMatch(
    /ok +Backup: the bot made its last 1 hour ago, in the DATA_DIR of the process/,
  );
});
