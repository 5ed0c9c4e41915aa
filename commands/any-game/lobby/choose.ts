import { z } from 'zod';
import { type Message, message } from '../../../src/chat/message.js';
import { andThen, ok, refuse } from '../../../src/result.js';
import { choiceOpen } from '../../../src/tables/choices.js';
import { checkInLobby } from '../../../src/tables/permissions.js';
import { makeChoice } from '../../../src/tables/rules/lobby.js';
import type { Table } from '../../../src/tables/table.js';
import { type Feature, type Subcommand, textOption, textReply } from '../../shared/command.js';
import { type Context, submit } from '../../shared/context.js';
import { PAGE, pickedOption, tableControl } from '../../shared/controls.js';
import { atTableOf, findTableOf } from '../../table/find-table.js';
import { statusReply } from '../../table/table-reply.js';
import type { GameModule, LobbyChoices } from '../game-module.js';
import { choicePanel } from './choice-panel.js';
import { lobbyReply } from './reply.js';

function ownChoice({ request }: Context, table: Table) {
  return andThen(checkInLobby(table, request.user.id), ({ seat }) => {
    const open = choiceOpen(table, seat);
    return open ? ok({ table, seat, choice: open.choice }) : refuse('table-out-of-date');
  });
}

export async function showChoice(context: Context, table: Table, page = 0): Promise<Message> {
  const own = ownChoice(context, table);
  if (!own.ok) return statusReply(context, table, context.t(own.refusal));
  return message(...(await choicePanel(context, table, own.value.seat, page)));
}

async function pick(context: Context, table: Table, kind: string, value: string): Promise<Message> {
  const outcome = await submit(context, table, makeChoice(kind, value));
  return lobbyReply(context, outcome.table ?? table, outcome.ok ? '' : `⚠️ ${context.t(outcome.refusal)}`);
}

export const chooseControl = tableControl('choose', [PAGE], showChoice);
/** The number only keeps the ids of one message's menus apart. */
export const pickControl = tableControl(
  'pick',
  [z.int(), z.string()],
  (context, table, _, kind): Promise<Message> => pick(context, table, kind, pickedOption(context) ?? ''),
);

export const choosing: Feature = { controls: [chooseControl, pickControl] };

/** The `choose` subcommand of a game that has lobby choices. */
export function chooseSubcommand(gameModule: GameModule, lobby: LobbyChoices): Subcommand {
  return {
    name: 'choose',
    description: 'command-choose',
    options: [
      { name: 'option', description: 'option-choice', type: 'string', required: true, autocomplete: true },
    ],
    run: (context, options) =>
      atTableOf(context, gameModule, {}, async (table) => {
        const own = ownChoice(context, table);
        if (!own.ok) return statusReply(context, table, context.t(own.refusal));
        const { choice } = own.value;
        const value = lobby.find(choice, textOption(options, 'option') ?? '', table.options, context.t);
        return value.ok ? pick(context, table, choice.kind, value.value) : textReply(context, value.refusal);
      }),
    async suggest(context, focused, options) {
      const own = andThen(await findTableOf(context, gameModule), (table) => ownChoice(context, table));
      if (!own.ok) return [];
      const { table, choice } = own.value;
      return lobby.search(choice, textOption(options, focused) ?? '', table.options).map((value) => {
        const { label, description } = lobby.option(choice, value, table.options, context.t);
        return { name: description ? `${label} · ${description}` : label, value };
      });
    },
  };
}
