import type { Button, Message } from '../../src/chat/message.js';
import { button } from '../../src/chat/message.js';
import { LEVELS } from '../../src/games/game.js';
import type { Operation } from '../../src/tables/change.js';
import { addComputer, invite, isFull, join, removeComputer, start } from '../../src/tables/lobby.js';
import { takeOver } from '../../src/tables/seats.js';
import { seatOf, type Table } from '../../src/tables/table.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import { change, keeperOf, personOption, say, type TableHandler } from '../shared/command.js';
import { type Context, moduleOf } from '../shared/context.js';
import { controlId } from '../shared/controls.js';
import { panelOrStatus, tableReply } from '../shared/turn/status.js';
import { choicePanel } from './choose.js';

/** What a seated player can do next in a lobby, with the choice that is due, if one is. */
export function lobbyReply(context: Context, table: Table, text: string): Promise<Message> | Message {
  const { t } = context;
  const canStart = table.players.length >= table.game.seats(table.options).min;
  const controls: Button[] = [
    ...(canStart ? [button(t('button-start'), controlId('start', table.id), 'success')] : []),
    ...(isFull(table) ? [] : [button(t('button-add-bot'), controlId('add-bot', table.id))]),
    ...(table.players.some(({ person }) => !person)
      ? [button(t('button-remove-bot'), controlId('remove-bot', table.id))]
      : []),
  ];
  const seat = seatOf(table, context.request.user.id);
  if (table.status !== 'lobby' || seat === null) return tableReply(context, table, text);
  const reply = tableReply(context, table, text, controls);
  return moduleOf(context, table).lobby ? choicePanel(context, table, seat, reply) : reply;
}

async function changeLobby(
  context: Context,
  table: Table,
  operation: Operation,
  text: string,
): Promise<Message> {
  const outcome = await change(context, table, operation);
  return outcome.ok ? lobbyReply(context, outcome.value.table, text) : say(context, outcome.refusal);
}

export const joinTable: TableHandler = async (context, table) => {
  const { t, request } = context;
  if (!table.play)
    return changeLobby(
      context,
      table,
      (changing) => join(changing, request.user, t.language),
      t('lobby-joined'),
    );
  const outcome = await change(context, table, (changing) => takeOver(changing, request.user, t.language));
  if (!outcome.ok) return tableReply(context, table, t(outcome.refusal));
  return panelOrStatus(context, outcome.value.table, { arriving: true, lead: t('lobby-took-over') });
};

export const startGame: TableHandler = async (context, table) => {
  const outcome = await change(context, table, (changing) => start(changing, context.request.user.id));
  if (!outcome.ok) return tableReply(context, table, context.t(outcome.refusal));
  return tableReply(context, outcome.value.table, context.t('lobby-started'));
};

export async function addBot(context: Context, table: Table, typed: string | undefined): Promise<Message> {
  const level = LEVELS.find((known) => known === typed);
  const { t, request } = context;
  if (!level) {
    const choices = LEVELS.map((known) =>
      button(t(`button-level-${known}`), controlId('add-bot', table.id, { argument: known })),
    );
    return { text: t('lobby-which-level'), rows: [choices] };
  }
  const text = t('lobby-bot-added', { level: t(`level-${level}`) });
  return changeLobby(context, table, (changing) => addComputer(changing, request.user.id, level), text);
}

export const removeBot: TableHandler = (context, table) =>
  changeLobby(
    context,
    table,
    (changing) => removeComputer(changing, context.request.user.id),
    context.t('lobby-bot-removed'),
  );

export const inviteGuest: TableHandler = async (context, table, options) => {
  const guest = personOption(options, 'player');
  if (!guest) return say(context, 'request-name-player');
  const outcome = await change(context, table, (changing) =>
    invite(changing, keeperOf(context, changing.table), guest.id),
  );
  return say(
    context,
    outcome.ok ? { code: 'lobby-invited', args: { name: escapeMarkdown(guest.name) } } : outcome.refusal,
  );
};
