// Whether an action costs the same however many tables are stored and however long its game is.
// Usage: npm run bench -- cost [TABLES] [GAMES]
import type { Place } from '../src/chat/request.js';
import { cartagena } from '../src/games/cartagena/index.js';
import type { Cartagena } from '../src/games/cartagena/types.js';
import { seededChance } from '../src/games/chance.js';
import { at } from '../src/lists.js';
import { bucketOfTable, tableNames } from '../src/tables/storage/keys.js';
import { encodeTable } from '../src/tables/storage/table-kind.js';
import { startRedis } from '../test/support/redis.js';
import { percentile } from './figures.js';
import { commandFor, type HeadlessApp, openHeadlessApp } from './headless-app.js';
import { copyTable, startGame } from './many-tables.js';

type ChooseAction = (view: Cartagena['view']) => Cartagena['action'];

const FEW_TABLES = 1000;
const MANY_TABLES = Number(process.argv[2] ?? 100_000);
const GAMES = Number(process.argv[3] ?? 60);
const chance = seededChance(2);

/** Milliseconds from the request until all that it caused has been delivered. */
async function timeAction(headless: HeadlessApp, place: Place, choose: ChooseAction): Promise<number> {
  const { person, view } = await headless.mover(place.channelId);
  const { line, options } = commandFor(choose(view));
  const began = performance.now();
  await headless.command(place, person, line, options);
  await headless.app.idle();
  return performance.now() - began;
}

const playToWin: ChooseAction = (view) => at(cartagena.plan(view, 'easy', chance), 0);

/** Moves back whenever it can, so that the game does not end. */
const prolongGame: ChooseAction = (view) => {
  const legal = cartagena.legalActions(view);
  return legal.findLast((action) => action.do === 'back') ?? at(legal, 0);
};

/** Gives a game the board and hands of another, so that only their pasts differ. */
async function copyPosition({ store, table }: HeadlessApp, from: Place, to: Place): Promise<void> {
  const [source, target] = [await table(from.channelId), await table(to.channelId)];
  const value = encodeTable({ ...target, play: { ...target.play, position: source.play.position } });
  await store.commit(bucketOfTable(target.id), [], [{ op: 'put', name: tableNames(target.id).table, value }]);
}

/** Starts a Redis that holds this many tables, and measures their size at three points of a game. */
async function startFilledStore(tables: number) {
  const redis = await startRedis();
  await redis.call('CONFIG', 'SET', 'appendfsync', 'everysec');
  await redis.call('CONFIG', 'SET', 'auto-aof-rewrite-percentage', '0');
  const headless = await openHeadlessApp(redis.url);
  const original = await startGame(headless, 3);
  const bytes = [];
  for (const { turns, count } of [
    { turns: 0, count: 100 },
    { turns: 30, count: tables - 200 },
    { turns: 60, count: 100 },
  ]) {
    while ((await headless.table(original.channelId)).play.turns < turns)
      await timeAction(headless, original, prolongGame);
    const before = await redis.info('used_memory');
    await copyTable(headless, original, count);
    bytes.push(`${Math.round(((await redis.info('used_memory')) - before) / count)} after ${turns} turns`);
  }
  return { redis, headless, bytes };
}

function report(title: string, baseTimes: number[], otherTimes: number[]): void {
  const [base, other] = [percentile(baseTimes, 0.5), percentile(otherTimes, 0.5)];
  const verdict = Math.abs(other / base - 1) <= 0.2 ? 'holds' : 'MISSED';
  console.log(
    `${title}: ${base.toFixed(2)} ms and ${other.toFixed(2)} ms, ×${(other / base).toFixed(2)} (within 20%: ${verdict})`,
  );
}

const small = await startFilledStore(FEW_TABLES);
const large = await startFilledStore(MANY_TABLES);
console.log(`Bytes in Redis for a three-player table: ${large.bytes.join(', ')}`);

// The two sides take turns, so that other work on the machine slows both equally.
const smallTimes = [];
const largeTimes = [];
for (let game = 0; game < GAMES; game++) {
  const [inSmall, inLarge] = [await startGame(small.headless), await startGame(large.headless)];
  for (let action = 0; action < 30; action++) {
    smallTimes.push(await timeAction(small.headless, inSmall, playToWin));
    largeTimes.push(await timeAction(large.headless, inLarge, playToWin));
  }
}
const [few, many] = [FEW_TABLES, MANY_TABLES].map((count) => count.toLocaleString('en'));
report(`Median action with ${few} and with ${many} tables stored`, smallTimes, largeTimes);

const earlyTimes = [];
const twinTimes = [];
const lateTimes = [];
for (let game = 0; game < GAMES / 3; game++) {
  const early = await startGame(small.headless);
  const twin = await startGame(small.headless);
  const late = await startGame(small.headless);
  while ((await small.headless.table(late.channelId)).play.actions < 495)
    await timeAction(small.headless, late, prolongGame);
  await copyPosition(small.headless, late, twin);
  for (let action = 0; action < 9; action++) {
    twinTimes.push(await timeAction(small.headless, twin, prolongGame));
    earlyTimes.push(await timeAction(small.headless, early, prolongGame));
    lateTimes.push(await timeAction(small.headless, late, prolongGame));
  }
}
report('Median action around a game’s 5th and its 500th', earlyTimes, lateTimes);
report('The same, both from the later position', twinTimes, lateTimes);

for (const { headless, redis } of [small, large]) {
  await headless.close();
  await redis.stop();
}
