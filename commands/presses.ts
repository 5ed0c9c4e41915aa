import type { Message } from '../src/chat/message.js';
import type { ControlInput } from '../src/chat/request.js';
import type { Table } from '../src/tables/table.js';
import { showReview } from './game/afterwards.js';
import { askToLeave, confirm } from './game/confirm.js';
import { listTables } from './game/list.js';
import { addBot, joinTable, removeBot, startGame } from './game/lobby.js';
import { showBoard, showHistory } from './game/look.js';
import { openInThread, rematch } from './game/new.js';
import { pick, showChoice } from './game/picks.js';
import { showRules, teach } from './game/rules.js';
import { changeSettings, forget } from './game/settings.js';
import { say } from './shared/command.js';
import type { Context } from './shared/context.js';
import { type Detail, type OwnVerb, parseControl, type TableVerb } from './shared/controls.js';
import { openTurn, press, showHint, takeBack, withdrawOrder } from './shared/turn/actions.js';

/** `value` is the option picked in a menu. */
type Press = Detail & { readonly value: string | undefined };

const AT_TABLE: Record<TableVerb, (context: Context, table: Table, press: Press) => Promise<Message>> = {
  join: (context, table) => joinTable(context, table, {}),
  leave: (context, table) => askToLeave(context, table, {}),
  start: (context, table) => startGame(context, table, {}),
  'add-bot': (context, table, { argument }) => addBot(context, table, argument),
  'remove-bot': (context, table) => removeBot(context, table, {}),
  choose: (context, table, { number }) => showChoice(context, table, number ?? 0),
  pick: (context, table, { argument, value }) => pick(context, table, argument, value ?? ''),
  turn: (context, table, { number }) => openTurn(context, table, number),
  quick: (context, table, { number, argument }) => press(context, table, number, argument, true),
  play: (context, table, { number, argument, value }) =>
    press(context, table, number, value ?? argument, false),
  undo: (context, table, { number }) => takeBack(context, table, number),
  withdraw: withdrawOrder,
  hint: showHint,
  board: (context, table) => showBoard(context, table, {}),
  history: (context, table, { number }) => showHistory(context, table, number),
  rules: (context, table, { number }) => showRules(context, table, number ?? 0),
  rematch: (context, table) => rematch(context, table, {}),
  review: (context, table) => showReview(context, table, {}),
  thread: (context, table, { argument }) => openInThread(context, table, argument),
  confirm: (context, table, { argument }) => confirm(context, table, argument),
};

const ANYWHERE: Record<OwnVerb, (context: Context, press: Press) => Promise<Message>> = {
  list: (context, { number }) => listTables(context, number ?? 0),
  setting: (context, { argument, value }) => changeSettings(context, { [argument]: value ?? 'off' }),
  teach: (context, { number, argument, value }) => teach(context, value ?? argument, number ?? 0),
  forget,
  dismiss: async (context) => say(context, 'confirm-dismissed'),
};

/** Answers a button or a menu, from its id and the store alone. */
export async function answerPress(context: Context, { id, value }: ControlInput): Promise<Message> {
  const control = parseControl(id);
  if (!control) return say(context, 'request-unknown-control');
  if (!('tableId' in control)) return ANYWHERE[control.verb](context, { ...control, value });
  const table = await context.tables.load(control.tableId);
  if (!table) return say(context, 'table-gone');
  if (!context.serves(table.place.serverId)) return say(context, 'request-server-not-served');
  return AT_TABLE[control.verb](context, table, { ...control, value });
}
