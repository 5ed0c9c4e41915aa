import type { Button, Message } from '../../../src/chat/message.js';
import { button } from '../../../src/chat/message.js';
import { at } from '../../../src/lists.js';
import type { Phrase } from '../../../src/result.js';
import { checkOnTurn } from '../../../src/tables/checks.js';
import { isClosed, isWaitingOn, seatOf, type Table, turnOf, viewOf } from '../../../src/tables/table.js';
import type { Changed } from '../../../src/tables/tables.js';
import type { Translate } from '../../../src/text/translate.js';
import { clip } from '../../../src/text/user-text.js';
import { ownTables } from '../command.js';
import { type Context, moduleOf } from '../context.js';
import { controlId } from '../controls.js';
import { lines, tableHeading, textContextOf } from '../words.js';
import { type PanelState, turnPanel } from './panel.js';

/** A turn button that is never out of date: it opens whatever turn is the presser's. */
export function turnButton(table: Table, t: Translate): Button {
  return button(t('button-turn'), controlId('turn', table.id), 'primary');
}

/** What the asker can do at a table right now. */
export function currentControls({ t, request }: Context, table: Table): Button[] {
  const seat = seatOf(table, request.user.id);
  if (!table.play) return [];
  const hasOrder = seat !== null && !isClosed(table) && at(table.players, seat).order !== null;
  return [
    ...(isWaitingOn(table, request.user.id) ? [turnButton(table, t)] : []),
    ...(hasOrder ? [button(t('button-withdraw'), controlId('withdraw', table.id))] : []),
    button(t('button-board'), controlId('board', table.id)),
    button(t('button-history'), controlId('history', table.id)),
  ];
}

/** A private reply about a table. In a DM it says which one. */
export function tableReply(
  context: Context,
  table: Table,
  text: string,
  controls = currentControls(context, table),
): Message {
  const { t, request } = context;
  const isAway = request.place?.channelId !== table.place.channelId;
  return {
    text: lines(isAway && tableHeading(moduleOf(context, table), table, t), text),
    rows: [controls],
  };
}

/** The panel if the asker has to act, and otherwise what they can do meanwhile. */
export async function panelOrStatus(context: Context, table: Table, state: PanelState): Promise<Message> {
  const { id } = context.request.user;
  if (isWaitingOn(table, id)) return turnPanel(context, table, turnOf(table), state);
  const seat = checkOnTurn(table, id);
  const order = seat.ok ? at(table.players, seat.value).order : null;
  const why: Phrase = seat.ok
    ? { code: order ? 'panel-under-orders' : 'table-computer-moving' }
    : seat.refusal;
  return tableReply(context, table, lines(state.lead, context.t(why)));
}

/** Says why nothing changed, and offers the controls as they are now. */
export async function refusedAt(context: Context, { id }: Table, refusal: Phrase): Promise<Message> {
  const table = await context.tables.load(id);
  const text = context.t(refusal);
  if (!table) return { text };
  const fromPanel = context.request.input.kind === 'control' && isWaitingOn(table, context.request.user.id);
  return fromPanel
    ? turnPanel(context, table, turnOf(table), { lead: `⚠️ ${text}` })
    : tableReply(context, table, text);
}

/** The reply to an action: the panel again or, once the turn is over, what it did and where to go next. */
export async function afterAction(
  context: Context,
  before: Table,
  { table, played, repeated }: Changed,
  state: PanelState = {},
) {
  const { t, request } = context;
  const seat = seatOf(table, request.user.id);
  const sameTurn = table.play?.turns === before.play?.turns;
  if (sameTurn && isWaitingOn(table, request.user.id))
    return turnPanel(context, table, turnOf(table), { ...state, played });

  const gameModule = moduleOf(context, table);
  const textContext = textContextOf(table, t);
  const view = viewOf(table, seat);
  const earlier =
    !repeated && (played.length > 0 || !sameTurn)
      ? (before.play?.moves.flatMap(({ events }) => events) ?? [])
      : [];
  const events = [...earlier, ...played];
  const hand = isClosed(table) ? null : gameModule.hand?.(view, textContext);
  const [next] = (await ownTables(context))
    .filter((other) => other.id !== table.id && isWaitingOn(other, request.user.id))
    .sort((one, other) => one.changedAt - other.changedAt);
  const text = lines(
    state.lead,
    events.length > 0 && t('panel-played', { told: gameModule.narrate(events, table.options, textContext) }),
    hand?.secret && hand.text,
    view.winner === seat && t('panel-won'),
    !isClosed(table) && view.turn !== seat && t('panel-next', { name: at(textContext.names, view.turn) }),
  );
  const reply = tableReply(context, table, text || t('panel-saved'));
  return next ? { ...reply, rows: [[nextTableButton(next, t)], ...(reply.rows ?? [])] } : reply;
}

function nextTableButton(table: Table, t: Translate): Button {
  const label = t('button-next-table', { channel: clip(table.place.channelName, 30) });
  return button(label, controlId('turn', table.id), 'primary');
}
