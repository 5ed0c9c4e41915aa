// Many tables at a steady rate of turns. A run of up to two minutes is repeated with the last release and a bare bot.
// Usage: npm run bench -- load [TURNS_PER_SECOND] [SECONDS] [TABLES]
import { setTimeout as sleep } from 'node:timers/promises';
import { seededChance } from '../src/games/chance.js';
import { at, range } from '../src/lists.js';
import type { Interaction } from '../test/stand-in/index.js';
import { until } from '../test/support/until.js';
import { BusyTables } from './busy-tables.js';
import { holds, percentile } from './figures.js';
import { buildRelease, RELEASE } from './release.js';
import { runBot, startBareBot } from './running-bot.js';

const TURNS_PER_SECOND = Number(process.argv[2] ?? 10);
const SECONDS = Number(process.argv[3] ?? 60);
const TABLES = Number(process.argv[4] ?? 300);
const WARM_UP_SECONDS = 5;
/** The pause between a turn's two commands is fixed, so that a slow reply does not reduce the load. */
const PAUSE = 1000;

const chance = seededChance(3);

async function load<Turn>(seconds: number, playTurn: () => Promise<Turn>): Promise<Turn[]> {
  const turns = [];
  const began = performance.now();
  for (const turn of range(seconds * TURNS_PER_SECOND)) {
    await sleep(
      Math.max(0, began + ((turn + chance.below(100) / 100) * 1000) / TURNS_PER_SECOND - performance.now()),
    );
    turns.push(playTurn());
  }
  return Promise.all(turns);
}

function reportAcknowledgements(name: string, interactions: Interaction[]): number {
  const times = interactions.map(({ acknowledgedAfter }) => acknowledgedAfter ?? Number.POSITIVE_INFINITY);
  const [median, p99, worst] = [percentile(times, 0.5), percentile(times, 0.99), percentile(times, 1)];
  const late = times.filter((time) => time > 3000).length;
  console.log(
    `${name}: ${times.length} interactions acknowledged in ${median.toFixed(1)} ms (median), ${p99.toFixed(1)} ms (p99), ${worst.toFixed(0)} ms (worst); ${late} past three seconds`,
  );
  return p99;
}

async function measureBuild(name: string, root?: string) {
  const running = await runBot(root);
  const { discord, bot } = running;
  const tables = await BusyTables.open(running, TABLES, PAUSE);
  await load(WARM_UP_SECONDS, () => tables.playTurn());
  await tables.settle();
  const firstCall = discord.calls.length;
  const cpuBefore = await bot.metric('process_cpu_seconds_total');
  const turns = (await load(SECONDS, () => tables.playTurn())).filter((turn) => turn !== null);
  const endedAt = discord.now();
  await until('every turn’s board', () => turns.every(({ board }) => board()), 300_000);
  const quietAt = await tables.settle();

  const p99 = reportAcknowledgements(
    name,
    turns.flatMap(({ interactions }) => interactions),
  );
  const waits = turns.map(({ board, endedAt }) => ((board()?.createdAt ?? 0) - endedAt) / 1000);
  const [median, worst] = [percentile(waits, 0.5), percentile(waits, 1)];
  console.log(
    `  ${turns.length} turns; from a turn's end to its board ${median.toFixed(2)} s (median), ${worst.toFixed(2)} s (worst); all was sent ${((quietAt - endedAt) / 1000).toFixed(0)} s after the last turn`,
  );
  const worstAt = (at(turns, waits.indexOf(worst)).endedAt - at(turns, 0).endedAt) / 1000;
  const slow = waits.filter((wait) => wait > 2).length;
  console.log(`  ${slow} boards took over two seconds; the worst came ${worstAt.toFixed(0)} s into the run`);
  const cpu = (1000 * ((await bot.metric('process_cpu_seconds_total')) - cpuBefore)) / turns.length;
  console.log(`  CPU time a turn: ${cpu.toFixed(1)} ms`);
  const calls = discord.calls.slice(firstCall);
  const routes = calls.map(({ route }) => route);
  const perTurn = [...new Set(routes)].map(
    (route) => `${route} ${(routes.filter((each) => each === route).length / turns.length).toFixed(2)}`,
  );
  console.log(`  Calls a turn: ${perTurn.join(', ')}`);
  console.log(`  Refused as over the limit: ${calls.filter(({ status }) => status === 429).length}`);
  await tables.close();
  await running.close();
  return { p99, worst, cpu };
}

async function measureBareBot(): Promise<number> {
  const running = await runBot();
  const { discord } = running;
  await running.bot.kill('SIGTERM');
  const [channel, user] = [discord.addServer().addChannel('games'), discord.addUser('Player')];
  const bare = await startBareBot(discord);
  async function playTurn() {
    const first = user.sendCommand(channel, 'cartagena end');
    await sleep(PAUSE);
    const interactions = [first, user.sendCommand(channel, 'cartagena end')];
    await Promise.all(interactions.map(({ outcome }) => outcome));
    return interactions;
  }
  await load(WARM_UP_SECONDS, playTurn);
  const p99 = reportAcknowledgements('A bare discord.js bot', (await load(SECONDS, playTurn)).flat());
  bare.kill();
  await running.close();
  if (!Number.isFinite(p99)) throw new Error('The bare bot did not answer, so there is no baseline');
  return p99;
}

const ours = await measureBuild('Portolan');
console.log(`Every board within two seconds: ${holds(ours.worst <= 2)}`);
if (SECONDS <= 120) {
  const released = await measureBuild(RELEASE, buildRelease());
  const baseline = await measureBareBot();
  console.log(
    `CPU time is ×${(ours.cpu / released.cpu).toFixed(2)} the release's (half: ${holds(ours.cpu <= released.cpu / 2)})`,
  );
  console.log(
    `p99 is ×${(ours.p99 / baseline).toFixed(1)} the bare bot's (within 3 times: ${holds(ours.p99 <= 3 * baseline)})`,
  );
}
