import { z } from 'zod';
import { type Button, button, type Message, message } from '../../../src/chat/message.js';
import { packButtons } from '../../../src/chat/phone.js';
import { LEVELS, type Level } from '../../../src/games/game.js';
import { distinctLevels, playsLike } from '../../../src/games/levels.js';
import { checkMaySeatComputers, seatComputer, unseatComputer } from '../../../src/tables/rules/lobby.js';
import { isFull, type Table } from '../../../src/tables/table.js';
import type { Translate } from '../../../src/text/translate.js';
import { lobbyChangeReply, lobbyReply } from '../../any-game/lobby/reply.js';
import { textReply } from '../../shared/command.js';
import { type Context, submit } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { lines, smallPrint } from '../../shared/words.js';
import { tableSubcommand } from '../table-subcommand.js';

/** With no level, asks for one if there is a choice. */
async function addComputer(context: Context, table: Table, level?: Level): Promise<Message> {
  const { t } = context;
  const lobby = checkMaySeatComputers(table, context.request.user.id);
  if (!lobby.ok) return textReply(context, lobby.refusal);
  const offered = distinctLevels(table);
  if (!level && !isFull(table) && offered.length > 1) {
    const buttonFor = (level: Level) => button(t(`button-level-${level}`), addControl.id(table, level));
    return message(t('lobby-which-level'), ...packButtons(offered.map(buttonFor)));
  }
  const seated = level ?? 'normal';
  const outcome = await submit(context, table, seatComputer(seated));
  // At a full table, the reply has the button that removes a computer.
  if (!outcome.ok) return lobbyReply(context, outcome.table ?? table, t(outcome.refusal));
  const like = playsLike(table, seated);
  const text = lines(
    t('lobby-bot-added', { level: t(`level-${seated}`) }),
    like !== seated && smallPrint(t('lobby-bot-alike', { level: t(`level-${like}`) })),
  );
  return lobbyReply(context, outcome.table, text);
}

async function removeComputer(context: Context, table: Table): Promise<Message> {
  const outcome = await submit(context, table, unseatComputer);
  return lobbyChangeReply(context, outcome, context.t('lobby-bot-removed'));
}

const addControl = tableControl('add-bot', [z.enum(LEVELS).optional()], addComputer);
const removeControl = tableControl('remove-bot', [], removeComputer);

export function computerButtons(table: Table, t: Translate): Button[] {
  return [
    ...(isFull(table) ? [] : [button(t('button-add-bot'), addControl.id(table))]),
    ...(table.players.some(({ person }) => !person)
      ? [button(t('button-remove-bot'), removeControl.id(table))]
      : []),
  ];
}

export const addBot = tableSubcommand({
  name: 'add-bot',
  description: 'command-game-add-bot',
  option: {
    name: 'level',
    description: 'option-level',
    type: 'string',
    choices: LEVELS.map((value) => ({ value, name: `button-level-${value}` })),
  },
  run: (context, table, typed) =>
    addComputer(
      context,
      table,
      LEVELS.find((level) => level === (typed || 'normal')),
    ),
  controls: [addControl, removeControl],
  offers: {
    lobby: ({ t, request }, table) => (table.makerId === request.user.id ? computerButtons(table, t) : []),
  },
});
