// Plays on a released build, kills it in mid-delivery, and saves what it stored and what it had shown.
// Usage: node_modules/.bin/tsx test/releases/write-fixtures.ts FOLDER_OF_THE_BUILT_RELEASE NAME
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { startDiscord } from '../stand-in/index.js';
import { BotProcess } from '../support/bot-process.js';
import { GameDriver } from '../support/game-driver.js';
import { startRedis } from '../support/redis.js';
import { until } from '../support/until.js';

const root = resolve(process.argv[2]);
const out = join('test/fixtures/releases', process.argv[3]);
const READ = { string: ['GET'], list: ['LRANGE', 0, -1], zset: ['ZRANGE', 0, -1, 'WITHSCORES'] };

/** Leaves a table in each state, in a channel named for that state. */
async function play(discord) {
  const server = discord.addServer('Harbour');
  const players = ['Blue', 'Red'].map((name) => discord.addUser(name));
  const [blue, red] = players;
  const begin = (name, game, options) =>
    new GameDriver({ channel: server.addChannel(name), players, game, options }).begin();
  async function giveStandingOrders({ channel }) {
    for (const player of players) await player.command(channel, 'voyage course');
  }

  await blue.command(server.addChannel('lobby'), 'voyage new', { variant: 'expedition' });
  await blue.command(server.channels[0], 'cartagena new', { mode: 'tortuga', 'turn-time': '3h' });
  await red.command(red.dm, 'game settings', { 'time-zone': 'Kyiv', 'quiet-hours': '23:00-08:00' });

  const jamaica = await begin('jamaica', 'cartagena', {});
  await jamaica.playTurns(2);
  await jamaica.mover();
  await jamaica.step();

  const cargo = await begin('cargo', 'voyage', { variant: 'cargo', goal: 3 });
  await cargo.playTurns(2);
  await (await cargo.mover()).command(cargo.channel, 'voyage roll');

  const orders = await begin('orders', 'voyage', { variant: 'cargo', goal: 3 });
  const mover = await orders.mover();
  const waiting = players.find((player) => player !== mover);
  await waiting.command(orders.channel, 'voyage course', { offers: 'take' });

  const paused = await begin('paused', 'cartagena', { mode: 'tortuga' });
  await paused.playTurns(1);
  await blue.press((await blue.command(paused.channel, 'game pause')).snapshot(), 'Pause the game');
  await blue.command(paused.channel, 'game resume');

  const finished = await begin('finished', 'voyage', { variant: 'race' });
  await giveStandingOrders(finished);
  await until('the replay', () => finished.channel.posts.at(-1).files.length === 2);

  const refused = await begin('refused', 'cartagena', { mode: 'tortuga' });
  refused.channel.deny('AttachFiles');
  await refused.playTurns(1);
  await until('the DM', () => players.some(({ dm }) => /Attach Files/.test(dm.posts.at(-1).text)));

  // The result is posted and recorded. The replay has not reached Discord.
  const ending = await begin('ending', 'voyage', { variant: 'wind' });
  await giveStandingOrders(ending);
  await until('the result', () => ending.result);
  await discord.faults.hold({ route: 'post', channel: ending.channel }).reached;

  // The board is posted and recorded. Blue's hand is posted, but the bot never gets the response.
  const hand = discord.faults.hold({ route: 'post', channel: blue.dm }, 'after');
  await begin('dealing', 'cartagena', {});
  await hand.reached;
  await sleep(500);
  return { server, players };
}

function shownIn(channel) {
  return channel.messages.map(({ id, nonce, viewer, text, controls, files }) => ({
    id,
    nonce,
    viewer: viewer?.id,
    text,
    files: files.map(({ name }) => name),
    controls: controls.flatMap(({ custom_id, label, options = [{ label }] }) =>
      custom_id ? options.map((option) => ({ id: custom_id, label: option.label, value: option.value })) : [],
    ),
  }));
}

async function playAndKill(name, folder, env) {
  const discord = await startDiscord();
  const bot = await new BotProcess(discord, { folder, root, env }).start();
  const { server, players } = await play(discord);
  await bot.kill();
  const shown = {
    killedAt: Date.now(),
    serverId: server.id,
    users: players.map(({ id, name, dm }) => ({ id, name, dmId: dm.id, messages: shownIn(dm) })),
    channels: Object.fromEntries(
      server.channels.map((channel) => [channel.name, { id: channel.id, messages: shownIn(channel) }]),
    ),
  };
  await discord.close();
  writeFileSync(join(out, `${name}-shown.json`), `${JSON.stringify(shown)}\n`);
}

mkdirSync(out, { recursive: true });
const folder = mkdtempSync(join(tmpdir(), 'portolan-release-'));

await playAndKill('embedded', folder, {});
writeFileSync(join(out, 'embedded.mdb.gz'), gzipSync(readFileSync(join(folder, 'data/bot/data.mdb'))));

const redis = await startRedis();
const env = { REDIS_URL: redis.url };
await playAndKill('redis', folder, env);
const lines = [];
for (const key of (await redis.call('KEYS', '*')).sort()) {
  const type = await redis.call('TYPE', key);
  const [command, ...args] = READ[type];
  lines.push(`${JSON.stringify({ key, type, value: await redis.call(command, key, ...args) })}\n`);
}
writeFileSync(join(out, 'redis.jsonl'), lines.join(''));
const backUp = [join(root, 'dist/src/cli/main.js'), 'backup', resolve(out, 'redis.backup'), '--overwrite'];
execFileSync(process.execPath, backUp, { cwd: folder, env });
await redis.stop();
rmSync(folder, { recursive: true });
process.exit();
