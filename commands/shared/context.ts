import type { Messenger } from '../../src/chat/messenger.js';
import type { Place, Request } from '../../src/chat/request.js';
import type { PlayerService } from '../../src/players/player-service.js';
import type { Profile } from '../../src/players/profile.js';
import type { ServerService } from '../../src/servers/server-service.js';
import type { PersonActor } from '../../src/tables/actors.js';
import type { Intent, OpenIntent } from '../../src/tables/intents.js';
import type { ReadCache } from '../../src/tables/read-cache.js';
import type { Table } from '../../src/tables/table.js';
import type { Outcome, TableService } from '../../src/tables/table-service.js';
import type { Translate } from '../../src/text/translate.js';
import type { TournamentService } from '../../src/tournaments/tournament-service.js';
import type { DirectLimits } from '../any-game/direct/limits.js';
import type { GameModule } from '../any-game/game-module.js';
import type { OnePerUser } from '../requests/one-per-user.js';
import type { TaskPools } from '../tasks/task-pools.js';
import type { Offers } from './command.js';

export interface Services {
  readonly gameModules: readonly GameModule[];
  readonly tables: TableService;
  readonly players: PlayerService;
  readonly servers: ServerService;
  readonly tournaments: TournamentService;
  readonly directLimits: DirectLimits;
  readonly pools: TaskPools;
  readonly messenger: Messenger;
  now(): number;
  serves(place: Place): Promise<boolean>;
}

/** One request that is being answered. `t` translates into the user's language. */
export interface Context extends Services {
  readonly request: Request;
  readonly actor: PersonActor;
  readonly profile: Profile;
  readonly reads: ReadCache;
  /** Of all the features. */
  readonly offers: readonly Offers[];
  readonly slowTasks: OnePerUser;
  /** Once a change is committed, no later failure may be reported as "not saved". */
  readonly progress: { committed: boolean; opened?: Table };
  /** The ids of the games whose tables the request has dealt with. If there is only one, the reply is about it. */
  readonly gamesMet: Set<string>;
  readonly t: Translate;
}

export function moduleOf(
  { gameModules, gamesMet }: Pick<Services, 'gameModules'> & Partial<Pick<Context, 'gamesMet'>>,
  table: Pick<Table, 'game'>,
): GameModule {
  const gameModule = gameModules.find(({ game }) => game === table.game);
  if (!gameModule) throw new Error(`No module for ${table.game.id}`);
  gamesMet?.add(gameModule.game.id);
  return gameModule;
}

function noteCommit({ progress }: Context, outcome: Outcome): Outcome {
  progress.committed ||= outcome.ok && !(outcome.gameIntent && 'draft' in outcome.gameIntent);
  return outcome;
}

/** Gives the table service an intent of the user who asked. */
export async function submit(context: Context, table: Table, intent: Intent): Promise<Outcome> {
  return noteCommit(context, await context.tables.submit(table, context.actor, intent, context.request.id));
}

export async function openTable(context: Context, opening: OpenIntent): Promise<Outcome> {
  const { tables, directLimits, actor, request, progress } = context;
  const allowed = await directLimits.check('games', actor.person.id, opening.place);
  if (!allowed.ok) return { ...allowed, table: null };
  const outcome = await tables.open(actor, opening, request.id);
  if (outcome.ok && !outcome.repeated) directLimits.count('games', actor.person.id, opening.place);
  if (outcome.ok) progress.opened = outcome.table;
  return noteCommit(context, outcome);
}

/** Whether the request comes from a DM or from another channel than the table's. */
export function isElsewhere({ request }: Context, table: Table): boolean {
  return request.place.channelId !== table.place.channelId;
}
