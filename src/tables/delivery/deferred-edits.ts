import type { DeferrableEdit } from '../../chat/messenger.js';
import { MINUTE, SECOND } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import type { HandlerContext } from '../handlers/handler.js';
import { type DeliveryOptions, Undelivered } from './message-sender.js';

/** Discord limits the edits of old messages, and bans an address that is refused too often. */
const LONGEST_BACKOFF = 10 * MINUTE;

const backoffAfter = (tries: number) => Math.min(2 ** (tries - 1) * SECOND, LONGEST_BACKOFF);

/** The request budget puts an edit off for a minute at most. */
export const longestDeferral = (tries: number) => Math.max(MINUTE, backoffAfter(tries));

export interface Edit {
  readonly kind: DeferrableEdit;
  make(): Promise<void>;
}

/**
 * Makes the edits that `next` gives, until it gives none. If one has to wait or fails, the lane stays free for
 * new messages. Gives the time at which to try again.
 */
export async function makeEdits(
  { messenger, log }: DeliveryOptions,
  context: HandlerContext,
  lane: string,
  next: () => Edit | null,
): Promise<number> {
  const { state, now, table } = context;
  const defer = (delay: number, tries: number) => {
    state.deferrals[lane] = { until: now() + delay, tries };
    return now() + delay;
  };
  for (let edit = next(); edit; edit = next()) {
    const { until = 0, tries = 0 } = state.deferrals[lane] ?? {};
    if (until > now()) return until;
    const delay = messenger.delayFor?.(edit.kind) ?? 0;
    if (delay > 0) return defer(delay, tries);
    try {
      await edit.make();
    } catch (error) {
      if (!(error instanceof Undelivered)) throw error;
      log.warn({ table: table.id, lane, err: error }, 'An edit failed and will be tried again');
      return defer(backoffAfter(tries + 1), tries + 1);
    }
    delete state.deferrals[lane];
    await context.save();
    if (context.pendingFor(lane).length > 0) return now();
  }
  return NEVER;
}
