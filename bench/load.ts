// How fast the real process acknowledges under load, beside a bare bot, and its calls per turn.
// Usage: npm run bench -- load [TURNS_A_SECOND] [SECONDS] [TABLES]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { cartagena } from '../src/games/cartagena/index.js';
import { seededChance } from '../src/games/chance.js';
import { at, range } from '../src/lists.js';
import { type Channel, type Interaction, startDiscord, type User } from '../test/stand-in/index.js';
import { BotProcess } from '../test/support/bot-process.js';
import { startRedis } from '../test/support/redis.js';
import { until } from '../test/support/until.js';
import { percentile } from './figures.js';
import { commandFor, openHeadlessApp } from './headless-app.js';

const TABLES = Number(process.argv[4] ?? 1000);
/** One table in this many has a `hard` player, who answers each turn. */
const COMPUTER_EVERY = 5;
const TURNS_PER_SECOND = Number(process.argv[2] ?? 20);
const SECONDS = Number(process.argv[3] ?? 40);
const WARM_UP_SECONDS = 5;

const discord = await startDiscord();
discord.now = () => performance.timeOrigin + performance.now();
// Parsing and keeping every picture would slow this process, which measures the times.
discord.discardsUploads = true;
const redis = await startRedis();

function userWithId(id: string): User {
  const user = discord.users.find((each) => each.id === id);
  if (!user) throw new Error(`There is no user ${id}`);
  return user;
}

const headless = await openHeadlessApp(redis.url, (id) => userWithId(id).dm.id);
const servers = range(10).map((number) => discord.addServer(`Harbour ${number}`));
const channels: Channel[] = [];
for (const number of range(TABLES)) {
  const server = at(servers, number % servers.length);
  const channelName = `table-${number}`;
  const channel = server.addChannel(channelName);
  const players = range(number % COMPUTER_EVERY ? 2 : 1).map((seat) =>
    discord.addUser(`Player ${number}-${seat}`),
  );
  const place = { serverId: server.id, serverName: server.name, channelId: channel.id, channelName };
  await headless.startGame(place, players, players.length === 1 ? ['hard'] : []);
  channels.push(channel);
}
await headless.app.catchUp();
await headless.app.stop();

const chance = seededChance(3);
let nextTable = 0;

/** A turn by slash commands: a move, which is answered with the panel and its picture, and `end`. */
async function playTurn(channel: Channel, interactions: Interaction[]): Promise<void> {
  const { person, view } = await headless.mover(channel.id);
  const user = userWithId(person.id);
  const { line, options } = commandFor(at(cartagena.plan(view, 'easy', chance), 0));
  // The pause between the two is fixed, so that a slow reply does not reduce the load.
  interactions.push(user.sendCommand(channel, line, options));
  await sleep(1000);
  interactions.push(user.sendCommand(channel, 'cartagena end'));
}

async function load(seconds: number) {
  const interactions: Interaction[] = [];
  const turns = [];
  const began = performance.now();
  for (let turn = 0; turn < seconds * TURNS_PER_SECOND; turn++) {
    await sleep(began + ((turn + chance.below(100) / 100) * 1000) / TURNS_PER_SECOND - performance.now());
    turns.push(playTurn(at(channels, nextTable++ % TABLES), interactions));
  }
  await Promise.all(turns);
  await Promise.all(interactions.map(({ outcome }) => outcome));
  return { interactions, turns: turns.length };
}

function report(name: string, interactions: Interaction[]): number {
  const times = interactions.map(({ acknowledgedAfter }) => acknowledgedAfter ?? Number.POSITIVE_INFINITY);
  const [median, p99, worst] = [percentile(times, 0.5), percentile(times, 0.99), percentile(times, 1)];
  const late = times.filter((time) => time > 3000).length;
  console.log(
    `${name}: ${times.length} interactions acknowledged in ${median.toFixed(1)} ms (median), ${p99.toFixed(1)} ms (p99), ${worst.toFixed(0)} ms (worst); ${late} past three seconds`,
  );
  return p99;
}

const folder = mkdtempSync(join(tmpdir(), 'portolan-bench-'));
const bot = await new BotProcess(discord, { folder, env: { REDIS_URL: redis.url } }).start();
const posts = () => channels.reduce((sum, channel) => sum + channel.posts.length, 0);
const warmUp = await load(WARM_UP_SECONDS);
await until('the warm-up’s boards', () => posts() >= warmUp.turns);
await sleep(1000);
const firstCall = discord.calls.length;
const loaded = await load(SECONDS);
const repliedAt = performance.now();
await until('every turn’s board', () => posts() >= warmUp.turns + loaded.turns, 300_000);
const ours = report('Portolan', loaded.interactions);
console.log(
  `All ${loaded.turns} turns were played; the last board came ${((performance.now() - repliedAt) / 1000).toFixed(1)} s after the last reply`,
);
await bot.kill('SIGTERM');
const routes = discord.calls.slice(firstCall).map(({ route }) => route);
for (const route of new Set(routes)) {
  console.log(
    `Calls per turn, ${route}: ${(routes.filter((each) => each === route).length / loaded.turns).toFixed(2)}`,
  );
}

const script = fileURLToPath(new URL('bare-bot.js', import.meta.url));
const bare = spawn(process.execPath, [script, discord.url, discord.token], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
await once(bare.stdout, 'data');
await load(WARM_UP_SECONDS);
const baseline = report('A bare discord.js bot', (await load(SECONDS)).interactions);
if (!Number.isFinite(baseline)) throw new Error('The bare bot did not answer, so there is no baseline');
console.log(
  `p99 is ×${(ours / baseline).toFixed(1)} the baseline (within 5 times: ${ours <= 5 * baseline ? 'holds' : 'MISSED'})`,
);

bare.kill();
await Promise.all([headless.store.close(), discord.close()]);
await redis.stop();
rmSync(folder, { recursive: true });
