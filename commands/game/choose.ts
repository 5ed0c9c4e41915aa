import { button, LIMITS, type Menu, type Message } from '../../src/chat/message.js';
import type { Choice, Seat } from '../../src/games/game.js';
import { at, chunks } from '../../src/lists.js';
import { choiceDue, choiceOpen } from '../../src/tables/lobby.js';
import type { Table } from '../../src/tables/table.js';
import { type Context, moduleOf } from '../shared/context.js';
import { controlId, pager } from '../shared/controls.js';
import type { LobbyChoices } from '../shared/game-module.js';
import { drawAll } from '../shared/pictures.js';
import { castOf, lines } from '../shared/words.js';

/** Leaves a row for turning pages, and one for the lobby's own buttons. */
const MENUS_PER_PAGE = LIMITS.rows - 2;

/**
 * Adds the player's lobby choice to a reply: the one that is due or, if they have asked for a page
 * of it again, the first once more.
 */
export async function choicePanel(
  context: Context,
  table: Table,
  seat: Seat,
  reply: Message,
  page?: number,
): Promise<Message> {
  const { t } = context;
  const gameModule = moduleOf(context, table);
  const open = choiceOpen(table, seat);
  if (!gameModule.lobby || !open) return reply;
  const idOfPage = (number: number) => controlId('choose', table.id, { number });
  if (page === undefined && !choiceDue(table, seat)) {
    const picks = gameModule.lobby.describe(table.options, at(table.players, seat).picks, t);
    const rows = [[button(t('button-choose-again'), idOfPage(0))], ...(reply.rows ?? [])];
    return { text: lines(reply.text, t('lobby-chosen', { picks })), rows };
  }
  const prompt = gameModule.lobby.prompt(open.choice, table.options, open.own, t);
  const pages = chunks(menusOf(context, table, gameModule.lobby, open.choice), MENUS_PER_PAGE);
  const shown = Math.min(page ?? 0, pages.length - 1);
  return {
    text: lines(reply.text, prompt.text),
    files: await drawAll(context.pools, gameModule, prompt.pictures, castOf(table, t)),
    rows: [
      ...at(pages, shown),
      pager(shown, pages.length, [t('button-previous'), t('button-next')], idOfPage),
      ...(reply.rows ?? []),
    ],
  };
}

function menusOf({ t }: Context, table: Table, lobby: LobbyChoices, choice: Choice): Menu[] {
  const options = choice.open.map((value) => lobby.option(choice, value, table.options, t));
  if (options.length > LIMITS.options)
    options.sort((one, other) => one.label.localeCompare(other.label, t.language));
  const groups = chunks(options, LIMITS.options);
  return groups.map((group, number) => ({
    kind: 'menu',
    id: controlId('pick', table.id, { number, argument: choice.kind }),
    placeholder:
      groups.length > 1 ? `${at(group, 0).label} – ${at(group, group.length - 1).label}` : t('lobby-choose'),
    options: group,
  }));
}
