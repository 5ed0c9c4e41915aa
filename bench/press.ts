// The time from a press of "Take your turn" until its panel has arrived, beside the last release.
import { at, range } from '../src/lists.js';
import type { Values } from '../test/stand-in/index.js';
import { GameDriver } from '../test/support/game-driver.js';
import { percentile } from './figures.js';
import { buildRelease, RELEASE } from './release.js';
import { type RunningBot, runBot } from './running-bot.js';

const TABLES = 8;
const WARM_UP = 16;
const PRESSES = 256;
const GAMES: [game: 'cartagena' | 'voyage', options: Values][] = [
  ['cartagena', { mode: 'jamaica' }],
  ['cartagena', { mode: 'tortuga' }],
  ['voyage', { variant: 'cargo' }],
];

function startGames({ discord }: RunningBot, game: 'cartagena' | 'voyage', options: Values) {
  const server = discord.addServer();
  return Promise.all(
    range(TABLES).map((number) => {
      const players = range(2 + (number % 3)).map((seat) => discord.addUser(`Player ${seat + 1}`));
      return new GameDriver({
        channel: server.addChannel(`table-${number}`),
        players,
        game,
        options,
      }).begin();
    }),
  );
}

async function timePress(driver: GameDriver): Promise<number> {
  const mover = await driver.mover();
  await mover.waitBeforeTap();
  const began = performance.now();
  const panel = await mover.sendPress(at(driver.turnPosts, 0), 'Take your turn').outcome;
  if (!panel?.files.length) throw new Error(`The panel has no picture: ${panel?.text}`);
  return performance.now() - began;
}

const bots = [await runBot(), await runBot(buildRelease())];
for (const [game, options] of GAMES) {
  const builds = await Promise.all(
    bots.map(async (bot) => ({ drivers: await startGames(bot, game, options), times: [] as number[] })),
  );
  // The builds take turns, so that they meet the same machine.
  for (const press of range(WARM_UP + PRESSES)) {
    for (const { drivers, times } of builds) times.push(await timePress(at(drivers, press % TABLES)));
  }
  const [ours = 0, theirs = 0] = builds.map(({ times }) => percentile(times.slice(WARM_UP), 0.5));
  console.log(
    `${Object.values(options)}: ${ours.toFixed(1)} ms (median), and ${theirs.toFixed(1)} ms in ${RELEASE}`,
  );
}
await Promise.all(bots.map((bot) => bot.close()));
