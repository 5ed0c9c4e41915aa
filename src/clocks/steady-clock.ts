import { MINUTE, SECOND } from '../tables/limits.js';

/** The system clock is followed at once if it moves by no more than this. */
const DRIFT = 2 * SECOND;
/** A larger step is believed only once it has lasted this long. */
const PROBATION = MINUTE;

/** Whether a stored time is so far ahead that the clock which wrote it must have been wrong. */
export function isFarAhead(time: number, now: number): boolean {
  return time - now > 2 * MINUTE;
}

export interface ClockSources {
  systemTime(): number;
  /** Milliseconds that only ever rise, at a steady rate. */
  elapsed(): number;
  /** Called when a step of the system clock is believed. */
  onStep(milliseconds: number): void;
}

/** Gives the time as the system clock has it, except that a brief jump of that clock is ignored. */
export function steadyClock(sources: Partial<ClockSources> = {}): () => number {
  const { systemTime = () => Date.now(), elapsed = () => performance.now(), onStep } = sources;
  let offset = systemTime() - elapsed();
  let step: { offset: number; since: number } | null = null;
  return () => {
    const ticks = elapsed();
    const seen = systemTime() - ticks;
    if (Math.abs(seen - offset) > DRIFT) {
      if (!step || Math.abs(seen - step.offset) > DRIFT) step = { offset: seen, since: ticks };
      if (ticks - step.since < PROBATION) return Math.round(ticks + offset);
      onStep?.(Math.round(seen - offset));
    }
    step = null;
    offset = seen;
    return Math.round(ticks + offset);
  };
}
