import type { Person } from '../chat/request.js';
import type { Language } from '../text/translate.js';
/** A moderator has a moderator's powers only at a table in `channelId`. */
export type PersonActor = {
  readonly person: Person;
  readonly language: Language;
  /** Where they are acting, which decides the nickname that `person` has. Null in a DM. */
  readonly serverId: string | null;
  /** Whether they have Manage Server there. */
  readonly managesServer?: boolean | undefined;
} & ({ readonly role: 'player' } | { readonly role: 'moderator'; readonly channelId: string });

/** The bot itself: the scheduler, a restore, or anything else that runs games for people. */
export const SYSTEM = { role: 'system' } as const;

export type Actor = PersonActor | typeof SYSTEM;
