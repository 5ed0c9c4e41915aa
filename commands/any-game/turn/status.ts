import { BUDGETS } from '../../../src/chat/limits.js';
import { type Button, button, type Message } from '../../../src/chat/message.js';
import { at } from '../../../src/lists.js';
import type { Phrase } from '../../../src/result.js';
import { checkMayMove } from '../../../src/tables/permissions.js';
import { winnerOf } from '../../../src/tables/results.js';
import type { StartedTable } from '../../../src/tables/shape.js';
import {
  isClosed,
  isWaitingOn,
  needsPlayer,
  ownEvents,
  seatOf,
  type Table,
  turnOf,
  viewOf,
} from '../../../src/tables/table.js';
import type { Accepted } from '../../../src/tables/table-service.js';
import { winnerLine } from '../../announcements/standings.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { lines } from '../../shared/words.js';
import { ownTables } from '../../table/find-table.js';
import { textContextOf } from '../../table/player-names.js';
import { Story } from '../../table/story.js';
import { shortTableName } from '../../table/table-names.js';
import { statusReply, turnId } from '../../table/table-reply.js';
import { byUrgency } from '../../table/urgency.js';
import { offTurnPanel, type PanelState, turnPanel } from './panel.js';

/** The panel if the user has to act. Otherwise, why not, and what they can do meanwhile. */
export async function panelOrStatus(context: Context, loaded: Table, state: PanelState): Promise<Message> {
  const table = await context.tables.afterAutomaticTurns(loaded);
  const { id } = context.request.user;
  if (table.play && isWaitingOn(table, id)) return turnPanel(context, table, state);
  const seated = checkMayMove(table, id);
  const hasOrder = seated.ok && at(table.players, seated.value.seat).order !== null;
  const why: Phrase = seated.ok
    ? { code: hasOrder ? 'panel-under-orders' : 'table-computer-moving' }
    : seated.refusal;
  const texts = [state.lead, context.t(why)];
  const seat = seatOf(table, id);
  const wantsToPlan = state.mayPlan && table.play && table.status === 'playing' && seat !== null;
  const planning = wantsToPlan && (await offTurnPanel(context, table, seat, ...texts));
  return planning || statusReply(context, table, ...texts);
}

/** Says why nothing changed, and offers the controls as they are now. */
export async function refusalReply(
  context: Context,
  table: Table | null,
  refusal: Phrase,
  state: PanelState = {},
): Promise<Message> {
  const { t, request } = context;
  const isPress = request.input.kind === 'control';
  const showsPanel =
    table && isPress && (isWaitingOn(table, request.user.id) || refusal.code === 'table-out-of-date');
  return showsPanel
    ? panelOrStatus(context, table, { ...state, lead: `⚠️ ${t(refusal)}` })
    : statusReply(context, table, t(refusal));
}

/** A button to the user's table that is due first, apart from the one that they have just played at. */
export async function nextTableButton(context: Context, played?: Table): Promise<Button[]> {
  const { t, request } = context;
  const waiting = (await ownTables(context, 'open', played?.id)).filter((other) =>
    needsPlayer(other, request.user.id),
  );
  const [next] = await byUrgency(context, waiting);
  if (!next) return [];
  const label = t(played ? 'button-next-table' : 'button-waiting-table', {
    table: shortTableName(next.table, t),
  });
  return [button(label, turnId(next.table), 'primary')];
}

/** For someone who plays only computers: their next turn, or how the game ended. Null if neither comes in good time. */
async function followingReply(context: Context, moved: StartedTable, from: number): Promise<Message | null> {
  const { tables, request, t } = context;
  const table = await tables.afterAutomaticTurns(moved);
  if (!table.play || table.play.turns === moved.play.turns) return null;
  const lead = lines(...table.play.shownRemarks.map((remark) => t(remark)));
  if (isWaitingOn(table, request.user.id)) return turnPanel(context, table, { arriving: true, lead });
  if (table.status !== 'finished') return null;
  const last = await tables.turns(table, from, table.play.turns);
  const story = new Story(moduleOf(context, table), table, t).turns(last, BUDGETS.panelStory);
  return statusReply(context, table, story, winnerLine(table, t));
}

/** The reply to a move: the panel again or, once the turn is over, what it did and where to go next. */
export async function moveReply(
  context: Context,
  before: Table,
  { table, played, repeated }: Accepted,
  state: PanelState,
): Promise<Message> {
  const { t, request } = context;
  if (!table.play) return statusReply(context, table, t('panel-saved'));
  const isSameTurn = table.play.turns === before.play?.turns;
  if (isSameTurn && isWaitingOn(table, request.user.id)) return turnPanel(context, table, state);
  const following = await followingReply(context, table, before.play?.turns ?? 0);
  if (following) return following;

  const gameModule = moduleOf(context, table);
  const textContext = textContextOf(table, t);
  const seat = seatOf(table, request.user.id);
  const view = viewOf(table, seat);
  const showsWholeTurn = !repeated && (played.length > 0 || !isSameTurn);
  const earlier = showsWholeTurn && before.play && turnOf(before) === seat ? ownEvents(before) : [];
  const events = [...earlier, ...played];
  const hand = isClosed(table) ? null : gameModule.hand?.(view, textContext);
  const text = lines(
    state.lead,
    events.length > 0 && t('panel-played', { told: new Story(gameModule, table, t).events(events) }),
    hand?.secret && hand.text,
    table.status === 'finished' && seat !== null && winnerOf(table) === seat && t('panel-won'),
    !isClosed(table) && view.turn !== seat && t('panel-next', { name: at(textContext.names, view.turn) }),
  );
  return statusReply(context, table, text || t('panel-saved'), await nextTableButton(context, table));
}
