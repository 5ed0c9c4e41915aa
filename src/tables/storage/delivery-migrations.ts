// The earlier formats of a table's outbox entries and of its handlers' state.
// Format 1 did an entry's steps in a fixed order, stored how many were done, and put the step's number in the nonce.
import { z } from 'zod';
import { migration } from '../../store/stored-kind.js';
import { CHANNEL_HANDLER, directHandlerName, handMessageName, REPLAY_HANDLER } from '../delivery/names.js';
import { blockageSchema, type OutboxEntry } from '../events.js';
import { playerToMove, type Table } from '../table.js';
import { readPosition } from './table-kind.js';

/** An event's steps, in their old order and under their present names. */
function stepsOf(table: Table, event: { readonly type: string; readonly position?: unknown }): string[] {
  const userIds = table.players.map(({ person }) => person?.id ?? '');
  switch (event.type) {
    case 'turn-opened': {
      const { turn } = table.game.view(readPosition(table, event.position), null);
      return [CHANNEL_HANDLER, ...userIds.map(handMessageName), directHandlerName(userIds[turn] ?? '')];
    }
    case 'game-ended':
      return ['ratings', CHANNEL_HANDLER, REPLAY_HANDLER, ...userIds.map(directHandlerName)];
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

const FORMAT_1_TYPES = {
  lobby: 'lobby-changed',
  board: 'turn-opened',
  remark: 'remark',
  reminder: 'reminder-due',
  end: 'game-ended',
} as const;

/** Format 1 numbered its entries, had other names for the events, and gave a remark one button at most. */
const entryFromFormat1 = migration(
  z.object({
    number: z.int(),
    notice: z.looseObject({ kind: z.enum(['lobby', 'board', 'remark', 'reminder', 'end']) }),
  }),
  ({ number, notice: { kind, offers, ...fields } }) => ({
    id: String(number),
    event: { type: FORMAT_1_TYPES[kind], ...fields, ...(offers !== undefined && { offers: [offers] }) },
    format1Number: number,
  }),
);

const format2EntrySchema = z.object({
  id: z.string(),
  event: z.looseObject({ type: z.string() }),
  format1Number: z.int().optional(),
});

/** Format 2 had an event of its own for a nudge, and called a position's id its `step`. */
function eventFromFormat2(event: z.infer<typeof format2EntrySchema>['event'], table: Table): object {
  if (event.type === 'nudged') return { ...event, type: 'mover-called', call: 'turn-nudge' };
  if (event.type === 'turn-opened') return { ...event, positionId: event.step };
  return event.type === 'channel-refused' ? { ...event, entry: entryFromFormat2(event.entry, table) } : event;
}

const entryFromFormat2 = migration(format2EntrySchema, ({ id, event, format1Number }, table: Table) => {
  const entry = { id, event: eventFromFormat2(event, table) };
  if (format1Number === undefined) return entry;
  const nonceOf = (step: number) => `${table.id}.${format1Number.toString(36)}.${step}`;
  const nonces = stepsOf(table, event).map((name, step) => [name, nonceOf(step)]);
  return { ...entry, nonces: Object.fromEntries(nonces) };
});

export const ENTRY_MIGRATIONS = [entryFromFormat1, entryFromFormat2];

/** Format 1 had one lane for everything. */
const stateFromFormat1 = migration(
  z.looseObject({
    part: z.int(),
    failures: z.int(),
    blocked: z.looseObject({ obstacle: blockageSchema, queued: z.unknown() }).nullable(),
  }),
  ({ part, blocked, ...state }) => ({
    ...state,
    failures: {},
    format1StepsDone: part,
    channelDeleted: blocked?.obstacle.kind === 'channel-gone',
    refused: blocked && { ...blocked, blockage: blocked.obstacle, entry: entryFromFormat1(blocked.queued) },
  }),
);

const format2StateSchema = z.looseObject({
  format1StepsDone: z.int().default(0),
  recipients: z.record(z.string(), z.looseObject({})).default(() => ({})),
  refused: z.looseObject({ entry: format2EntrySchema }).nullish(),
});

/** Turns the count of the first entry's finished steps into progress by name. */
function progressOf(state: z.infer<typeof format2StateSchema>, table: Table, first: OutboxEntry) {
  const { id, event, nonces } = first;
  const done = stepsOf(table, event).slice(0, state.format1StepsDone);
  // A refused message is tried once more, so that the refusal is passed on to the DMs that it has yet to reach.
  const again = state.refused?.entry.id === id ? CHANNEL_HANDLER : null;
  // The hands that were sent are known by their digests, so those steps need no progress.
  const handlers = done.filter((name) => !name.endsWith(':hand') && name !== again);
  const recipients = Object.entries(state.recipients).map(([userId, recipient]) => [
    userId,
    done.includes(directHandlerName(userId)) ? { ...recipient, calledFor: id } : recipient,
  ]);
  const awaitsReplay = event.type === 'game-ended' && done.at(-1) === CHANNEL_HANDLER;
  return {
    handled: Object.fromEntries(handlers.map((name) => [name, id])),
    recipients: Object.fromEntries(recipients),
    emitted: awaitsReplay ? [{ id: `${id}/replay-due`, event: { type: 'replay-due' }, nonces }] : [],
  };
}

const stateFromFormat2 = migration(format2StateSchema, (state, table: Table, first?: OutboxEntry) => {
  const { refused } = state;
  return {
    ...state,
    ...(first && state.format1StepsDone > 0 && progressOf(state, table, first)),
    refused: refused && {
      ...refused,
      entry: { id: refused.entry.id, event: eventFromFormat2(refused.entry.event, table) },
    },
  };
});

export const STATE_MIGRATIONS = [stateFromFormat1, stateFromFormat2];
