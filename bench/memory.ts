// The real process's resident memory over 10,000 pictures of both games, with thinking and replays.
// Then its memory at rest, beside a bare bot's.
// Usage: npm run bench -- memory [PICTURES] [MINUTES_AT_REST]

import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, range, total } from '../src/lists.js';
import { MINUTE } from '../src/time-units.js';
import { startDiscord, type Values } from '../test/stand-in/index.js';
import { GameDriver } from '../test/support/game-driver.js';

import { holds } from './figures.js';
import { runBot, startBareBot } from './running-bot.js';

const PICTURES = Number(process.argv[2] ?? 10_000);
const REST = Number(process.argv[3] ?? 10) * MINUTE;
type GameChoice = [game: 'cartagena' | 'voyage', options: Values];
const GAMES: GameChoice[] = [
  ['cartagena', { mode: 'jamaica' }],
  ['cartagena', { mode: 'tortuga' }],
  ['voyage', { variant: 'cargo' }],
  ['voyage', { variant: 'expedition', wind: true }],
];

const running = await runBot();
const { discord, bot } = running;
const server = discord.addServer();

const made = { pictures: 0, replays: 0 };
discord.on('shown', ({ files }) => {
  for (const { name } of files) {
    if (name.endsWith('.png')) made.pictures++;
    if (name.endsWith('.gif')) made.replays++;
  }
});
const shouldStop = () => made.pictures >= PICTURES;

const residentSize = async () => Math.round((await bot.metric('process_resident_memory_bytes')) / 1e6);

/** The samples of each fifth of the pictures. */
const fifths = range(5).map((): number[] => []);
const sampling = setInterval(async () => {
  const size = await residentSize();
  fifths[Math.floor((5 * made.pictures) / PICTURES)]?.push(size);
}, 500);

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

await Promise.all([...GAMES, ...GAMES].map(keepPlaying));
clearInterval(sampling);
const means = fifths.map((sizes) => total(sizes) / sizes.length);
for (const [index, sizes] of fifths.entries())
  console.log(
    `Fifth ${index + 1}: ${at(means, index).toFixed(0)} MB resident, at most ${Math.max(...sizes)}`,
  );
const peak = Math.max(...fifths.flat());
const growth = at(means, 4) / at(means, 2) - 1;
console.log(`${made.replays} replays; at most ${peak} MB (within 220: ${holds(peak <= 220)})`);
console.log(
  `From the third fifth to the last: ${(100 * growth).toFixed(1)}% (within 3%: ${holds(growth <= 0.03)})`,
);

// It has a stand-in of its own, so that both bots rest at the same time.
const idleDiscord = await startDiscord();
const bareBot = await startBareBot(idleDiscord);
await sleep(REST);
const bare = Math.round((1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', `${bareBot.pid}`]))) / 1e6);
const resting = await residentSize();
console.log(
  `At rest: ${resting} MB, and a bare bot ${bare} MB (within 1.3 times: ${holds(resting <= 1.3 * bare)})`,
);

bareBot.kill();
await Promise.all([idleDiscord.close(), running.close()]);
