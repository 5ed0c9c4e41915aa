import { z } from 'zod';
import { fixedPauses, type Pauses, type QuietHours, quietPauses, spanSchema } from '../clocks/pauses.js';
import type { Result } from '../result.js';
import type { Store } from '../store/store.js';
import { migration, nullIfUnreadable, onlyAdds, StoredKind } from '../store/stored-kind.js';
import { languageSchema } from '../text/translate.js';
import { profileKey } from './keys.js';
import { pastQuietHours } from './quiet-hours.js';

export const NOTIFY = ['mention', 'dm', 'both'] as const;

const firstFields = {
  notify: z.enum(NOTIFY),
  /** Null follows the player's client. */
  language: languageSchema.nullable(),
  /** IANA's name, or a fixed offset such as `UTC+5:30`. */
  zone: z.string(),
  /** Minutes after midnight. */
  quiet: spanSchema.nullable(),
  /** Recent and current absences. */
  away: z.array(spanSchema),
};

const profileSchema = z.object({
  ...firstFields,
  quietHistory: z.object({ spans: z.array(spanSchema), until: z.number() }),
  dms: z.boolean(),
  /** Whether the action that ends a turn is shown first, and played only when it is confirmed. */
  confirm: z.boolean().default(true),
  /** Whether every panel also gives the board in words. */
  boardText: z.boolean().default(false),
  /** The ids of the games whose guided game the person has finished. */
  learnt: z.array(z.string()).default(() => []),
  /** By form and by field: what the person last left there. It names no other person. */
  forms: z.record(z.string(), z.record(z.string(), z.array(z.string()))).default(() => ({})),
  /** The last notice of what waited at the end of quiet hours, and the table that sent it for all. */
  wakeNotice: z.object({ at: z.number(), tableId: z.string() }).nullable().default(null),
});

const NO_HISTORY = { spans: [], until: 0 };

/** Format 1 kept only the setting before the last change. */
const fromFormat1 = migration(
  z.object({
    ...firstFields,
    earlier: z.object({ until: z.number(), zone: z.string(), quiet: spanSchema.nullable() }).nullable(),
  }),
  ({ earlier, ...kept }) => ({
    ...kept,
    quietHistory: earlier
      ? { spans: pastQuietHours(NO_HISTORY, quietHoursOf(earlier), earlier.until), until: earlier.until }
      : NO_HISTORY,
    dms: true,
  }),
);

const profileKind = new StoredKind(profileSchema, [fromFormat1, onlyAdds]);

export type Profile = z.infer<typeof profileSchema>;

export const DEFAULT_PROFILE: Profile = {
  notify: 'mention',
  language: null,
  zone: 'UTC',
  quiet: null,
  away: [],
  quietHistory: NO_HISTORY,
  dms: true,
  confirm: true,
  boardText: false,
  learnt: [],
  forms: {},
  wakeNotice: null,
};

/** Settings that cannot be read must not stop a game, so the defaults are used. */
export async function readProfile(store: Store, userId: string): Promise<Profile> {
  return (
    (await profileKind.read(store, profileKey(userId)).catch(nullIfUnreadable('damaged', 'newer'))) ??
    DEFAULT_PROFILE
  );
}

export function updateProfile(
  store: Store,
  userId: string,
  edit: (profile: Profile) => Result<Profile>,
): Promise<Result<Profile>> {
  return profileKind.update(store, profileKey(userId), (old) => edit(old ?? DEFAULT_PROFILE));
}

export function quietHoursOf({ quiet, zone }: Pick<Profile, 'quiet' | 'zone'>): QuietHours | null {
  return quiet && { ...quiet, zone };
}

export function pausesOf(profile: Profile): Pauses[] {
  const { spans, until } = profile.quietHistory;
  return [
    fixedPauses(profile.away),
    fixedPauses(spans),
    quietPauses(quietHoursOf(profile), { from: until, to: Number.POSITIVE_INFINITY }),
  ];
}

/** When the player's quiet hours end, if it is those hours now. The limit on stopping a clock does not shorten them. */
export function quietUntil(profile: Profile, now: number): number | null {
  const span = quietPauses(quietHoursOf(profile), { from: now, to: Number.POSITIVE_INFINITY })(now);
  return span && span.from <= now ? span.to : null;
}

/** Whether it is the player's quiet hours, or they are away. */
export function isClockPaused(profile: Profile, now: number): boolean {
  return pausesOf(profile).some((pauses) => (pauses(now)?.from ?? Number.POSITIVE_INFINITY) <= now);
}

/** When the player will be back, if they are away. */
export function awayUntil({ away }: Profile, now: number): number | null {
  return away.find(({ to }) => to > now)?.to ?? null;
}
