// Plays on a released build, kills it in mid-delivery, and saves what it stored and what it had shown.
// Usage: node_modules/.bin/tsx test/releases/write-fixtures.ts FOLDER_OF_THE_BUILT_RELEASE NAME
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { dayAt } from '../../src/games/puzzle.js';
import { startDiscord } from '../stand-in/index.js';
import { BotProcess } from '../support/bot-process.js';
import { GameDriver } from '../support/game-driver.js';
import { startRedis } from '../support/redis.js';
import { until } from '../support/until.js';

const root = resolve(process.argv[2]);
const out = join('test/fixtures/releases', process.argv[3]);
const READ = { string: ['GET'], list: ['LRANGE', 0, -1], zset: ['ZRANGE', 0, -1, 'WITHSCORES'] };

/** On a server of its own: its settings, a ban, a puzzle's streak, two tournaments and a challenge. One member plays in their DM. */
async function runClub(discord) {
  const server = discord.addServer('Club');
  const members = ['Ann', 'Bob', 'Cy', 'Troll'].map((name) => discord.addUser(name));
  const [ann, bob, cy, troll] = members;
  const [over, running] = ['over', 'running'].map((name) => server.addChannel(name));
  ann.managesServer = true;
  await ann.command(over, 'server settings', { 'turn-time': '5h', 'keep-boards': true });
  await troll.command(over, 'game settings', { 'time-zone': 'Kyiv' });
  await ann.press(await ann.command(over, 'server ban', { player: troll }), 'Ban');
  await solvePuzzle(ann, over);

  for (const channel of [over, running]) {
    const options = { name: `Cup ${channel.name}`, game: 'race', format: 'round-robin', players: 3 };
    await ann.command(channel, 'tournament new', { ...options, 'all-at-once': true });
    for (const player of [ann, bob, cy]) await player.command(channel, 'tournament join');
    await until('the games', () => channel.threads.filter(({ posts }) => posts.length > 1).length === 3);
    for (const thread of channel.threads.slice(channel === over ? 0 : 2)) {
      for (const player of [ann, bob, cy]) await player.command(thread, 'voyage course');
      await until('the replay', () => thread.posts.at(-1).files.length === 2);
    }
  }
  await until('the podium', () => over.posts.some(({ text }) => text.startsWith('🏆')));

  await cy.command(cy.dm, 'cartagena new', { pirates: 3 });
  const challenge = server.addChannel('challenge');
  await ann.command(challenge, 'cartagena new', { pirates: 4, opponent: bob });
  await until('the invitation', () => challenge.posts.length > 0);
  return { server, players: members };
}

async function solvePuzzle(player, channel) {
  const { gameModule } = await import(join(root, 'dist/commands/cartagena/index.js'));
  let screen = await player.command(channel, 'cartagena puzzle');
  for (const { from, to } of gameModule.puzzle(dayAt(Date.now())).answer) {
    const place = (space) => `(${space}|${{ 0: 'cell', 37: 'boat' }[space] ?? space})`;
    const move = new RegExp(`\\b${place(from)} ?→ ?${place(to)}\\b`);
    const isButton = screen.buttons.some(({ label }) => move.test(label));
    screen = await (isButton ? player.press(screen, move) : player.pick(screen, move));
  }
}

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
  const bot = await new BotProcess(discord, {
    folder,
    root,
    env: { ...env, ALLOWED_SERVERS: 'all' },
  }).start();
  const club = await runClub(discord);
  const { server, players } = await play(discord);
  await bot.kill();
  const shown = {
    killedAt: Date.now(),
    serverId: server.id,
    club: {
      serverId: club.server.id,
      users: club.players.map(({ id, name, dm }) => ({ id, name, dmId: dm.id })),
      channels: [...club.server.channels.flatMap((channel) => [channel, ...channel.threads])].map(
        (channel) => ({
          id: channel.id,
          name: channel.name,
          parentId: channel.parent?.id,
          messages: shownIn(channel),
        }),
      ),
    },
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

rmSync(join(folder, 'data'), { recursive: true });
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
