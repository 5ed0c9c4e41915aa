// Each of these changes one setting to what a player typed. `language` is for the choices that a refusal names.

import { DateTime } from 'luxon';
import type { Span } from '../clocks/pauses.js';
import { andThen, ok, type Result, refuse } from '../result.js';
import { AWAY_PERIOD_DAYS, MAX_AWAY_DAYS, MAX_QUIET_HOURS } from '../tables/limits.js';
import type { Language } from '../text/translate.js';
import { parseDailyHours } from '../text/typed/daily-hours.js';
import { isOff } from '../text/typed/off.js';
import { parseReturn } from '../text/typed/return-day.js';
import { parseZone } from '../text/typed/zone.js';
import { DAY, HOUR } from '../time-units.js';
import { type Profile, quietHoursOf } from './profile.js';
import { pastQuietHours, withFirstDay } from './quiet-hours.js';

function withQuietHours(
  profile: Profile,
  change: Partial<Pick<Profile, 'zone' | 'quiet'>>,
  now: number,
): Profile {
  const changed = { ...profile, ...change };
  const past = pastQuietHours(profile.quietHistory, quietHoursOf(profile), now);
  return { ...changed, quietHistory: withFirstDay(past, quietHoursOf(changed), now) };
}

export function setZone(profile: Profile, text: string, now: number, language: Language): Result<Profile> {
  return andThen(parseZone(text, language, now), (zone) => ok(withQuietHours(profile, { zone }, now)));
}

export function setQuiet(profile: Profile, text: string, now: number): Result<Profile> {
  const hours = isOff(text) ? ok(null) : parseDailyHours(text, MAX_QUIET_HOURS);
  return hours.ok ? ok(withQuietHours(profile, { quiet: hours.value }, now)) : hours;
}

export function setDms(profile: Profile, text: string): Result<Profile> {
  return ok({ ...profile, dms: !isOff(text) });
}

/** So that a few minutes that were spent do not cost the last whole day. */
const AWAY_GRACE = HOUR;
const MAX_ABSENCES = 500;

/** The absences that count against the allowance. To keep a long list short, its two oldest are joined into one that lasts as long as both. */
function pastAbsences({ away }: Profile, now: number): Span[] {
  const periodStart = now - AWAY_PERIOD_DAYS * DAY;
  const past = away
    .map(({ from, to }) => ({ from: Math.max(from, periodStart), to: Math.min(to, now) }))
    .filter(({ from, to }) => to > from);
  const [first, second, ...rest] = past;
  if (!first || !second || past.length < MAX_ABSENCES) return past;
  return [{ from: second.from - (first.to - first.from), to: second.to }, ...rest];
}

export function setAway(profile: Profile, text: string, now: number, language: Language): Result<Profile> {
  const past = pastAbsences(profile, now);
  if (isOff(text)) return ok({ ...profile, away: past });
  const back = parseReturn(text, DateTime.fromMillis(now, { zone: profile.zone }), language);
  if (!back.ok) return back;
  const used = past.reduce((sum, { from, to }) => sum + to - from, 0);
  const left = MAX_AWAY_DAYS * DAY - Math.max(0, used - AWAY_GRACE);
  if (back.value - now > left) {
    return refuse('settings-long-away', {
      days: Math.ceil((back.value - now) / DAY),
      limit: MAX_AWAY_DAYS,
      period: AWAY_PERIOD_DAYS,
      left: Math.max(0, Math.floor(left / DAY)),
    });
  }
  return ok({ ...profile, away: [...past, { from: now, to: back.value }] });
}
