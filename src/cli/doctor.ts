import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { checkFonts } from '../../renderer/fonts.js';
import { checkToken, inviteLink } from '../discord/application.js';
import { range } from '../lists.js';
import { BUCKETS, type Store } from '../store/store.js';
import { DEAD_LETTERS } from '../tables/storage/keys.js';
import { readMembers } from '../tables/storage/rankings.js';
import { cleanName } from '../text/user-text.js';
import { explain, Failure } from './failure.js';
import { counted, print, printError } from './output.js';
import { HOW_TO_GET_A_TOKEN, loadSettings, type Settings } from './settings.js';
import { hasNoStoreYet, withStore } from './with-store.js';

const TABLES_NAMED = 10;

const pass = (part: string, text: string) => print(`ok    ${part}: ${text}`);
const warn = (part: string, text: string) => print(`warn  ${part}: ${text}`);

/** One part's failure does not keep the others from being checked. */
async function check<T>(part: string, run: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await run();
  } catch (error) {
    printError(`FAIL  ${part}: ${explain(error)}`);
    return undefined;
  }
}

function checkSettings(): Settings {
  const settings = loadSettings();
  const { allowedServers, shards, shardCount } = settings;
  const servers = allowedServers ? counted(allowedServers.length, 'server') : 'any server';
  pass(
    'Settings',
    `serving ${servers}, on ${shards?.length ?? shardCount} of ${counted(shardCount, 'shard')}.`,
  );
  return settings;
}

/** Gives the invite link. */
async function checkDiscord({ discordToken, discordApiUrl }: Settings): Promise<string> {
  if (!discordToken) throw new Failure(`DISCORD_TOKEN is not set. ${HOW_TO_GET_A_TOKEN}`);
  const checked = await checkToken({ token: discordToken, apiUrl: discordApiUrl });
  if (!checked.ok) throw new Failure(checked.advice);
  pass('Token', `Discord knows it as ${cleanName(checked.application.name)}.`);
  return inviteLink(checked.application.id);
}

async function checkTables(store: Store): Promise<void> {
  const found = await Promise.all(
    range(BUCKETS).map((bucket) => readMembers(store, { bucket, name: DEAD_LETTERS })),
  );
  const ids = found.flat();
  if (ids.length === 0) return pass('Tables', 'none is a dead letter.');
  const named = `${ids.slice(0, TABLES_NAMED).join(', ')}${ids.length > TABLES_NAMED ? ', …' : ''}`;
  warn(
    'Tables',
    `${counted(ids.length, 'table')} listed as ${ids.length === 1 ? 'a dead letter' : 'dead letters'} (${named}). The log says why, under each id; a restart tries them again.`,
  );
}

async function checkStore(settings: Settings): Promise<void> {
  // Making the store here could leave it owned by another user than the bot's.
  if (hasNoStoreYet(settings)) {
    let nearest = settings.dataDir;
    while (!existsSync(nearest)) nearest = dirname(nearest);
    accessSync(`${nearest}/`, constants.W_OK);
    return pass('Store', `the embedded store will be made in ${settings.dataDir} at the first start.`);
  }
  await withStore(settings, async ({ store, place, warnings }) => {
    await store.ping();
    pass('Store', `games are kept in ${place}.`);
    for (const warning of warnings) warn('Store', warning);
    await checkTables(store);
  });
}

function checkBundledFonts(): void {
  const problems = checkFonts();
  if (problems.length > 0) throw new Failure(problems.join(' '));
  pass('Fonts', 'the bundled fonts draw Latin and Cyrillic.');
}

export async function doctor(): Promise<void> {
  const settings = await check('Settings', checkSettings);
  const link = settings && (await check('Token', () => checkDiscord(settings)));
  if (settings) await check('Store', () => checkStore(settings));
  await check('Fonts', checkBundledFonts);
  if (link) print(`\nAdd the bot to a server with this link:\n${link}`);
}
