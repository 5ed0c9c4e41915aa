import { LEVELS } from '../../src/games/game.js';
import type { MessageId } from '../../src/text/message-id.js';
import { atTable, type Command, type Subcommand, type TableHandler, textOption } from '../shared/command.js';
import type { OptionSpec } from '../shared/game-module.js';
import { openTurn, showHint, takeBack } from '../shared/turn/actions.js';
import { exportRecord, showReview } from './afterwards.js';
import { askTo, askToLeave, askToReplace } from './confirm.js';
import { listTables } from './list.js';
import { addBot, inviteGuest, joinTable, startGame } from './lobby.js';
import { showBoard, showHand, showHistory } from './look.js';
import { rematch } from './new.js';
import { rulesHere } from './rules.js';
import { askToForget, settingsCommand } from './settings.js';
import { showStats } from './stats.js';

type Name = MessageId extends infer Id ? (Id extends `command-game-${infer N}` ? N : never) : never;

function subcommand(name: Name, run: Subcommand['run'], ...options: OptionSpec[]): Subcommand {
  return { name, description: `command-game-${name}`, options, run };
}

function tableCommand(name: Name, handler: TableHandler, ...options: OptionSpec[]): Subcommand {
  return subcommand(name, atTable(handler), ...options);
}

const player = (description: MessageId, required: boolean): OptionSpec => ({
  name: 'player',
  description,
  type: 'user',
  required,
});

const level: OptionSpec = {
  name: 'level',
  description: 'option-level',
  type: 'string',
  choices: LEVELS.map((value) => ({ value, name: `button-level-${value}` })),
};

/** What is the same at every table, whichever game it holds. */
export const gameCommand: Command = {
  name: 'game',
  description: 'command-game',
  subcommands: [
    tableCommand('join', joinTable),
    tableCommand('leave', askToLeave),
    tableCommand('start', startGame),
    tableCommand(
      'add-bot',
      (context, table, options) => addBot(context, table, textOption(options, 'level') ?? 'normal'),
      level,
    ),
    tableCommand('invite', inviteGuest, player('option-guest', true)),
    tableCommand('turn', (context, table) => openTurn(context, table, null)),
    tableCommand('board', showBoard),
    tableCommand('hand', showHand),
    tableCommand('undo', (context, table) => takeBack(context, table, null)),
    tableCommand('hint', showHint),
    tableCommand('history', (context, table) => showHistory(context, table, null)),
    tableCommand('export', exportRecord),
    tableCommand('review', showReview),
    tableCommand('pause', askTo('pause')),
    tableCommand('resume', askTo('resume')),
    tableCommand('replace', askToReplace, player('option-replaced', true)),
    tableCommand('cancel', askTo('cancel')),
    tableCommand('rematch', rematch),
    subcommand('list', (context) => listTables(context, 0)),
    subcommand('stats', showStats, player('option-stats-player', false)),
    subcommand('rules', rulesHere),
    settingsCommand,
    subcommand('forget', askToForget),
  ],
};
