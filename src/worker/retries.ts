import { z } from 'zod';

const FAULTS_ALLOWED = 8;
const FIRST_PAUSE = 500;
/** Short enough that Discord still remembers a message's nonce when it is tried again. */
export const LONGEST_PAUSE = 60_000;

export const failureSchema = z.object({
  /** Failed tries in a row, and how many of them were our own faults and not Discord's. */
  tries: z.int(),
  faults: z.int(),
  retryAt: z.number(),
});

/** What is known of a part of a job that is failing. */
export type Failure = z.infer<typeof failureSchema>;

/** Counts one more failed try. Each pause is twice as long as the one before. */
export function afterFailure(before: Failure | undefined, isOurFault: boolean, now: number): Failure {
  const { tries = 0, faults = 0 } = before ?? {};
  const pause = Math.min(2 ** tries * FIRST_PAUSE, LONGEST_PAUSE);
  return { tries: tries + 1, faults: faults + Number(isOurFault), retryAt: now + pause };
}

/** Discord's failures are tried again for as long as it takes. Our own faults are tried only a few times. */
export function isDead({ faults }: Failure): boolean {
  return faults >= FAULTS_ALLOWED;
}
