// The real process's resident memory over 10,000 pictures of both games, with thinking and replays.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../src/lists.js';
import { startDiscord } from '../test/stand-in/index.js';
import { BotProcess } from '../test/support/bot-process.js';
import { GameDriver } from '../test/support/game-driver.js';
import { startRedis } from '../test/support/redis.js';

const PICTURES = 10_000;
const GAMES = [
  ['cartagena', { mode: 'jamaica' }],
  ['cartagena', { mode: 'tortuga' }],
  ['voyage', { variant: 'cargo' }],
  ['voyage', { variant: 'expedition', wind: true }],
] as const;

const discord = await startDiscord();
discord.discardsUploads = true;
const server = discord.addServer();
const redis = await startRedis();
const folder = mkdtempSync(join(tmpdir(), 'portolan-bench-'));
const bot = await new BotProcess(discord, { folder, env: { REDIS_URL: redis.url } }).start();

const made = { png: 0, gif: 0, json: 0 };
discord.on('shown', ({ files }) => {
  for (const { name } of files) made[name.split('.').at(-1)]++;
});
const isEnough = () => made.png >= PICTURES;

const peaks: number[] = [];
let sizes: number[] = [];
function noteThousand(): void {
  peaks.push(Math.max(...sizes));
  console.log(`To picture ${peaks.length * 1000}: ${Math.min(...sizes)} to ${peaks.at(-1)} MB resident`);
  sizes = [];
}
const sampling = setInterval(async () => {
  const [, bytes] = /^process_resident_memory_bytes (\d+)/m.exec(await (await bot.get('/metrics')).text());
  sizes.push(Math.round(Number(bytes) / 1e6));
  if (made.png >= (peaks.length + 1) * 1000) noteThousand();
}, 500);

/** Two people and a `hard` player, game after game. */
async function keepPlaying([game, options]): Promise<void> {
  const players = range(2).map((seat) => discord.addUser(`Player ${seat + 1}`));
  while (!isEnough()) {
    const channel = server.addChannel('games');
    await players[0].command(channel, `${game} new`, options);
    await players[1].command(channel, 'game join');
    await players[0].command(channel, 'game add-bot', { level: 'hard' });
    await players[0].command(channel, 'game start');
    await new GameDriver({ channel, players, game }).play(isEnough);
  }
}

await Promise.all([...GAMES, ...GAMES].map(keepPlaying));
clearInterval(sampling);
if (peaks.length < PICTURES / 1000) noteThousand();
const peak = Math.max(...peaks);
console.log(`${made.gif} replays; at most ${peak} MB (under 400: ${peak < 400 ? 'holds' : 'MISSED'})`);

await bot.kill('SIGTERM');
await discord.close();
await redis.stop();
rmSync(folder, { recursive: true });
