// What the bot does about a wrong system clock. A brief jump is ignored. A lasting jump ahead counts as an outage.
// After a lasting step back, no time that was written before it makes anything wait.

/** The system clock is followed at once if it moves by no more than this. */
const DRIFT = 2000;
/** A larger step is believed only once it has lasted this long. */
const PROBATION = 60_000;
/** The clocks of two machines may differ by this much. */
const SKEW = 15_000;

/** Whether a time that should have passed is still to come. The clock that wrote it was then ahead of ours. */
export function isAhead(time: number, now: number): boolean {
  return time - now > SKEW;
}

/** Whether less than `length` has passed since `time`. A time from a clock that was ahead is not recent. */
export function isRecent(time: number, length: number, now: number): boolean {
  return now - time < length && !isAhead(time, now);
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

/** For a library that reads the system clock itself. Call `read` whenever that library may have stored a time. */
export function watchForStepBack() {
  let greatestLead = Number.NEGATIVE_INFINITY;
  function read(): number {
    const lead = Date.now() - performance.now();
    greatestLead = Math.max(greatestLead, lead);
    return lead;
  }
  /** True once for each step back. */
  function hasSteppedBack(): boolean {
    const lead = read();
    if (greatestLead - lead <= DRIFT) return false;
    greatestLead = lead;
    return true;
  }
  return { read, hasSteppedBack };
}
