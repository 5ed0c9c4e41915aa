// Quiet hours that have passed are written down at each change, so that no later change can alter them.
import { type Pauses, type QuietHours, quietPauses, type Span } from '../clocks/pauses.js';
import { MAX_QUIET_HOURS } from '../tables/limits.js';
import { DAY, HOUR } from '../time-units.js';

/** This is longer than any turn. A turn of 14 days can last 24 days with quiet hours, and 45 days with absences too. */
const REMEMBERED = 90 * DAY;
/** Bounds what is stored for someone who switches their quiet hours on and off all day. */
export const MAX_STOPS_A_DAY = 12;

export interface QuietHistory {
  /** The quiet hours before `until`, in order. */
  readonly spans: Span[];
  /** From this time on, the current setting applies as it is. */
  readonly until: number;
}

function listPauses(pauses: Pauses, from: number): Span[] {
  const spans = [];
  for (let span = pauses(from); span; span = pauses(span.to)) spans.push(span);
  return spans;
}

function append(spans: Span[], { from, to }: Span): void {
  const last = spans.at(-1);
  if (last?.to === from) spans[spans.length - 1] = { from: last.from, to };
  else if (to > from) spans.push({ from, to });
}

/** The quiet hours that have passed by `now`. `quiet` is the setting that held until then. */
export function pastQuietHours(history: QuietHistory, quiet: QuietHours | null, now: number): Span[] {
  const oldest = now - REMEMBERED;
  const since = { from: Math.max(history.until, oldest), to: now };
  const spans: Span[] = [];
  for (const { from, to } of [...history.spans, ...listPauses(quietPauses(quiet, since), since.from)]) {
    if (to > oldest && from < now) append(spans, { from, to: Math.min(to, now) });
  }
  return spans;
}

/**
 * Adds the first day of a new setting to the past. That day gets only as much of it as keeps every 24 hours
 * within the limit, so moving quiet hours along cannot stop a clock for ever.
 */
export function withFirstDay(past: readonly Span[], quiet: QuietHours | null, now: number): QuietHistory {
  const until = now + DAY;
  const wanted = listPauses(quietPauses(quiet, { from: now, to: until }), now);
  // Yesterday's quiet hours are free again at the same time today.
  const freed = past
    .filter(({ to }) => to > now - DAY)
    .map(({ from, to }) => ({ from: Math.max(from + DAY, now), to: to + DAY }));
  const edges = [...new Set([now, until, ...[...wanted, ...freed].flatMap(({ from, to }) => [from, to])])];
  edges.sort((left, right) => left - right);

  const spans = [...past];
  let left = freed.reduce((rest, { from, to }) => rest - (to - from), MAX_QUIET_HOURS * HOUR);
  for (const [index, from] of edges.slice(0, -1).entries()) {
    const length = (edges[index + 1] ?? from) - from;
    const covers = (list: readonly Span[]) => list.some((span) => span.from <= from && from < span.to);
    const mayStop =
      spans.at(-1)?.to === from || spans.filter(({ to }) => to > from - DAY).length < MAX_STOPS_A_DAY;
    if (covers(freed)) left += length;
    const given = covers(wanted) && mayStop ? Math.max(0, Math.min(length, left)) : 0;
    append(spans, { from, to: from + given });
    left -= given;
  }
  return { spans, until };
}

/** Whether the limit takes anything from the quiet hours that are still to come. */
export function isCutShort(history: QuietHistory, quiet: QuietHours | null, now: number): boolean {
  return listPauses(quietPauses(quiet, { from: now, to: history.until }), now).some(
    ({ from, to }) => to > from && !history.spans.some((span) => span.from <= from && span.to >= to),
  );
}
