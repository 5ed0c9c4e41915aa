import type { Logger } from 'pino';
import { Undelivered } from '../delivery/message-sender.js';
import { MINUTE, SECOND } from '../limits.js';
import type { HandlerState } from '../storage/handler-state.js';

const FAULTS_ALLOWED = 8;
/** Short enough that Discord still remembers a message's nonce when it is tried again. */
const LONGEST_BACKOFF = MINUTE;

type Failure = HandlerState['failures'][string];

export interface FailureOptions {
  readonly log: Logger;
  count(event: 'delivery_retry' | 'table_set_aside'): void;
  now(): number;
}

/** A dead lane has no timer. It gets one more try whenever the table has other work, and at the next start. */
export function isDead({ faults }: Failure): boolean {
  return faults >= FAULTS_ALLOWED;
}

function backoffAfter(tries: number): number {
  return Math.min(2 ** tries * (SECOND / 4), LONGEST_BACKOFF);
}

/** A time that is further off than the whole pause was written by a clock that was ahead of ours. */
export function isBackingOff({ tries, retryAt }: Failure, now: number): boolean {
  return retryAt > now && retryAt - now <= backoffAfter(tries) + SECOND;
}

/** Discord's failures are tried again for as long as it takes. Our own faults are tried only a few times. */
export function recordFailure(
  { log, count, now }: FailureOptions,
  { failures }: HandlerState,
  where: { readonly table: string; readonly lane: string },
  error: unknown,
): void {
  const { tries = 0, faults = 0 } = failures[where.lane] ?? {};
  const failure = {
    tries: tries + 1,
    faults: faults + Number(!(error instanceof Undelivered)),
    retryAt: now() + backoffAfter(tries + 1),
  };
  failures[where.lane] = failure;
  count(isDead(failure) ? 'table_set_aside' : 'delivery_retry');
  if (isDead(failure))
    log.error({ ...where, err: error }, 'Work keeps failing, so its table is listed as a dead letter');
  else log.warn({ ...where, err: error }, 'Work failed and will be tried again');
}
