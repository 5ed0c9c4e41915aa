import { type Button, button, type Message } from '../../src/chat/message.js';
import { ok, type Result, refuse } from '../../src/result.js';
import { isClosed, isWaitingOn, type Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import type { GameModule } from '../any-game/game-module.js';
import type { tablesControl } from '../game/lobby/tables.js';
import type { homeControl } from '../play/index.js';
import { textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { idMaker } from '../shared/controls.js';

export function newCommands(gameModules: readonly GameModule[]): string {
  return gameModules.map(({ game }) => `\`/${game.id} new\``).join(', ');
}

export function homeButton(t: Translate): Button {
  return button(t('button-play'), idMaker<typeof homeControl>('home')(), 'primary');
}

export function findTableButton(t: Translate): Button {
  return button(t('button-find-table'), idMaker<typeof tablesControl>('tables')(0), 'primary');
}

/** The tables at which the user has a seat. `exceptId` is one that the caller has no need of. */
export async function ownTables(
  context: Context,
  which: 'open' | 'closed',
  exceptId?: string,
): Promise<Table[]> {
  const tables = await context.players.tablesOf(context.request.user.id, which, exceptId);
  const isServed = await Promise.all(tables.map(({ place }) => context.serves(place)));
  // A table that has just closed is still listed as open for a moment.
  return tables.filter((table, index) => isServed[index] && (which === 'closed' || !isClosed(table)));
}

export async function channelTable(context: Context, channelId: string): Promise<Result<Table>> {
  const table = await context.tables.inChannel(channelId);
  return table ? ok(table) : refuse('request-no-table', { commands: newCommands(context.gameModules) });
}

/** The table of one game's command: the channel's or, in a DM, the only one that the user can mean. */
export async function findTableOf(
  context: Context,
  { game }: GameModule,
  { anyTime = false } = {},
): Promise<Result<Table>> {
  const { place, user } = context.request;
  if (place.serverId !== null) {
    const table = await channelTable(context, place.channelId);
    return table.ok && table.value.game !== game ? refuse('request-other-game') : table;
  }
  const own = (await ownTables(context, 'open')).filter((table) => table.game === game);
  const waiting = own.filter((table) => isWaitingOn(table, user.id));
  const direct = own.filter((table) => table.place.serverId === null);
  // A move that is typed while the computer thinks must not land on a server's table, so the DM's own game always counts.
  const likely = anyTime && direct.length > 0 ? own : [...new Set([...direct, ...waiting])];
  const [only, ...more] = likely.length > 0 ? likely : own;
  if (!only) return refuse('request-no-own-table');
  return more.length > 0 ? refuse('request-which-table') : ok(only);
}

export async function atTableOf(
  context: Context,
  gameModule: GameModule,
  when: { readonly anyTime?: boolean },
  run: (table: Table) => Promise<Message>,
): Promise<Message> {
  const table = await findTableOf(context, gameModule, when);
  return table.ok ? run(table.value) : textReply(context, table.refusal);
}
