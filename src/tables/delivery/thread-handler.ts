import { DAY } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import type { EventHandler, HandlerContext } from '../handlers/handler.js';
import { isClosed, peopleAt } from '../table.js';
import { type Edit, makeEdits } from './deferred-edits.js';
import { type DeliveryOptions, outcomeOf } from './message-sender.js';

const THREAD_HANDLER = 'thread';

function nextCheckAt({ table, state }: HandlerContext): number {
  return Math.max(table.changedAt, state.threadCheckedAt) + DAY;
}

/**
 * Keeps a game's thread within its players' reach. Discord lists a thread only for its members, and archives one
 * that is quiet for a week at most, after which it takes no commands.
 */
export function threadHandler(options: DeliveryOptions): EventHandler {
  const { threads } = options.messenger;
  return {
    name: THREAD_HANDLER,
    handle: async () => false,
    async whenIdle(context) {
      const { table, state, now } = context;
      const { place } = table;
      // Only those who are in a private thread can take a seat there, and nobody else may be let in.
      const wanted = isClosed(table) || place.thread?.isPrivate ? [] : peopleAt(table).map(({ id }) => id);
      state.threadMembers = state.threadMembers.filter((id) => wanted.includes(id));
      if (!threads || !place.thread || isClosed(table) || table.channelDeleted) return NEVER;

      const addition = (userId: string): Edit => ({
        kind: 'update',
        async make() {
          await outcomeOf(options, context, () => threads.addMember(place, userId));
          state.threadMembers.push(userId);
        },
      });
      const reopening: Edit = {
        kind: 'tidying',
        async make() {
          await outcomeOf(options, context, () => threads.reopen(place));
          state.threadCheckedAt = now();
        },
      };
      const retryAt = await makeEdits(options, context, THREAD_HANDLER, () => {
        const missing = wanted.find((id) => !state.threadMembers.includes(id));
        if (missing) return addition(missing);
        return nextCheckAt(context) <= now() ? reopening : null;
      });
      return retryAt === NEVER ? nextCheckAt(context) : retryAt;
    },
  };
}
