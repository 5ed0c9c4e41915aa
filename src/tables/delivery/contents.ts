// Gathers what the announcer needs for a message, whether it goes to the channel or by DM.

import type { Message } from '../../chat/message.js';
import { timingOf } from '../../clocks/timing.js';
import type { Seat } from '../../games/game.js';
import type { GameEnded, TurnOpened } from '../events.js';
import type { HandlerContext } from '../handlers/handler.js';
import { ensureResultRecorded } from '../handlers/ratings.js';
import { forfeitersOf } from '../results.js';
import type { LobbyMessage } from '../storage/handler-state.js';
import { readTurns } from '../storage/log.js';
import { readPosition } from '../storage/table-kind.js';
import { isClosed, type StartedTable, type Table, viewOf } from '../table.js';
import type { Opening } from './announcer.js';
import { CHANNEL_HANDLER } from './names.js';

export function viewAt(table: StartedTable, { position }: TurnOpened, seat: Seat | null) {
  return viewOf(table, seat, readPosition(table, position));
}

/** Whether the channel has yet to get the message that starts the running clock. */
export function isCallPending({ pendingFor }: HandlerContext): boolean {
  return pendingFor(CHANNEL_HANDLER).some(({ event }) => event.type === 'turn-opened' && event.startsClock);
}

export async function openingOf(
  context: HandlerContext,
  table: StartedTable,
  event: TurnOpened,
  seat: Seat | null,
): Promise<Opening> {
  const { store, state, reads, now } = context;
  const { from, to, positionId, events, remarks } = event;
  const toldAt = isCallPending(context) ? now() : (state.toldAt ?? now());
  const [recent, timing] = await Promise.all([
    readTurns(store, table, from, to),
    table.play.turns === to ? timingOf(table, toldAt, reads, now()) : null,
  ]);
  const view = viewAt(table, event, seat);
  return { view, positionId, events, remarks, turn: to, recent, deadline: timing?.deadline ?? null };
}

/** The deadline to remind of, or null if that turn is over or its clock has stopped. */
export async function deadlineOfTurn({ table, state, reads, now }: HandlerContext, turn: number) {
  const timing = table.play?.turns === turn ? await timingOf(table, state.toldAt, reads, now()) : null;
  return timing?.deadline ?? null;
}

export function hasResult(table: Table): table is StartedTable {
  return (
    table.play !== null && isClosed(table) && (table.status === 'finished' || forfeitersOf(table).length > 0)
  );
}

/** The turns that a result has yet to tell of. The result is recorded first, so that it can show the ratings. */
export async function turnsBeforeResult(context: HandlerContext, table: StartedTable, { from }: GameEnded) {
  await ensureResultRecorded(context);
  return readTurns(context.store, table, from, table.play.turns);
}

interface LobbyTarget {
  edit(messageId: string, message: Message): Promise<boolean>;
  /** Gives the new message's id, or null. */
  post(message: Message): Promise<string | null>;
}

/** Edits the lobby's message, or posts one if there is none to edit. Gives what is shown after that. */
export async function showLobby(
  table: Table,
  shown: LobbyMessage | null,
  message: Message,
  { edit, post }: LobbyTarget,
): Promise<LobbyMessage | null> {
  if (shown && (await edit(shown.messageId, message))) return { ...shown, revision: table.revision };
  const messageId = table.status === 'lobby' ? await post(message) : null;
  // The nonce may have found an earlier try that shows an older lobby, so a post never counts as current.
  return messageId === null ? shown : { messageId, revision: 0 };
}
