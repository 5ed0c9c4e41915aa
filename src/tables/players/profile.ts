import { z } from 'zod';
import { ok, type Result } from '../../result.js';
import type { Store } from '../../store/store.js';
import { LANGUAGES } from '../../text/translate.js';
import { fixedPauses, type Pauses, quietPauses, spanSchema } from '../clocks/pauses.js';
import { profileKey } from '../storage/keys.js';
import { nullIfUnreadable, readText, StoredKind } from '../storage/stored-kind.js';

export const NOTIFY = ['mention', 'dm', 'both'] as const;

const profileSchema = z.object({
  notify: z.enum(NOTIFY),
  /** Null follows the player's client. */
  language: z.enum(LANGUAGES).nullable(),
  zone: z.string(),
  /** Minutes after midnight. */
  quiet: spanSchema.nullable(),
  /** The quiet hours that held until the last change, so that a change cannot move a deadline into the past. */
  earlier: z.object({ until: z.number(), zone: z.string(), quiet: spanSchema.nullable() }).nullable(),
  /** Recent and current absences. */
  away: z.array(spanSchema),
});

const profileKind = new StoredKind(profileSchema);

export type Profile = z.infer<typeof profileSchema>;

const DEFAULTS: Profile = {
  notify: 'mention',
  language: null,
  zone: 'UTC',
  quiet: null,
  earlier: null,
  away: [],
};

/** Settings that cannot be read must not stop a game, so the defaults are used. */
export async function readProfile(store: Store, userId: string): Promise<Profile> {
  return (
    (await profileKind.read(store, profileKey(userId)).catch(nullIfUnreadable('damaged', 'newer'))) ??
    DEFAULTS
  );
}

export async function updateProfile(
  store: Store,
  userId: string,
  edit: (profile: Profile) => Result<Profile>,
): Promise<Result<Profile>> {
  const { bucket, name } = profileKey(userId);
  for (;;) {
    const text = await readText(store, { bucket, name });
    const edited = edit(profileKind.decodeUnlessDamaged(text, name) ?? DEFAULTS);
    if (!edited.ok) return edited;
    if (await store.commit(bucket, [{ name, value: text }], [profileKind.put(name, edited.value)]))
      return ok(edited.value);
  }
}

export function pausesOf({ away, quiet, zone, earlier }: Profile): Pauses[] {
  const changedAt = earlier?.until ?? 0;
  return [
    fixedPauses(away),
    quietPauses(earlier?.quiet ? { ...earlier.quiet, zone: earlier.zone } : null, { from: 0, to: changedAt }),
    quietPauses(quiet && { ...quiet, zone }, { from: changedAt, to: Number.POSITIVE_INFINITY }),
  ];
}

/** Whether it is the player's quiet hours, or they are away. */
export function isClockPaused(profile: Profile, now: number): boolean {
  return pausesOf(profile).some((pauses) => (pauses(now)?.from ?? Number.POSITIVE_INFINITY) <= now);
}
