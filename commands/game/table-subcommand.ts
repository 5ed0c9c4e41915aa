import { z } from 'zod';
import { LIMITS } from '../../src/chat/limits.js';
import { type MenuOption, type Message, message } from '../../src/chat/message.js';
import type { MessageId } from '../../src/result.js';
import type { Table } from '../../src/tables/table.js';
import type { OptionSpec } from '../any-game/game-module.js';
import { type Feature, personOption, type Subcommand, textOption } from '../shared/command.js';
import { type Context, moduleOf } from '../shared/context.js';
import { atTable, control, PAGE, pageOf, pickedOption, tableControl } from '../shared/controls.js';
import { channelTable, findTableButton, homeButton, newCommands, ownTables } from '../table/find-table.js';
import { namesOf } from '../table/player-names.js';
import { shortTableName } from '../table/table-names.js';

/** A subcommand of `/game` that is about one table. */
interface TableSubcommand extends Feature {
  readonly name: string;
  readonly description: MessageId;
  /** Its only option. A choice, a number, a boolean or a user, so that the value fits in a control's id. */
  readonly option?: OptionSpec;
  /** The tables that it can mean in a DM, if not the user's open ones. With `any`, a user's only open table is meant at once. */
  readonly scope?: 'closed' | 'any';
  /** In a channel with no table, the reply has a button to the server's tables. */
  readonly offersTables?: boolean;
  /** `option` is the option's value, or a user's id. It is empty if none was given. */
  run(context: Context, table: Table, option: string): Promise<Message>;
}

/** The latest first, and open tables before closed ones. */
async function candidatesFor(context: Context, { scope }: TableSubcommand): Promise<Table[]> {
  const load = async (which: 'open' | 'closed') =>
    (await ownTables(context, which)).sort((one, other) => other.changedAt - one.changedAt);
  if (scope === 'any') {
    const open = await load('open');
    return open.length === 1 ? open : [...open, ...(await load('closed'))];
  }
  const closed = scope === 'closed' ? await load('closed') : [];
  // If the user has no closed table, the subcommand runs at an open one, and says that the game must end first.
  return closed.length > 0 ? closed : load('open');
}

function menuOptionOf(context: Context, table: Table): MenuOption {
  const { t } = context;
  const serverName = table.place.serverId !== null && table.place.serverName;
  const status = table.status !== 'playing' && table.status !== 'dormant' && t(`status-${table.status}`);
  return {
    value: table.id,
    label: `${shortTableName(table, t)} · ${moduleOf(context, table).title(table.options, t)}`,
    description: [status, serverName, namesOf(table, t).join(', ')].filter(Boolean).join(' · '),
  };
}

/** In a DM a subcommand is for the user's only table. If there are several, a menu asks which. */
async function runInDm(
  context: Context,
  subcommand: TableSubcommand,
  option: string,
  idOf: (page: number | undefined, option: string) => string,
  page = 0,
): Promise<Message> {
  const { t } = context;
  const tables = await candidatesFor(context, subcommand);
  const [only] = tables;
  if (!only) return message(t('list-empty', { commands: newCommands(context.gameModules) }), [homeButton(t)]);
  if (tables.length === 1) return subcommand.run(context, only, option);
  const { shown, buttons } = pageOf(t, tables, LIMITS.options, page, (other) => idOf(other, option));
  const options = shown.map((table) => menuOptionOf(context, table));
  return message(
    t('request-pick-table'),
    { kind: 'menu', id: idOf(undefined, option), placeholder: t('lobby-choose'), options },
    buttons,
  );
}

export function tableSubcommand(subcommand: TableSubcommand): Subcommand {
  const { name, description, option: spec, controls = [], offers } = subcommand;
  const which = control(
    `which ${name}`,
    [PAGE, z.string().default('')],
    (context, page, option): Promise<Message> => {
      const picked = pickedOption(context);
      return picked === undefined
        ? runInDm(context, subcommand, option, which.id, page)
        : atTable(context, picked, (table) => subcommand.run(context, table, option));
    },
  );
  return {
    ...{ name, description, offers },
    options: spec ? [spec] : [],
    controls: [...controls, which],
    async run(context, values) {
      const { place } = context.request;
      const option = (spec && (personOption(values, spec.name)?.id ?? textOption(values, spec.name))) ?? '';
      if (place.serverId === null) return runInDm(context, subcommand, option, which.id);
      const table = await channelTable(context, place.channelId);
      if (table.ok) return subcommand.run(context, table.value, option);
      return message(context.t(table.refusal), [
        subcommand.offersTables ? findTableButton(context.t) : homeButton(context.t),
      ]);
    },
  };
}

/** A subcommand with a button that does the same. The button's verb is the subcommand's name. */
export function buttonSubcommand(subcommand: TableSubcommand): Subcommand & { id(table: Table): string } {
  const own = tableControl(subcommand.name, [], (context, table) => subcommand.run(context, table, ''));
  return { ...tableSubcommand({ ...subcommand, controls: [own] }), id: own.id };
}
