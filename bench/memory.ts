// The real process's resident memory over 10,000 pictures of both games, with thinking and replays.
// Usage: npm run bench -- memory [PICTURES]

import type { Values } from '../test/stand-in/index.js';
import { GameDriver } from '../test/support/game-driver.js';

import { holds } from './figures.js';
import { runBot } from './running-bot.js';

const PICTURES = Number(process.argv[2] ?? 10_000);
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

const peaks: number[] = [];
let sizes: number[] = [];
function reportThousand(): void {
  peaks.push(Math.max(...sizes));
  console.log(`To picture ${peaks.length * 1000}: ${Math.min(...sizes)} to ${peaks.at(-1)} MB resident`);
  sizes = [];
}
const sampling = setInterval(async () => {
  const bytes = await bot.metric('process_resident_memory_bytes');
  sizes.push(Math.round(bytes / 1e6));
  if (made.pictures >= (peaks.length + 1) * 1000) reportThousand();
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
if (peaks.length < PICTURES / 1000) reportThousand();
const peak = Math.max(...peaks);
console.log(`${made.replays} replays; at most ${peak} MB (within 220: ${holds(peak <= 220)})`);

await running.close();
