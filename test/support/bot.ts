import { expect, onTestFinished } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { createApp } from '../../src/app/app.js';
import { seededChance } from '../../src/games/chance.js';
import { admissionOf, firstServersOf } from '../../src/servers/admission.js';
import { openEmbeddedStore } from '../../src/store/embedded.js';
import { inlinePools } from './app/inline-pools.js';
import { GameDriver, type GameDriverOptions } from './game-driver.js';
import { scratchFolder } from './scratch.js';
import { adapterFor, startStandIn } from './stand-in.js';
import { until } from './until.js';

/**
 * Runs the real adapter, app and embedded store in the test's own process, against a stand-in with one
 * channel and two users. The bot uses the stand-in's clock. For `pictures`, see `inlinePools`.
 * With `firstServers`, it serves only those and its owner's.
 */
export async function startBot({
  pictures = false,
  seed = 1,
  firstServers = undefined,
  ownEmoji = [],
  ...appOptions
} = {}) {
  const standIn = await startStandIn();
  const { discord, channel, blue } = standIn;
  const red = discord.addUser('Red');
  const store = openEmbeddedStore(scratchFolder());
  const { adapter, messenger, log, lines, outcomes } = adapterFor(discord, undefined, { ownEmoji });
  const pools = inlinePools({ pictures, gameModules: GAME_MODULES });
  const rules = { directory: adapter.directory, allowedServers: undefined };
  const app = createApp({
    store,
    messenger,
    log,
    pools,
    now: () => discord.now(),
    chance: seededChance(seed),
    admission: firstServers && admissionOf(rules, firstServersOf(firstServers, undefined)),
    ...appOptions,
  });
  const stop = new AbortController();
  app.start();
  const serving = adapter.serve(app.requestHandler, stop.signal);
  onTestFinished(async () => {
    discord.faults.clear();
    stop.abort();
    await serving;
    await app.stop();
    await store.close();
    expect(discord.violations).toEqual([]);
  });
  await until('the gateway', () => adapter.liveShards().length > 0);

  return {
    ...standIn,
    red,
    store,
    lines,
    outcomes,
    /** Moves the clock forward, then does all the work that is due. */
    async wait(milliseconds = 0) {
      await app.catchUp();
      discord.skip(milliseconds);
      await app.catchUp();
    },
    /** By default, the game is Jamaica between Blue and Red. */
    async startGame(options: Partial<GameDriverOptions> = {}) {
      const driver = await new GameDriver({
        channel,
        players: [blue, red],
        game: 'cartagena',
        ...options,
      }).begin();
      await app.catchUp();
      return driver;
    },
  };
}
