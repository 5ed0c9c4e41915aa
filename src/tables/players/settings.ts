import { DateTime, IANAZone } from 'luxon';
import { ok, type Result, refuse } from '../../result.js';
import { isOff, parseDuration } from '../clocks/duration.js';
import type { Span } from '../clocks/pauses.js';
import { AWAY_PERIOD_DAYS, DAY, HOUR, MAX_AWAY_DAYS, MAX_QUIET_HOURS } from '../limits.js';
import type { Profile } from './profile.js';

const MINUTES_PER_DAY = 24 * 60;
const RENAMED: Readonly<Record<string, string>> = {
  'Europe/Kiev': 'Europe/Kyiv',
  'Asia/Calcutta': 'Asia/Kolkata',
};
const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone').map((zone) => RENAMED[zone] ?? zone)];

const zoneSpelling = (text: string) => text.trim().toLowerCase().replaceAll(' ', '_');

export function searchZones(text: string): string[] {
  return ZONES.filter((zone) => zone.toLowerCase().includes(zoneSpelling(text)));
}

/** Takes a zone's name, or its city alone. */
function parseZone(text: string): Result<string> {
  const typed = zoneSpelling(text);
  const known = ZONES.find((zone) => `/${zone.toLowerCase()}`.endsWith(`/${typed}`));
  if (known) return ok(known);
  const alias = text.trim();
  return /^\w+\/[\w/+-]{1,40}$/.test(alias) && IANAZone.isValidZone(alias)
    ? ok(alias)
    : refuse('settings-bad-zone');
}

function parseQuiet(text: string): Result<Span | null> {
  if (isOff(text)) return ok(null);
  const times = /^(\d\d?)(?:[:.]([0-5]\d))? ?[-–—] ?(\d\d?)(?:[:.]([0-5]\d))?$/.exec(text.trim());
  const [fromHour, toHour] = [Number(times?.[1]), Number(times?.[3])];
  if (!times || fromHour > 24 || toHour > 24) return refuse('settings-bad-quiet');
  const from = (fromHour * 60 + Number(times[2] ?? 0)) % MINUTES_PER_DAY;
  const to = (toHour * 60 + Number(times[4] ?? 0)) % MINUTES_PER_DAY;
  const length = (to - from + MINUTES_PER_DAY) % MINUTES_PER_DAY;
  if (length === 0 || length > MAX_QUIET_HOURS * 60)
    return refuse('settings-long-quiet', { limit: MAX_QUIET_HOURS });
  return ok({ from, to });
}

/** Only one earlier setting is kept, so that a player cannot stop a clock for ever by moving their quiet hours. */
function withEarlier(profile: Profile, now: number): Profile {
  const { earlier, zone, quiet } = profile;
  const justChanged = earlier && now - earlier.until < HOUR;
  return justChanged ? profile : { ...profile, earlier: { until: now, zone, quiet } };
}

export function setZone(profile: Profile, text: string, now: number): Result<Profile> {
  const zone = parseZone(text);
  return zone.ok ? ok({ ...withEarlier(profile, now), zone: zone.value }) : zone;
}

export function setQuiet(profile: Profile, text: string, now: number): Result<Profile> {
  const quiet = parseQuiet(text);
  return quiet.ok ? ok({ ...withEarlier(profile, now), quiet: quiet.value }) : quiet;
}

/** A length such as `5d`, or the day of return as `2027-01-10` or `10.01.2027`. */
function parseReturn(text: string, zone: string, now: number): number | null {
  const length = parseDuration(text);
  if (length !== null) return now + length;
  const days = ['y-M-d', 'd.M.y'].map((format) =>
    DateTime.fromFormat(text.trim().slice(0, 20), format, { zone }),
  );
  return days.find((day) => day.isValid)?.toMillis() ?? null;
}

export function setAway(profile: Profile, text: string, now: number): Result<Profile> {
  const periodStart = now - AWAY_PERIOD_DAYS * DAY;
  const past = profile.away
    .map(({ from, to }) => ({ from: Math.max(from, periodStart), to: Math.min(to, now) }))
    .filter(({ from, to }) => to > from);
  if (isOff(text)) return ok({ ...profile, away: past });
  const to = parseReturn(text, profile.zone, now);
  if (to === null || to <= now) return refuse('settings-bad-away');
  // Each absence costs at least an hour, which bounds the list.
  const used = past.reduce((sum, span) => sum + Math.max(HOUR, span.to - span.from), 0);
  const left = MAX_AWAY_DAYS * DAY - used;
  if (to - now > left) {
    const args = {
      limit: MAX_AWAY_DAYS,
      period: AWAY_PERIOD_DAYS,
      left: Math.max(0, Math.floor(left / DAY)),
    };
    return refuse('settings-long-away', args);
  }
  return ok({ ...profile, away: [...past, { from: now, to }] });
}
