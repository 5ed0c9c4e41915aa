import { z } from 'zod';
import { button, type Message } from '../../../src/chat/message.js';
import { MAX_ACTIONS } from '../../../src/games/record.js';
import { at } from '../../../src/lists.js';
import { checkPlaying } from '../../../src/tables/permissions.js';
import type { Table } from '../../../src/tables/table.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { PAGE, pager, pickedOption, tableControl } from '../../shared/controls.js';
import { drawAtTable } from '../../table/pictures.js';
import { nameOfMover, seatEmoji, textContextOf } from '../../table/player-names.js';
import { Story } from '../../table/story.js';
import { currentControls, statusReply, tableReply } from '../../table/table-reply.js';
import { tableSubcommand } from '../table-subcommand.js';

const TURNS_PER_PAGE = 6;

/** With no page, shows the last one. */
async function showHistory(context: Context, table: Table, page?: number): Promise<Message> {
  const { t, request } = context;
  if (!table.play || table.play.turns === 0) return tableReply(context, table, t('history-empty'));
  const { turns } = table.play;
  const pages = Math.ceil(turns / TURNS_PER_PAGE);
  const shown = Math.min(page ?? pages - 1, pages - 1);
  const first = shown * TURNS_PER_PAGE;
  const onPage = await context.tables.turns(table, first, Math.min(first + TURNS_PER_PAGE, turns));
  const story = new Story(moduleOf(context, table), table, t);
  const pageId = (page: number) => historyControl.id(table, page);
  return tableReply(
    context,
    table,
    t('history-heading', { page: shown + 1, pages }),
    ...onPage.map((turn) => `\`${turn.number + 1}.\` ${story.turn(turn)}`),
    {
      kind: 'menu',
      id: pastControl.id(table),
      placeholder: t('history-menu'),
      options: onPage.map((turn) => ({
        value: String(turn.number + 1),
        label: `${t('turn-number', { number: turn.number + 1 })} · ${nameOfMover(table, turn, t)}`,
        emoji: seatEmoji(turn.seat),
      })),
    },
    [
      ...(shown > 1 ? [button(t('button-first'), pageId(0))] : []),
      ...pager(t, shown, pages, pageId, [t('button-earlier'), t('button-later')]),
    ],
    ...(checkPlaying(table, request.user.id).ok ? currentControls(context, table, 'history') : []),
  );
}

/** The board as the channel saw it after a turn, counted from 1. */
async function showPastBoard(context: Context, table: Table, turn = 0): Promise<Message> {
  const { t, tables, slowTasks, request } = context;
  if (!table.play || table.play.turns === 0) return tableReply(context, table, t('history-empty'));
  const { turns } = table.play;
  if (!Number.isInteger(turn) || turn < 1 || turn > turns)
    return statusReply(context, table, t('history-no-such-turn', { turns }));
  const reply = await slowTasks.run(request, async () => {
    const [view, told] = await Promise.all([
      tables.viewAfter(table, turn),
      tables.turns(table, turn - 1, turn),
    ]);
    const gameModule = moduleOf(context, table);
    const { events } = at(told, 0);
    return tableReply(
      context,
      table,
      t('history-board', { turn, turns }),
      new Story(gameModule, table, t).turn(at(told, 0)),
      view ? gameModule.boardCaption?.(view, textContextOf(table, t)) : t('history-no-board'),
      view && (await drawAtTable(context, table, [{ scene: { view, events } }], 'low')),
      [
        ...pager(t, turn - 1, turns, (index) => pastControl.id(table, index + 1), [
          t('button-earlier'),
          t('button-later'),
        ]),
        button(t('button-history'), historyControl.id(table, Math.floor((turn - 1) / TURNS_PER_PAGE))),
      ],
    );
  });
  return reply ?? statusReply(context, table, t('request-one-at-a-time'));
}

const historyControl = tableControl('history', [PAGE], showHistory);
/** A menu gives the turn as its value. */
const pastControl = tableControl(
  'past',
  [z.int().optional()],
  (context, table, turn): Promise<Message> =>
    showPastBoard(context, table, turn ?? Number(pickedOption(context))),
);

export const history = tableSubcommand({
  name: 'history',
  description: 'command-game-history',
  scope: 'any',
  option: { name: 'turn', description: 'option-history-turn', type: 'integer', min: 1, max: MAX_ACTIONS },
  run: (context, table, turn) =>
    turn ? showPastBoard(context, table, Number(turn)) : showHistory(context, table),
  controls: [historyControl, pastControl],
  offers: {
    status: ({ t }, table, showing) =>
      showing !== 'history' && button(t('button-history'), historyControl.id(table)),
  },
});
