import type { Message } from '../../src/chat/message.js';
import { at } from '../../src/lists.js';
import { checkPlaying } from '../../src/tables/checks.js';
import { readTurns } from '../../src/tables/log.js';
import { isClosed, playOf, seatOf, type Table, viewOf } from '../../src/tables/table.js';
import { lobbyMessage } from '../announcements/lobby.js';
import { standings } from '../announcements/result.js';
import { say, type TableHandler } from '../shared/command.js';
import { type Context, moduleOf } from '../shared/context.js';
import { controlId, pager } from '../shared/controls.js';
import { drawAll } from '../shared/pictures.js';
import { story, turnLine } from '../shared/story.js';
import { currentControls, tableReply } from '../shared/turn/status.js';
import { castOf, deadlineLine, lines, textContextOf } from '../shared/words.js';

const TURNS_PER_PAGE = 6;

/** Everyone gets the channel's own view: a hand is shown only by the panel and by `hand`. */
export const showBoard: TableHandler = async (context, table) => {
  const { t, store } = context;
  const gameModule = moduleOf(context, table);
  if (!table.play) return lobbyMessage(gameModule, table, t);
  const { turns, moves } = table.play;
  const view = viewOf(table, null);
  const textContext = textContextOf(table, t);
  const [last, timing] = await Promise.all([
    readTurns(store, table, turns - 1, turns),
    context.clocks.timing(table),
  ]);
  const events = (moves.length > 0 ? moves : last).flatMap((played) => played.events);
  const places = view.winner === null ? undefined : table.game.places(view);
  const state =
    table.status === 'playing'
      ? t('board-to-play', { name: at(textContext.names, view.turn) })
      : t(`status-${table.status}`);
  const text = lines(
    story(gameModule, table.options, last, textContext, 600),
    state,
    places && standings(gameModule, table, textContext),
    deadlineLine(timing?.deadline, t),
  );
  const controls = currentControls(context, table).filter(({ id }) => id !== controlId('board', table.id));
  const files = await drawAll(
    context.pools,
    gameModule,
    [{ scene: { view, events, places } }],
    castOf(table, t),
  );
  return { ...tableReply(context, table, text, controls), files };
};

export const showHand: TableHandler = async (context, table) => {
  const { t } = context;
  const seat = checkPlaying(table, context.request.user.id);
  if (!seat.ok) return say(context, seat.refusal);
  const gameModule = moduleOf(context, table);
  const hand = gameModule.hand?.(viewOf(table, seat.value), textContextOf(table, t));
  if (!hand) return say(context, 'board-no-hand');
  return {
    ...tableReply(context, table, hand.text),
    files: await drawAll(context.pools, gameModule, hand.pictures, castOf(table, t)),
  };
};

/** With no page, the latest. */
export async function showHistory(context: Context, table: Table, page: number | null): Promise<Message> {
  const { t, request } = context;
  if (!table.play?.turns) return tableReply(context, table, t('history-empty'), []);
  const { turns } = playOf(table);
  const pages = Math.ceil(turns / TURNS_PER_PAGE);
  const shown = Math.min(page ?? pages - 1, pages - 1);
  const first = shown * TURNS_PER_PAGE;
  const gameModule = moduleOf(context, table);
  const textContext = textContextOf(table, t);
  const told = await readTurns(context.store, table, first, Math.min(first + TURNS_PER_PAGE, turns));
  const text = lines(
    t('history-heading', { page: shown + 1, pages }),
    ...told.map(
      (turn, index) => `\`${first + index + 1}.\` ${turnLine(gameModule, table.options, turn, textContext)}`,
    ),
  );
  const idOf = (number: number) => controlId('history', table.id, { number });
  const start = shown > 1 ? [{ kind: 'button' as const, id: idOf(0), label: t('button-first') }] : [];
  const reply = tableReply(context, table, text, [
    ...start,
    ...pager(shown, pages, [t('button-earlier'), t('button-later')], idOf),
  ]);
  const isPlayer = !isClosed(table) && seatOf(table, request.user.id) !== null;
  const back = isPlayer
    ? currentControls(context, table).filter(({ id }) => id !== controlId('history', table.id))
    : [];
  return { ...reply, rows: [...(reply.rows ?? []), back] };
}
