import { join } from 'node:path';
import type { Logger } from 'pino';
import type { GameModule } from '../../commands/any-game/game-module.js';
import { GAME_MODULES } from '../../commands/catalog.js';
import { TaskPools } from '../../commands/tasks/task-pools.js';
import type { CommandInput, OptionValues } from '../chat/request.js';
import { print } from '../cli/output.js';
import { Failure } from '../failure.js';
import { Channels } from '../playground/channels.js';
import type { FeaturedGame, GamePreset } from '../playground/featured-game.js';
import { lockFolder } from '../playground/folder-lock.js';
import { listenOnLoopback } from '../playground/listen.js';
import { playgroundMessenger } from '../playground/messenger.js';
import { Seats } from '../playground/seats.js';
import { serve } from '../playground/server.js';
import { unwrap } from '../result.js';
import type { Settings } from '../settings/settings.js';
import { openEmbeddedStore } from '../store/embedded.js';
import { findDamage } from '../store/embedded-damage.js';
import type { Language, Translate } from '../text/translate.js';
import { createApp } from './app.js';
import { stopSignals } from './stop-signals.js';

function commandInput(name: string, subcommand: string, options: OptionValues = {}): CommandInput {
  return { kind: 'command', command: name, subcommand, options };
}

function presetOf(gameModule: GameModule, values: OptionValues): GamePreset {
  const options = unwrap(gameModule.readOptions(values));
  const title = (t: Translate) => gameModule.title(options, t);
  // A choice's name also says how the variant differs from the others. The title does not.
  const choices = gameModule.newOptions.flatMap(({ name, choices = [] }) =>
    choices.filter(({ value }) => value === values[name]),
  );
  return {
    label: (t) => choices.map(({ name }) => t(name)).join(' · ') || title(t),
    channelName: title,
    commands: [
      commandInput(gameModule.game.id, 'new', values),
      commandInput('game', 'add-bot', { level: 'easy' }),
      commandInput('game', 'start'),
    ],
  };
}

function soloPresetsOf(gameModule: GameModule): GamePreset[] {
  const { game, exercises, puzzle } = gameModule;
  const names = [...(exercises ? (['learn'] as const) : []), ...(puzzle ? (['puzzle'] as const) : [])];
  return names.map((name) => ({
    label: (t) => t(`playground-${name}`, { game: gameModule.title(null, t) }),
    channelName: (t) => gameModule.title(null, t),
    commands: [commandInput(game.id, name)],
    isSolo: true,
  }));
}

function featuredGameOf(gameModule: GameModule, pools: TaskPools): FeaturedGame {
  const pictures: Partial<Record<Language, Uint8Array>> = {};
  return {
    title: (t) => gameModule.title(null, t),
    description: (t) => t(gameModule.description),
    picture: async (t) => (pictures[t.language] ??= await pools.run('drawOpening', gameModule, t.language)),
    command: commandInput(gameModule.game.id, 'new'),
    presets: [
      ...gameModule.showcase.map((values) => presetOf(gameModule, values)),
      ...soloPresetsOf(gameModule),
    ],
  };
}

/** Resolves once the playground has stopped, after a signal. */
export async function runPlayground(settings: Settings, log: Logger): Promise<void> {
  const folder = join(settings.dataDir, 'playground');
  const damage = await findDamage(join(folder, 'tables'));
  if (damage) {
    throw new Failure(
      `${damage} The playground keeps no backups. To start it with no games, rename ${folder}.`,
    );
  }
  // Nothing may be awaited from here until `serve`: a request that came meanwhile would never be answered.
  const { server, url } = await listenOnLoopback(settings.httpHost, settings.httpPort);
  const unlockFolder = lockFolder(folder, url);
  const channels = new Channels(folder, log);
  const store = openEmbeddedStore(join(folder, 'tables'), log);
  // Acts as one shard that is up while the process runs, so that clocks pause between runs.
  const shards = { shardCount: 1, liveShards: () => [0] };
  const pools = new TaskPools();
  const messenger = playgroundMessenger(channels);
  const app = createApp({ store, messenger, log, shards, pools, isOnlyProcess: true });
  const featuredGames = GAME_MODULES.map((gameModule) => featuredGameOf(gameModule, pools));
  const playgroundOptions = {
    requestHandler: app.requestHandler,
    channels,
    seats: new Seats(folder, log),
    featuredGames,
    welcome: app.welcome,
    noteDeletedChannel: app.noteDeletedChannel,
  };
  const stopServing = serve(server, playgroundOptions, log);
  // Not `once`: Ctrl+C arrives twice, from the terminal and again from npm.
  const signalled = new Promise((resolve) => {
    for (const signal of stopSignals()) process.on(signal, resolve);
  });
  app.start();
  print(`The playground is open at ${url}\nIts games are kept in ${folder}. Press Ctrl+C to stop.`);

  await signalled;
  await stopServing();
  await app.stop();
  await store.close();
  unlockFolder();
}
