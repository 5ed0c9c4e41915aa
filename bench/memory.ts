// The real process's resident memory over 10,000 pictures of both games, with thinking and replays, and then at rest.
// It runs plain, and then with the setting of the Docker image and the Linux service.
// Usage: npm run bench -- memory [PICTURES] [MINUTES_AT_REST]

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, range, total } from '../src/lists.js';
import { MINUTE } from '../src/time-units.js';
import { startDiscord, type Values } from '../test/stand-in/index.js';
import { GameDriver } from '../test/support/game-driver.js';
import { holds } from './figures.js';
import { type RunningBot, runBot, startBareBot } from './running-bot.js';

const PICTURES = Number(process.argv[2] ?? 10_000);
const REST = Number(process.argv[3] ?? 10) * MINUTE;
type GameChoice = [game: 'cartagena' | 'voyage', options: Values];
const GAMES: GameChoice[] = [
  ['cartagena', { mode: 'jamaica' }],
  ['cartagena', { mode: 'tortuga' }],
  ['voyage', { variant: 'cargo' }],
  ['voyage', { variant: 'expedition', wind: true }],
];

/** In MB, as Linux counts it. `RssAnon` leaves out the program's files, which Linux can read again when short of memory. */
function sizeOf({ pid }: { pid?: number | undefined }, field: 'VmRSS' | 'RssAnon' = 'VmRSS'): number {
  const kilobytes = new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  return Math.round((1024 * Number(kilobytes)) / 1e6);
}

async function play(name: string, { discord, bot }: RunningBot) {
  const server = discord.addServer();
  const made = { pictures: 0, replays: 0 };
  discord.on('shown', ({ files }) => {
    for (const { name } of files) {
      if (name.endsWith('.png')) made.pictures++;
      if (name.endsWith('.gif')) made.replays++;
    }
  });
  const shouldStop = () => made.pictures >= PICTURES;

  /** Two people and a `hard` player, game after game. */
  async function keepPlaying([game, options]: GameChoice): Promise<void> {
    const [maker, guest] = [discord.addUser('Player 1'), discord.addUser('Player 2')];
    while (!shouldStop()) {
      const channel = server.addChannel('games');
      await maker.command(channel, `${game} new`, options);
      await guest.command(channel, 'game join');
      await maker.command(channel, 'game add-bot', { level: 'hard' });
      await maker.command(channel, 'game start');
      await new GameDriver({ channel, players: [maker, guest], game }).play(shouldStop);
    }
  }

  /** The samples of each fifth of the pictures. */
  const fifths = range(5).map((): number[] => []);
  let ownPeak = 0;
  const sampling = setInterval(() => {
    fifths[Math.floor((5 * made.pictures) / PICTURES)]?.push(sizeOf(bot));
    ownPeak = Math.max(ownPeak, sizeOf(bot, 'RssAnon'));
  }, 500);
  await Promise.all([...GAMES, ...GAMES].map(keepPlaying));
  clearInterval(sampling);

  const means = fifths.map((sizes) => total(sizes) / sizes.length);
  const [peak, growth] = [Math.max(...fifths.flat()), at(means, 4) / at(means, 2) - 1];
  console.log(`${name}: ${made.replays} replays; by fifths ${means.map(Math.round).join(', ')} MB`);
  console.log(`  At most ${peak} MB, and ${ownPeak} MB without the program's files`);
  console.log(`  From the third fifth to the last: ${(100 * growth).toFixed(1)}%`);
  return { peak, growth };
}

/** The next bot plays while this one rests. */
async function measure(name: string, running: RunningBot) {
  const figures = await play(name, running);
  const resting = sleep(REST).then(async () => {
    const size = sizeOf(running.bot);
    console.log(`${name}, at rest: ${size} MB`);
    await running.close();
    return size;
  });
  return { ...figures, resting };
}

const idleDiscord = await startDiscord();
const bareBot = await startBareBot(idleDiscord);
const ours = await measure('Portolan', await runBot());
const service = await measure('As a service', await runBot(undefined, { MALLOC_MMAP_THRESHOLD_: '131072' }));
await service.resting;
const bare = sizeOf(bareBot);
bareBot.kill();
await idleDiscord.close();

console.log(`Within 220 MB: ${holds(ours.peak <= 220)}; flat within 3%: ${holds(ours.growth <= 0.03)}`);
console.log(
  `A bare bot rests at ${bare} MB (within 1.3 times: ${holds((await ours.resting) <= 1.3 * bare)})`,
);
