import { z } from 'zod';
import { ok, type Result } from '../../result.js';
import type { Store } from '../../store/store.js';
import { LANGUAGES } from '../../text/translate.js';
import { fixedRests, quietRests, type Rests, spanSchema } from '../clocks/rest.js';
import { profileKey } from '../keys.js';
import { decodeOrNull, encode, forgiving, readText, readValue } from '../stored.js';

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

export type Profile = z.infer<typeof profileSchema>;

const DEFAULTS: Profile = {
  notify: 'mention',
  language: null,
  zone: 'UTC',
  quiet: null,
  earlier: null,
  away: [],
};

/** Settings that cannot be read must not stop a game, so the defaults stand in. */
export async function readProfile(store: Store, userId: string): Promise<Profile> {
  return (
    (await readValue(store, profileKey(userId), profileSchema).catch(forgiving('damaged', 'newer'))) ??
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
    const edited = edit(decodeOrNull(profileSchema, text, name) ?? DEFAULTS);
    if (!edited.ok) return edited;
    const value = encode(edited.value);
    if (await store.commit(bucket, [{ name, value: text }], [{ op: 'put', name, value }]))
      return ok(edited.value);
  }
}

export function restsOf({ away, quiet, zone, earlier }: Profile): Rests[] {
  const changedAt = earlier?.until ?? 0;
  return [
    fixedRests(away),
    quietRests(earlier?.quiet ? { ...earlier.quiet, zone: earlier.zone } : null, { from: 0, to: changedAt }),
    quietRests(quiet && { ...quiet, zone }, { from: changedAt, to: Number.POSITIVE_INFINITY }),
  ];
}

export function isResting(profile: Profile, now: number): boolean {
  return restsOf(profile).some((rests) => (rests(now)?.from ?? Number.POSITIVE_INFINITY) <= now);
}
