// Finishes the deliveries that were queued in format 1. That format did an entry's steps in a fixed order,
// stored how many were done, and put the step's number in the nonce.
import type { OutboxEntry, TableEvent } from '../events.js';
import type { HandlerContext } from '../handlers/handler.js';
import { ratingsHandler } from '../handlers/ratings.js';
import { readPosition } from '../storage/table-kind.js';
import { playerToMove, type Table } from '../table.js';
import { CHANNEL_HANDLER, directHandlerName, handMessageName, REPLAY_HANDLER } from './names.js';

/** The steps, in their old order and under their present names. */
function stepsOf(table: Table, event: TableEvent): string[] {
  const userIds = table.players.map(({ person }) => person?.id ?? '');
  switch (event.type) {
    case 'turn-opened': {
      const { turn } = table.game.view(readPosition(table, event.position), null);
      return [CHANNEL_HANDLER, ...userIds.map(handMessageName), directHandlerName(userIds[turn] ?? '')];
    }
    case 'game-ended':
      return [ratingsHandler.name, CHANNEL_HANDLER, REPLAY_HANDLER, ...userIds.map(directHandlerName)];
    case 'replay-due':
      return ['', '', REPLAY_HANDLER];
    case 'reminder-due':
      return table.play ? [directHandlerName(playerToMove(table).person?.id ?? '')] : [];
    case 'lobby-changed':
    case 'remark':
      return [CHANNEL_HANDLER];
    default:
      return [];
  }
}

export function format1Nonce(
  table: Table,
  { event, format1Number }: OutboxEntry,
  name: string,
): string | null {
  const step = format1Number === undefined ? -1 : stepsOf(table, event).indexOf(name);
  return step < 0 ? null : `${table.id}.${format1Number?.toString(36)}.${step}`;
}

/** Turns the count of steps done into progress by name. */
export function adoptFormat1Progress({ table, state, pendingFor, emit }: HandlerContext): void {
  const { format1StepsDone } = state;
  const [first] = pendingFor(CHANNEL_HANDLER);
  delete state.format1StepsDone;
  if (!format1StepsDone || !first) return;
  const doneSteps = stepsOf(table, first.event).slice(0, format1StepsDone);
  // A refused message is tried once more, so that the refusal is passed on to the DMs that it has yet to reach.
  const isRefused = state.refused?.entry.id === first.id;
  // The hands that were sent are known by their digests, so those steps need no progress.
  const doneHandlers = doneSteps.filter((name) => !name.endsWith(':hand'));
  for (const name of doneHandlers) {
    if (name !== CHANNEL_HANDLER || !isRefused) state.handled[name] = first.id;
  }
  for (const [userId, recipient] of Object.entries(state.recipients)) {
    if (doneSteps.includes(directHandlerName(userId))) recipient.calledFor = first.id;
  }
  const awaitsReplay = doneSteps.includes(CHANNEL_HANDLER) && !doneSteps.includes(REPLAY_HANDLER);
  if (first.event.type === 'game-ended' && awaitsReplay) emit(first, { type: 'replay-due' });
}
