import { DateTime } from 'luxon';
import { z } from 'zod';

export const spanSchema = z.object({ from: z.number(), to: z.number() });
export type Span = z.infer<typeof spanSchema>;

/** Daily quiet hours, as minutes after midnight on the wall clock of `zone`. */
export interface QuietHours extends Span {
  readonly zone: string;
}

/** Of the spans in which a clock stands still, gives the first that ends after `time`. */
export type Pauses = (time: number) => Span | undefined;

export function fixedPauses(spans: readonly Span[]): Pauses {
  const sorted = spans.toSorted((left, right) => left.from - right.from);
  return (time) => sorted.find(({ to }) => to > time);
}

/** Quiet hours, as far as they fall within `during`. */
export function quietPauses(quiet: QuietHours | null, during: Span): Pauses {
  return (time) => {
    const after = Math.max(time, during.from);
    if (!quiet || after >= during.to) return undefined;
    const today = DateTime.fromMillis(after, { zone: quiet.zone }).startOf('day');
    const wall = (days: number, minutes: number) =>
      today
        .plus({ days })
        .set({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
        .toMillis();
    for (let days = -1; ; days++) {
      const to = Math.min(wall(quiet.to < quiet.from ? days + 1 : days, quiet.to), during.to);
      // If daylight saving skips the start time, the start can come after the end.
      if (to > after) return { from: Math.min(Math.max(wall(days, quiet.from), during.from), to), to };
    }
  };
}

/** When a clock that starts at `start`, and stands still during the pauses, has run for `length`. */
export function afterRunning(start: number, length: number, pauses: readonly Pauses[]): number {
  let time = start;
  let left = length;
  for (;;) {
    const [next] = pauses.flatMap((pause) => pause(time) ?? []).sort((one, other) => one.from - other.from);
    if (!next || next.from - time > left) return time + left;
    left -= Math.max(0, next.from - time);
    time = next.to;
  }
}
