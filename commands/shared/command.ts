import type { Message } from '../../src/chat/message.js';
import type { OptionValues, Permission, Person, Request, Suggestion } from '../../src/chat/request.js';
import { ok, type Phrase, type Result, refuse } from '../../src/result.js';
import type { Operation } from '../../src/tables/change.js';
import type { Keeper } from '../../src/tables/checks.js';
import { openTableIds } from '../../src/tables/players/lists.js';
import { seatOf, type Table } from '../../src/tables/table.js';
import type { Changed } from '../../src/tables/tables.js';
import type { MessageId } from '../../src/text/message-id.js';
import type { Context } from './context.js';
import type { GameModule, OptionSpec } from './game-module.js';

export interface Subcommand {
  readonly name: string;
  readonly description: MessageId;
  readonly options?: readonly OptionSpec[];
  run(context: Context, options: OptionValues): Promise<Message>;
  suggest?(context: Context, focused: string, options: OptionValues): Promise<Suggestion[]>;
}

export interface Command {
  readonly name: string;
  readonly description: MessageId;
  readonly subcommands: readonly Subcommand[];
}

export type TableHandler = (context: Context, table: Table, options: OptionValues) => Promise<Message>;

export function say({ t }: Context, phrase: Phrase | MessageId): Message {
  return { text: t(phrase) };
}

export function textOption(options: OptionValues, name: string): string | undefined {
  const value = options[name];
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

export function personOption(options: OptionValues, name: string): Person | undefined {
  const value = options[name];
  return typeof value === 'object' ? value : undefined;
}

/** A moderator of one channel is none at a table in another. */
export function keeperOf({ request }: Context, table: Table): Keeper {
  const isModerator = request.isModerator && request.place?.channelId === table.place.channelId;
  return { id: request.user.id, name: request.user.name, isModerator };
}

function noted({ progress }: Context, outcome: Result<Changed>): Result<Changed> {
  progress.committed ||= outcome.ok;
  return outcome;
}

export async function change(context: Context, table: Table, operation: Operation): Promise<Result<Changed>> {
  return noted(context, await context.tables.update(table.id, context.request.id, operation));
}

export async function create(context: Context, table: Table, operation: Operation): Promise<Result<Changed>> {
  return noted(context, await context.tables.create(table, context.request.id, operation));
}

/** The permissions without which the channel gets no board. */
export function missingToPost({ lacking }: Request): Permission[] {
  return lacking.filter((permission) => permission !== 'create-threads');
}

/** The open tables at which the asker has a seat. */
export async function ownTables({ store, tables, request, serves }: Context): Promise<Table[]> {
  const loaded = await tables.loadAll(await openTableIds(store, request.user.id));
  return loaded.filter((table) => seatOf(table, request.user.id) !== null && serves(table.place.serverId));
}

/** The table that a slash command is about: the channel's or, in a DM, the asker's only one. */
export async function findTable(context: Context, gameModule?: GameModule): Promise<Result<Table>> {
  const { place } = context.request;
  if (!place) {
    const [only, ...more] = (await ownTables(context)).filter(
      ({ game }) => !gameModule || game === gameModule.game,
    );
    if (!only) return refuse('request-no-own-table');
    return more.length > 0 ? refuse('request-which-table') : ok(only);
  }
  const table = await context.tables.inChannel(place.channelId);
  if (!table) return refuse('request-no-table', { commands: newCommands(context.gameModules) });
  return gameModule && table.game !== gameModule.game
    ? refuse('request-other-game', { game: table.game.id })
    : ok(table);
}

export function newCommands(gameModules: readonly GameModule[]): string {
  return gameModules.map(({ game }) => `\`/${game.id} new\``).join(', ');
}

export function atTable(handler: TableHandler, gameModule?: GameModule): Subcommand['run'] {
  return async (context, options) => {
    const table = await findTable(context, gameModule);
    return table.ok ? handler(context, table.value, options) : say(context, table.refusal);
  };
}
