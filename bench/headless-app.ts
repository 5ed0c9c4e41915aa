import { pino } from 'pino';
import { createApp } from '../src/cli/app.js';
import { cartagena } from '../src/games/cartagena/index.js';
import { seededChance } from '../src/games/chance.js';
import { openStore } from '../src/store/index.js';
import { bucketOfTable, channelKey, tableNames } from '../src/tables/storage/keys.js';
import { readText } from '../src/tables/storage/stored-kind.js';
import { decodeTable } from '../src/tables/storage/table-kind.js';
import { playerToMove, turnOf, viewOf } from '../src/tables/table.js';
import { runJob } from '../src/threads/jobs.js';

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

/** The real commands, tables and Redis store in this process, with pictures and Discord left out. */
export async function openBackRoom(redisUrl: string, directIdOf = (userId: string) => userId) {
  const log = pino({ level: 'error' });
  const store = await openStore({ redisUrl, dataDir: '', log });
  const sent = async () => ({ ok: true, id: '1300000000000000000' });
  const app = createApp({
    store,
    log,
    chance: seededChance(1),
    rateLimit: { perSecond: 1e9, burst: 1e9 },
    messenger: {
      post: sent,
      edit: sent,
      postDirect: sent,
      openDirect: async (id) => ({ ok: true, id: directIdOf(id) }),
    },
    pools: {
      run: async (job, gameModule, input) =>
        job === 'plan' ? runJob(job, gameModule, input) : { data: new Uint8Array(1), alt: '' },
      close: async () => {},
    },
  });
  let requests = 1_400_000_000_000_000_000n;

  function command(place, user, line: string, options = {}) {
    const [name, subcommand] = line.split(' ');
    const input = { kind: 'command', command: name, subcommand, options };
    const person = { id: user.id, name: user.name, handle: user.name };
    return app.requestHandler.answer({
      id: String(requests++),
      user: person,
      locale: 'en',
      place,
      lacking: [],
      input,
    });
  }

  async function table(channelId: string) {
    const id = await readText(store, channelKey(channelId));
    return decodeTable(await readText(store, { bucket: bucketOfTable(id), name: tableNames(id).table }), id, [
      cartagena,
    ]);
  }

  return {
    app,
    store,
    command,
    table,
    /** Starts a game of Jamaica; `computers` are levels. */
    async begin(place, [maker, ...guests], computers: string[] = []) {
      await command(place, maker, 'cartagena new');
      for (const guest of guests) await command(place, guest, 'game join');
      for (const level of computers) await command(place, maker, 'game add-bot', { level });
      await command(place, maker, 'game start');
    },
    async mover(channelId: string) {
      const current = await table(channelId);
      return { table: current, person: playerToMove(current).person, view: viewOf(current, turnOf(current)) };
    },
    async close() {
      await app.stop();
      await store.close();
    },
  };
}
