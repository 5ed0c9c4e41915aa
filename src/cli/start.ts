import type { Logger } from 'pino';
import { createLogger } from '../app/logger.js';
import { Failure } from '../failure.js';
import { HOW_TO_GET_A_TOKEN, loadSettings, type Settings } from '../settings/settings.js';
import { VERSION } from '../version.js';
import { print } from './output.js';

/** Also logs uncaught errors. Node would print them in full, including any secrets in an attached request. */
function setUpLogging(settings: Settings): Logger {
  const log = createLogger(settings);
  process.on('unhandledRejection', (err) => log.error({ err }, 'A task failed with nothing waiting for it.'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Stopping after a fault. Every confirmed move is stored.');
    process.exit(1);
  });
  return log;
}

export async function playground(settings = loadSettings()): Promise<void> {
  const { runPlayground } = await import('../app/run-playground.js');
  await runPlayground(settings, setUpLogging(settings));
}

export async function start(): Promise<void> {
  const settings = loadSettings();
  const { discordToken, redisUrl } = settings;
  if (discordToken) {
    if (settings.obstacle) throw new Failure(settings.obstacle);
    const pools = new (await import('../../commands/tasks/task-pools.js')).TaskPools();
    pools.warmUp();
    const { runBot } = await import('../app/run-bot.js');
    const log = setUpLogging(settings);
    log.info({ version: VERSION, node: process.version }, `Portolan ${VERSION} is starting.`);
    for (const warning of settings.warnings) log.warn(warning);
    await runBot({ ...settings, discordToken }, log, pools);
    process.exit(0);
  }
  if (redisUrl) {
    throw new Failure(
      `REDIS_URL is set but DISCORD_TOKEN is not, so the bot cannot start. ${HOW_TO_GET_A_TOKEN}`,
    );
  }
  print(`There is no DISCORD_TOKEN, so the playground opens instead of the bot.\n${HOW_TO_GET_A_TOKEN}\n`);
  await playground(settings);
}
