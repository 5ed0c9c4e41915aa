import type { Command } from '../shared/command.js';
import { exportRecord } from './afterwards/export.js';
import { rematch } from './afterwards/rematch.js';
import { review } from './afterwards/review.js';
import { addBot } from './lobby/add-bot.js';
import { invite } from './lobby/invite.js';
import { join } from './lobby/join.js';
import { start } from './lobby/start.js';
import { tables } from './lobby/tables.js';
import { leave } from './managing/leave.js';
import { cancel, pause, resume } from './managing/pause-resume-cancel.js';
import { replace } from './managing/replace.js';
import { forget } from './personal/forget.js';
import { list } from './personal/list.js';
import { settings } from './personal/settings.js';
import { stats } from './personal/stats.js';
import { board } from './playing/board.js';
import { hand } from './playing/hand.js';
import { hint } from './playing/hint.js';
import { history } from './playing/history.js';
import { nudge } from './playing/nudge.js';
import { rules } from './playing/rules.js';
import { turn } from './playing/turn.js';
import { undo } from './playing/undo.js';
import { asSubcommand } from './table-subcommand.js';

export const TABLE_SUBCOMMANDS = [
  ...[join, leave, start, addBot, invite],
  ...[turn, board, hand, undo, hint, nudge, history, exportRecord, review],
  ...[pause, resume, replace, cancel, rematch],
];

/** `/game`: what is the same for every game. */
export const gameCommand: Command = {
  name: 'game',
  description: 'command-game',
  subcommands: [...TABLE_SUBCOMMANDS.map(asSubcommand), list, tables, stats, rules, settings, forget],
};
