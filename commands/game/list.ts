import { channelUrl, timestamp } from '../../src/chat/markup.js';
import type { Message } from '../../src/chat/message.js';
import { button } from '../../src/chat/message.js';
import { at, chunks } from '../../src/lists.js';
import { isWaitingOn, type Table, turnOf } from '../../src/tables/table.js';
import { clip } from '../../src/text/user-text.js';
import { newCommands, ownTables } from '../shared/command.js';
import { type Context, moduleOf } from '../shared/context.js';
import { controlId, pager } from '../shared/controls.js';
import { lines, placeName, textContextOf } from '../shared/words.js';

const TABLES_PER_PAGE = 5;

interface Entry {
  readonly table: Table;
  readonly waiting: boolean;
  readonly deadline: number | undefined;
}

export async function listTables(context: Context, page: number): Promise<Message> {
  const { t, request, clocks } = context;
  const entries = await Promise.all(
    (await ownTables(context)).map(async (table) => ({
      table,
      waiting: isWaitingOn(table, request.user.id),
      deadline: (await clocks.timing(table))?.deadline,
    })),
  );
  if (entries.length === 0) return { text: t('list-empty', { commands: newCommands(context.gameModules) }) };
  const urgency = ({ deadline }: Entry) => deadline ?? Number.MAX_SAFE_INTEGER;
  entries.sort(
    (one, other) =>
      Number(other.waiting) - Number(one.waiting) ||
      urgency(one) - urgency(other) ||
      one.table.id.localeCompare(other.table.id),
  );

  const pages = chunks(entries, TABLES_PER_PAGE);
  const number = Math.min(page, pages.length - 1);
  const shown = at(pages, number);
  const heading = t('list-heading', {
    count: entries.length,
    waiting: entries.filter(({ waiting }) => waiting).length,
  });
  const turnButtons = shown
    .filter(({ waiting }) => waiting)
    .map(({ table }) =>
      button(
        t('button-play-in', { channel: clip(table.place.channelName, 30) }),
        controlId('turn', table.id),
        'primary',
      ),
    );
  const idOf = (other: number) => controlId('list', '', { number: other });
  return {
    text: lines(heading, ...shown.map((entry) => entryLines(context, entry))),
    rows: [turnButtons, pager(number, pages.length, [t('button-previous'), t('button-next')], idOf)],
  };
}

function entryLines(context: Context, { table, waiting, deadline }: Entry): string {
  const { t } = context;
  const title = moduleOf(context, table).title(table.options, t);
  const running = () =>
    waiting
      ? t('list-your-turn')
      : t('board-to-play', { name: at(textContextOf(table, t).names, turnOf(table)) });
  const state = table.status === 'playing' ? running() : t(`status-${table.status}`);
  const due = deadline ? ` · ⏰ ${timestamp(deadline, 'R')}` : '';
  return `- [${title}](${channelUrl(table.place)}) · ${placeName(table)}\n  ${state}${due}`;
}
