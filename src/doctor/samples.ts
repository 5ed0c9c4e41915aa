import { createAnnouncer } from '../../commands/announcements/announcer.js';
import { GAME_MODULES } from '../../commands/catalog.js';
import { turnId } from '../../commands/table/table-reply.js';
import { TaskPools } from '../../commands/tasks/task-pools.js';
import { createApp } from '../app/app.js';
import { createLogger } from '../app/logger.js';
import { flatten, message } from '../chat/message.js';
import type { Messenger } from '../chat/messenger.js';
import type { ServerPlace } from '../chat/request.js';
import { at } from '../lists.js';
import { PlayerService } from '../players/player-service.js';
import { memoryStore } from '../store/memory.js';
import { type StartedTable, turnOf, viewOf } from '../tables/table.js';
import { type Language, translator } from '../text/translate.js';
import { HOUR } from '../time-units.js';
import { SampleTables } from './sample-tables.js';

/** One message of each kind that the bot sends. */
export type Samples = Awaited<ReturnType<typeof compose>>;

function refuseToSend(): never {
  throw new Error('A sample table must send nothing by itself');
}

/** Stands in for the messenger of the app that makes the turn panel. */
const NO_MESSENGER = new Proxy({} as Messenger, { get: () => refuseToSend });

async function compose(pools: TaskPools, place: ServerPlace, userId: string, language: Language) {
  const store = memoryStore();
  const t = translator(language);
  const user = { id: userId, name: t('doctor-player'), handle: 'sample' };
  const tables = new SampleTables(store, user, language);
  const players = new PlayerService({ store, tables: tables.service, wake() {} });
  const announcer = createAnnouncer({ gameModules: GAME_MODULES, pools, tables: tables.service, players });
  const lastTurns = (table: StartedTable) =>
    tables.service.turns(table, table.play.turns - 2, table.play.turns);

  const games = [];
  for (const [index, gameModule] of GAME_MODULES.entries()) {
    // A channel holds one table, so the other games get made-up channels. No sample links to those.
    const lobby = await tables.open(gameModule, index === 0 ? place : { ...place, channelId: `${index}` });
    const table = await tables.start(lobby);
    const { positionId, turns } = table.play;
    const opening = { view: viewOf(table, null), positionId, turn: turns, recent: await lastTurns(table) };
    const turn = await announcer.turn(table, {
      ...opening,
      events: [],
      remarks: [],
      deadline: Date.now() + HOUR,
    });
    games.push({ game: gameModule.title(null, translator('en')), lobby, table, turn });
  }

  const { lobby, table } = at(games, 0);
  const log = createLogger({ logLevel: 'silent' });
  const { requestHandler } = createApp({ store, pools, messenger: NO_MESSENGER, log });
  const panel = await requestHandler.answer({
    ...{ id: 'sample', user, locale: language, place, channelKind: 'text', isModerator: false, lacking: [] },
    input: { kind: 'control', id: turnId(table) },
  });
  // The request handler answers a failure with a text.
  if (!panel.inOrder) throw new Error(`No turn panel: ${flatten(panel).text}`);
  const hand = await announcer.hand(table, turnOf(table), { language });
  const finished = await tables.finish(table);
  return {
    lobby: announcer.lobby(lobby),
    startedLobby: announcer.lobby(table),
    turns: games,
    panel,
    hand,
    directHand: { ...hand, ...message(t('doctor-direct'), ...hand.blocks) },
    pastTurn: announcer.pastTurn(table, table.play.turns, await lastTurns(table)),
    remark: announcer.remark(table, { type: 'remark', remark: { code: 'remark-dormant' }, offers: ['turn'] }),
    reminder: announcer.reminder(table, Date.now() + HOUR),
    result: await announcer.result(finished, await lastTurns(finished)),
    replay: await announcer.replayAndRecord(finished),
  };
}

/** Makes the samples with the bot's own code, in a store of their own. They mention the user `userId`. */
export function makeSamples(place: ServerPlace, userId: string, language: Language): Promise<Samples> {
  const pools = new TaskPools();
  return compose(pools, place, userId, language).finally(() => pools.close());
}
