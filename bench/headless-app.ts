import { pino } from 'pino';
import { gameModule } from '../commands/cartagena/index.js';
import { TaskPools } from '../commands/tasks/task-pools.js';
import { runTask, type TaskInput } from '../commands/tasks/tasks.js';
import { createApp } from '../src/app/app.js';
import type { Sent } from '../src/chat/messenger.js';
import type { OptionValues, Person, Place } from '../src/chat/request.js';
import { cartagena } from '../src/games/cartagena/index.js';
import type { CartagenaPosition } from '../src/games/cartagena/position.js';
import type { Cartagena } from '../src/games/cartagena/types.js';
import { seededChance } from '../src/games/chance.js';
import type { Level } from '../src/games/game.js';
import { at } from '../src/lists.js';
import { openStore } from '../src/store/index.js';
import { playerToMove, type StartedTable, turnOf } from '../src/tables/table.js';

type User = Pick<Person, 'id' | 'name'>;

export type HeadlessApp = Awaited<ReturnType<typeof openHeadlessApp>>;

/** The slash command that plays an action of Cartagena. */
export function commandFor(action: Cartagena['action']) {
  const options = {
    ...('card' in action && { card: action.card }),
    ...('from' in action && { from: action.from }),
  };
  return { line: `cartagena ${action.do}`, options };
}

/** Computer players think on this thread, and every picture is one blank byte. */
function poolsWithoutPictures(): TaskPools {
  return new TaskPools({
    capacity: () => 1,
    async run(_pool, task) {
      if (task.name === 'draw') return { data: new Uint8Array(1), alt: '' };
      return task.name === 'plan' ? runTask('plan', gameModule, task.input as TaskInput<'plan'>) : null;
    },
    async close() {},
  });
}

/** Plays Cartagena through the real commands, tables and Redis store, with no pictures and no Discord. */
export async function openHeadlessApp(redisUrl: string) {
  const log = pino({ level: 'error' });
  const store = await openStore({ redisUrl, dataDir: '', log });
  const sent = async (): Promise<Sent> => ({ ok: true, id: '1300000000000000000' });
  const app = createApp({
    store,
    log,
    chance: seededChance(1),
    rateLimit: { perSecond: 1e9, burst: 1e9 },
    messenger: {
      post: sent,
      edit: sent,
      remove: sent,
      postDirect: sent,
      editDirect: sent,
      openThread: sent,
      isHidden: async () => false,
      isDeleted: async () => false,
      channelsSeenBy: async () => null,
      findThread: async () => null,
      openDirect: async (id) => ({ ok: true, id }),
    },
    pools: poolsWithoutPictures(),
  });
  let requests = 1_400_000_000_000_000_000n;

  function command(place: Place, { id, name }: User, line: string, options: OptionValues = {}) {
    const words = line.split(' ');
    return app.requestHandler.answer({
      id: String(requests++),
      user: { id, name, handle: name },
      locale: 'en',
      place,
      channelKind: 'text',
      isModerator: false,
      lacking: [],
      input: { kind: 'command', command: at(words, 0), subcommand: at(words, 1), options },
    });
  }

  async function table(channelId: string): Promise<StartedTable> {
    const found = await app.tables.inChannel(channelId);
    if (!found?.play) throw new Error(`No game has started in channel ${channelId}`);
    return found;
  }

  return {
    app,
    store,
    command,
    table,
    /** Starts a game of Jamaica. The first user opens the table. */
    async startGame(place: Place, users: readonly User[], computers: readonly Level[] = []) {
      const maker = at(users, 0);
      await command(place, maker, 'cartagena new');
      for (const guest of users.slice(1)) await command(place, guest, 'game join');
      for (const level of computers) await command(place, maker, 'game add-bot', { level });
      await command(place, maker, 'game start');
    },
    /** The person whose turn it is, and their view. */
    async mover(channelId: string) {
      const current = await table(channelId);
      const { person } = playerToMove(current);
      if (!person) throw new Error(`The computer is still to move in channel ${channelId}`);
      return { person, view: cartagena.view(current.play.position as CartagenaPosition, turnOf(current)) };
    },
    async close() {
      await app.stop();
      await store.close();
    },
  };
}
