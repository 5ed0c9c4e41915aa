// Whether an action costs the same however many tables are stored and however long its game is.
import { cartagena } from '../src/games/cartagena/index.js';
import { seededChance } from '../src/games/chance.js';
import { range } from '../src/lists.js';
import { DAY } from '../src/tables/limits.js';
import {
  bucketOfTable,
  channelKey,
  DUE,
  newTableId,
  playerTablesKey,
  tableNames,
} from '../src/tables/storage/keys.js';
import { startRedis } from '../test/support/redis.js';
import { openBackRoom, percentile } from './headless-app.js';

const GAMES = 60;
const chance = seededChance(2);
let lastId = 1_300_000_000_000_000_000n;
const newId = () => String(++lastId);

async function open(room, players = 2) {
  const place = { serverId: newId(), serverName: 'Harbour', channelId: newId(), channelName: 'board-games' };
  await room.begin(
    place,
    range(players).map((seat) => ({ id: newId(), name: `Player ${seat + 1}` })),
  );
  await room.app.delivered();
  return place;
}

/** Milliseconds from the request until all that it caused has been delivered. */
async function timeAction(room, place, choose): Promise<number> {
  const { person, view } = await room.mover(place.channelId);
  const { do: verb, ...options } = choose(view);
  const began = performance.now();
  await room.command(place, person, `cartagena ${verb}`, options);
  await room.app.delivered();
  return performance.now() - began;
}

const sensibly = (view) => cartagena.plan(view, 'easy', chance)[0];

/** Three actions a turn, and back whenever it can, so that the game goes on and on. */
function dawdling(view) {
  const legal = cartagena.legalActions(view);
  return legal.findLast((action) => action.do === 'back') ?? legal[0];
}

async function usedBytes(redis): Promise<number> {
  return Number(/used_memory:(\d+)/.exec(await redis.call('INFO', 'memory'))[1]);
}

/** Stores copies of a table under new ids, each with its channel, timer and players' lists. */
async function clone(room, place, count: number): Promise<void> {
  const { id, players } = await room.table(place.channelId);
  const names = Object.values(tableNames(id));
  const contents = await room.store.snapshot(bucketOfTable(id), names);
  async function one() {
    const channelId = newId();
    const copy = newTableId(channelId);
    const writes = contents.flatMap((content, index) => {
      const name = names[index].replace(id, copy);
      if (content?.kind === 'list') return { op: 'append', name, values: content.values };
      return content ? { op: 'put', name, value: content.value.replaceAll(id, copy) } : [];
    });
    writes.push({ op: 'put', name: channelKey(channelId).name, value: copy });
    writes.push({ op: 'rank', name: DUE, member: copy, score: Date.now() + DAY });
    await room.store.commit(bucketOfTable(copy), [], writes);
    for (const { bucket, name } of players.map(() => playerTablesKey(newId()))) {
      await room.store.commit(bucket, [], [{ op: 'rank', name, member: copy, score: 0 }]);
    }
  }
  for (let made = 0; made < count; made += 100) await Promise.all(range(100).map(one));
}

async function stock(tables: number) {
  const redis = await startRedis();
  await redis.call('CONFIG', 'SET', 'appendfsync', 'everysec');
  await redis.call('CONFIG', 'SET', 'auto-aof-rewrite-percentage', '0');
  const room = await openBackRoom(redis.url);
  const model = await open(room, 3);
  const bytes = [];
  for (const [turns, count] of [
    [0, 100],
    [30, tables - 200],
    [60, 100],
  ]) {
    while ((await room.table(model.channelId)).play.turns < turns) await timeAction(room, model, dawdling);
    const before = await usedBytes(redis);
    await clone(room, model, count);
    bytes.push(`${Math.round(((await usedBytes(redis)) - before) / count)} after ${turns} turns`);
  }
  return { redis, room, bytes };
}

function compare(title: string, base: number[], other: number[]): void {
  const [low, high] = [base, other].map((times) => percentile(times, 0.5));
  const verdict = Math.abs(high / low - 1) <= 0.2 ? 'holds' : 'MISSED';
  console.log(
    `${title}: ${low.toFixed(2)} ms and ${high.toFixed(2)} ms, ×${(high / low).toFixed(2)} (within 20%: ${verdict})`,
  );
}

const small = await stock(1000);
const large = await stock(100_000);
console.log(`Bytes in Redis for a three-player table: ${large.bytes.join(', ')}`);

// Taken turn about, so that whatever else the machine does falls on both alike.
const bySize = [[], []];
for (let game = 0; game < GAMES; game++) {
  const places = [await open(small.room), await open(large.room)];
  for (let action = 0; action < 30; action++) {
    for (const [index, { room }] of [small, large].entries())
      bySize[index].push(await timeAction(room, places[index], sensibly));
  }
}
compare('Median action with 1,000 and with 100,000 tables stored', bySize[0], bySize[1]);

const byAge = [[], []];
for (let game = 0; game < GAMES / 3; game++) {
  const [young, old] = [await open(small.room), await open(small.room)];
  while ((await small.room.table(old.channelId)).play.actions < 495)
    await timeAction(small.room, old, dawdling);
  for (let action = 0; action < 9; action++) {
    for (const [index, place] of [young, old].entries())
      byAge[index].push(await timeAction(small.room, place, dawdling));
  }
}
compare('Median action around a game’s 5th and its 500th', byAge[0], byAge[1]);

for (const { room, redis } of [small, large]) {
  await room.close();
  await redis.stop();
}
