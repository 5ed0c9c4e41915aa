import type { Message } from '../../../src/chat/message.js';
import { checkPlaying } from '../../../src/tables/permissions.js';
import type { Table } from '../../../src/tables/table.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { controlButton, pager } from '../../shared/controls.js';
import { Story } from '../../shared/story.js';
import { currentControls, tableReply } from '../../shared/table-reply.js';
import type { TableSubcommand } from '../table-subcommand.js';

const TURNS_PER_PAGE = 6;

/** With no page, shows the last one. */
export async function showHistory(context: Context, table: Table, page?: number): Promise<Message> {
  const { t, request } = context;
  if (!table.play || table.play.turns === 0) return tableReply(context, table, t('history-empty'));
  const { turns } = table.play;
  const pages = Math.ceil(turns / TURNS_PER_PAGE);
  const shown = Math.min(page ?? pages - 1, pages - 1);
  const first = shown * TURNS_PER_PAGE;
  const onPage = await context.tables.turns(table, first, Math.min(first + TURNS_PER_PAGE, turns));
  const story = new Story(moduleOf(context, table), table, t);
  const pageControl = (page: number) => ({ verb: 'history', tableId: table.id, page }) as const;
  return tableReply(
    context,
    table,
    t('history-heading', { page: shown + 1, pages }),
    ...onPage.map((turn, index) => `\`${first + index + 1}.\` ${story.turn(turn)}`),
    [
      ...(shown > 1 ? [controlButton(t('button-first'), pageControl(0))] : []),
      ...pager(shown, pages, [t('button-earlier'), t('button-later')], pageControl),
    ],
    ...(checkPlaying(table, request.user.id).ok ? currentControls(context, table, 'history') : []),
  );
}

export const history: TableSubcommand = {
  name: 'history',
  description: 'command-game-history',
  scope: 'any',
  run: (context, table) => showHistory(context, table),
};
