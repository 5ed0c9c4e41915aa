import { z } from 'zod';
import type { Key } from '../store/store.js';
import { StoredKind } from '../store/stored-kind.js';

/** When any process last told the bot's owner of a problem. A restore leaves it as it is. */
export const OWNER_TOLD: Key = { bucket: 0, name: 'owner-told' };
export const ownerToldKind = new StoredKind(z.object({ at: z.number() }));
