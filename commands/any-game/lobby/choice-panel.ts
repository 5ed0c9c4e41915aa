import { LIMITS } from '../../../src/chat/limits.js';
import { button, type Menu, type MessagePart } from '../../../src/chat/message.js';
import type { Choice, Seat } from '../../../src/games/game.js';
import { at, chunks } from '../../../src/lists.js';
import { choiceDue, choiceOpen } from '../../../src/tables/choices.js';
import type { Table } from '../../../src/tables/table.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { idMaker, pageOf } from '../../shared/controls.js';
import { drawAtTable } from '../../table/pictures.js';
import type { LobbyChoices } from '../game-module.js';
import type { chooseControl, pickControl } from './choose.js';

/** Leaves one row for turning pages, and one for the lobby's own buttons. */
const MENUS_PER_PAGE = LIMITS.rows - 2;

/**
 * The part of a reply that offers a player their next lobby choice. If they have made them all, it shows
 * what they chose, unless they have asked for a `page` to choose again.
 */
export async function choicePanel(
  context: Context,
  table: Table,
  seat: Seat,
  page?: number,
): Promise<MessagePart[]> {
  const { t } = context;
  const { lobby } = moduleOf(context, table);
  const open = choiceOpen(table, seat);
  if (!lobby || !open) return [];
  const pageId = (number: number) => idMaker<typeof chooseControl>('choose')(table, number);
  if (page === undefined && !choiceDue(table, seat)) {
    const picks = lobby.describe(table.options, at(table.players, seat).picks, t);
    return [t('lobby-chosen', { picks }), [button(t('button-choose-again'), pageId(0))]];
  }
  const prompt = lobby.prompt(open.choice, table.options, open.own, t);
  const menus = menusOf(context, table, lobby, open.choice);
  const { shown, buttons } = pageOf(t, menus, MENUS_PER_PAGE, page ?? 0, pageId);
  return [prompt.text, await drawAtTable(context, table, prompt.pictures), ...shown, buttons];
}

function menusOf({ t }: Context, table: Table, lobby: LobbyChoices, choice: Choice): Menu[] {
  const options = choice.open.map((value) => lobby.option(choice, value, table.options, t));
  if (options.length > LIMITS.options)
    options.sort((one, other) => one.label.localeCompare(other.label, t.language));
  const groups = chunks(options, LIMITS.options);
  return groups.map((group, menu) => ({
    kind: 'menu',
    id: idMaker<typeof pickControl>('pick')(table, menu, choice.kind),
    placeholder:
      groups.length > 1 ? `${at(group, 0).label} – ${at(group, group.length - 1).label}` : t('lobby-choose'),
    options: group,
  }));
}
