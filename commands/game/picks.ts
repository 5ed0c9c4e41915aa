import type { Message } from '../../src/chat/message.js';
import { ok, refuse } from '../../src/result.js';
import { checkInLobby } from '../../src/tables/checks.js';
import { choiceOpen, choose } from '../../src/tables/lobby.js';
import type { Table } from '../../src/tables/table.js';
import { atTable, change, findTable, type Subcommand, textOption } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import type { GameModule, LobbyChoices } from '../shared/game-module.js';
import { tableReply } from '../shared/turn/status.js';
import { choicePanel } from './choose.js';
import { lobbyReply } from './lobby.js';

function ownChoice({ request }: Context, table: Table) {
  const seat = checkInLobby(table, request.user.id);
  if (!seat.ok) return seat;
  const open = choiceOpen(table, seat.value);
  return open ? ok({ seat: seat.value, choice: open.choice }) : refuse('table-out-of-date');
}

export async function showChoice(context: Context, table: Table, page: number): Promise<Message> {
  const own = ownChoice(context, table);
  if (!own.ok) return tableReply(context, table, context.t(own.refusal));
  return choicePanel(context, table, own.value.seat, { text: '' }, page);
}

export async function pick(context: Context, table: Table, kind: string, value: string): Promise<Message> {
  const outcome = await change(context, table, (changing) =>
    choose(changing, context.request.user.id, kind, value),
  );
  if (outcome.ok) return lobbyReply(context, outcome.value.table, '');
  return lobbyReply(
    context,
    (await context.tables.load(table.id)) ?? table,
    `⚠️ ${context.t(outcome.refusal)}`,
  );
}

export function chooseCommand(gameModule: GameModule, lobby: LobbyChoices): Subcommand {
  return {
    name: 'choose',
    description: 'command-choose',
    options: [
      { name: 'option', description: 'option-choice', type: 'string', required: true, autocomplete: true },
    ],
    run: atTable(async (context, table, options) => {
      const own = ownChoice(context, table);
      if (!own.ok) return tableReply(context, table, context.t(own.refusal));
      const { choice } = own.value;
      const value = lobby.find(choice, textOption(options, 'option') ?? '', table.options, context.t);
      return value.ok ? pick(context, table, choice.kind, value.value) : { text: context.t(value.refusal) };
    }, gameModule),
    async suggest(context, focused, options) {
      const table = await findTable(context, gameModule);
      const own = table.ok ? ownChoice(context, table.value) : table;
      if (!table.ok || !own.ok) return [];
      const { choice } = own.value;
      return lobby.search(choice, textOption(options, focused) ?? '', table.value.options).map((value) => {
        const { label, description } = lobby.option(choice, value, table.value.options, context.t);
        return { name: description ? `${label} · ${description}` : label, value };
      });
    },
  };
}
