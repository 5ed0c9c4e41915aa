// Runs a round robin of 12 and a Swiss of 23 to their podiums, against two real processes on a Redis cluster. In each,
// one player never moves. Both processes are killed in every round of either.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededChance } from '../../src/games/chance.js';
import { range } from '../../src/lists.js';
import { startDiscord } from '../stand-in/index.js';
import { BotProcess } from '../support/bot-process.js';
import build from '../support/build.js';
import { startRedisCluster } from '../support/redis.js';
import { SimulatedPlayers } from './simulated-players.js';

const STALL_TIMEOUT = 180_000;
/** A kill comes at most this long after a round is announced: while its games are being opened, or just after. */
const LATEST_KILL = 3000;

build();
const began = Date.now();
const chance = seededChance(1);
const folder = mkdtempSync(join(tmpdir(), 'portolan-tournaments-'));
const [discord, cluster] = await Promise.all([startDiscord(), startRedisCluster()]);
const bots = range(2).map(
  (shard) =>
    new BotProcess(discord, {
      folder,
      env: { REDIS_URL: cluster.url, SHARD_COUNT: '2', SHARDS: `${shard}` },
    }),
);
const people = new SimulatedPlayers(discord, bots, chance);
const cups = {
  'round robin': people.newTournament(12, { game: 'race', format: 'round-robin', 'turn-time': '30s' }, true),
  Swiss: people.newTournament(
    23,
    { game: 'jamaica', format: 'swiss', 'table-size': 4, 'turn-time': '30s' },
    true,
  ),
};

let kills = 0;
async function killInEveryRound(isOver: () => boolean): Promise<void> {
  const rounds = () =>
    Object.entries(cups)
      .map(([name, { round }]) => `${name}: round ${round}`)
      .join(', ');
  for (let killedIn = rounds(); !isOver(); await sleep(50)) {
    if (rounds() === killedIn) continue;
    await sleep(chance.below(LATEST_KILL));
    killedIn = rounds();
    await Promise.all(bots.map((bot) => bot.kill()));
    console.error(`Kill ${++kills}, after ${Math.round((Date.now() - began) / 1000)} s; ${killedIn}`);
    await Promise.all(bots.map((bot) => bot.start()));
  }
}

try {
  await Promise.all(bots.map((bot) => bot.start()));
  let isOver = false;
  const killing = killInEveryRound(() => isOver);
  await Promise.all(Object.values(cups).map((cup) => cup.signUp().then(() => cup.play(() => STALL_TIMEOUT))));
  isOver = true;
  await killing;
  const faults = [...discord.violations];
  for (const [name, cup] of Object.entries(cups)) {
    console.log(`\n${name}: ${cup.round} rounds, ${cup.games.length} games\n${cup.podium?.text}`);
    faults.push(...(await cup.faults()));
  }
  console.log(
    [
      `\n${kills} kills in ${Math.round((Date.now() - began) / 1000)} s; ${faults.length} faults`,
      ...faults,
    ].join('\n'),
  );
  process.exitCode = Number(faults.length > 0);
} finally {
  await Promise.all(bots.map((bot) => bot.kill()));
  await Promise.all([cluster.stop(), discord.close()]);
  rmSync(folder, { recursive: true, force: true });
}
