import type { Message } from '../../src/chat/message.js';
import type { ControlInput } from '../../src/chat/request.js';
import type { Table } from '../../src/tables/table.js';
import { pick, showChoice } from '../any-game/lobby/choose.js';
import { pressThreadButton } from '../any-game/lobby/thread.js';
import { pressSoloControl } from '../any-game/solo/index.js';
import { pressCode, withdrawOrder } from '../any-game/turn/moves.js';
import { playOn } from '../game/afterwards/play-on.js';
import { openRematch } from '../game/afterwards/rematch.js';
import { review } from '../game/afterwards/review.js';
import { TABLE_SUBCOMMANDS } from '../game/index.js';
import { addComputer, removeComputer } from '../game/lobby/add-bot.js';
import { join } from '../game/lobby/join.js';
import { start } from '../game/lobby/start.js';
import { listServerTables } from '../game/lobby/tables.js';
import { confirm, takeWin } from '../game/managing/confirm.js';
import { leave } from '../game/managing/leave.js';
import { answerProposal } from '../game/managing/proposal.js';
import { eraseUser } from '../game/personal/forget.js';
import { listTables } from '../game/personal/list.js';
import { changeSettings } from '../game/personal/settings.js';
import { board } from '../game/playing/board.js';
import { hint } from '../game/playing/hint.js';
import { showHistory, showPastBoard } from '../game/playing/history.js';
import { nudge } from '../game/playing/nudge.js';
import { showOverview } from '../game/playing/overview.js';
import { showLesson, showRules } from '../game/playing/rules.js';
import { openTurn } from '../game/playing/turn.js';
import { undoAction } from '../game/playing/undo.js';
import { runInDm } from '../game/table-subcommand.js';
import { confirmBan } from '../server/ban.js';
import { listBans } from '../server/bans.js';
import { pressServerSetting } from '../server/settings.js';
import { textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { type PersonalControl, parseControl, type TableControl } from '../shared/controls.js';
import { pressTournamentButton } from '../tournament/index.js';

/** These buttons do just what the subcommand of the same name does. */
const SAME_AS_SUBCOMMAND = { join, leave, start, hint, board, nudge, review };

function answerAtTable(context: Context, table: Table, control: TableControl): Promise<Message> {
  switch (control.verb) {
    case 'add-bot':
      return addComputer(context, table, control.level);
    case 'rematch':
      return openRematch(context, table, control.level);
    case 'remove-bot':
      return removeComputer(context, table);
    case 'choose':
      return showChoice(context, table, control.page ?? 0);
    case 'pick':
      return pick(context, table, control.kind, control.value ?? '');
    case 'thread':
      return pressThreadButton(context, control);
    case 'turn':
      return openTurn(context, table, control.turn);
    case 'quick':
    case 'play':
      return pressCode(context, table, control);
    case 'undo':
      return undoAction(context, table, control.step);
    case 'withdraw':
      return withdrawOrder(context, table);
    case 'history':
      return showHistory(context, table, control.page);
    case 'past':
      return showPastBoard(context, table, control.turn);
    case 'overview':
      return showOverview(context, table);
    case 'rules':
      return showRules(context, table, control.page ?? 0);
    case 'confirm':
      return confirm(context, table, control);
    case 'answer':
      return answerProposal(context, table, control);
    case 'play-on':
      return playOn(context, table);
    case 'take-win':
      return takeWin(context, table);
    default:
      return SAME_AS_SUBCOMMAND[control.verb].run(context, table, '');
  }
}

async function withTable(context: Context, id: string, answer: (table: Table) => Promise<Message>) {
  const table = await context.tables.load(id);
  if (!table) return textReply(context, 'table-gone');
  return (await context.serves(table.place.serverId))
    ? answer(table)
    : textReply(context, 'request-server-not-served');
}

async function answerPersonal(context: Context, control: PersonalControl): Promise<Message> {
  switch (control.verb) {
    case 'list':
      return listTables(context, control.page);
    case 'tables':
      return listServerTables(context, control.page);
    case 'ban':
      return confirmBan(context, control.userId);
    case 'bans':
      return listBans(context, control.page, control.lifted);
    case 'server':
      return pressServerSetting(context, control);
    case 'tournament':
      return pressTournamentButton(context, control);
    case 'setting':
      return changeSettings(context, { [control.name]: control.value ?? 'off' });
    case 'teach':
      return showLesson(context, control.lesson, control.page ?? 0);
    case 'forget':
      return eraseUser(context);
    case 'dismiss':
      return textReply(context, 'confirm-dismissed');
    case 'which': {
      const { picked, option, page } = control;
      const subcommand = TABLE_SUBCOMMANDS.find(({ name }) => name === control.subcommand);
      if (!subcommand) return textReply(context, 'request-unknown-control');
      if (picked === undefined) return runInDm(context, subcommand, option, page);
      return withTable(context, picked, (table) => subcommand.run(context, table, option));
    }
    default:
      return pressSoloControl(context, control);
  }
}

/** Answers a button or a menu. It needs only the control's id and what is stored. */
export async function answerControl(context: Context, { id, value }: ControlInput): Promise<Message> {
  const control = parseControl(id, value);
  if (!control) return textReply(context, 'request-unknown-control');
  if (!('tableId' in control)) return answerPersonal(context, control);
  return withTable(context, control.tableId, (table) => answerAtTable(context, table, control));
}
