// The rules that say which servers the bot serves.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { z } from 'zod';
import type { Directory } from '../chat/directory.js';
import { ok, unwrap } from '../result.js';
import type { Key, Store } from '../store/store.js';
import { readText, StoredKind, Unreadable } from '../store/stored-kind.js';
import { SECOND } from '../time-units.js';

const LONGEST_PAUSE = 30 * SECOND;

export const FIRST_SERVERS: Key = { bucket: 0, name: 'first-servers' };

/** The servers that the bot was in at its first start, and whether `ALLOWED_SERVERS` was a list then. */
const firstServersSchema = z.object({ ids: z.array(z.string()), hadList: z.boolean() });
const firstServersKind = new StoredKind(firstServersSchema);
type FirstServers = z.infer<typeof firstServersSchema>;

/** The setting `ALLOWED_SERVERS`. */
export type AllowedServers = readonly string[] | 'all' | undefined;

/** With `has-host`, a server is served only for as long as a host is in it. `unknown` means that Discord did not say. */
export type Verdict = 'allowed' | 'has-host' | 'refused' | 'unknown';

export interface Admission {
  /** Whom to ask to have a server served. */
  readonly hostName: string;
  /** For asking who is a member of a server. Null if the bot is open to all. */
  readonly directory: Directory | null;
  verdictOn(serverId: string): Promise<Verdict>;
}

interface AdmissionOptions {
  readonly directory: Directory;
  readonly allowedServers: AllowedServers;
}

export function admissionOf({ directory, allowedServers }: AdmissionOptions, first: FirstServers): Admission {
  const firstIds = new Set(first.ids);
  return {
    hostName: directory.hostName,
    directory: allowedServers === 'all' ? null : directory,
    async verdictOn(serverId) {
      if (allowedServers === 'all' || allowedServers?.includes(serverId)) return 'allowed';
      // A host who had a list then has chosen among those servers already.
      if (firstIds.has(serverId)) return first.hadList && allowedServers ? 'refused' : 'allowed';
      const hasHost = await directory.hasHost(serverId);
      if (hasHost === null) return 'unknown';
      return hasHost ? 'has-host' : 'refused';
    },
  };
}

export function firstServersOf(ids: string[], allowedServers: AllowedServers): FirstServers {
  return { ids, hadList: Array.isArray(allowedServers) };
}

export async function readFirstServers(store: Store): Promise<FirstServers | null> {
  return firstServersKind.decodeUnlessDamaged(await readText(store, FIRST_SERVERS), FIRST_SERVERS.name);
}

/** Stores the first start's servers, unless some process has done that. It waits out an outage, and gives null if stopped. */
export async function openAdmission(
  options: AdmissionOptions & { readonly store: Store; readonly log: Logger; readonly signal: AbortSignal },
): Promise<Admission | null> {
  const { directory, allowedServers, store, log, signal } = options;
  for (let pause = SECOND / 2; !signal.aborted; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    try {
      const stored = await readFirstServers(store);
      if (stored) return admissionOf(options, stored);
      const found = firstServersOf(await directory.joinedServers(), allowedServers);
      const first = await firstServersKind.update(store, FIRST_SERVERS, (old) => ok(old ?? found));
      return admissionOf(options, unwrap(first));
    } catch (error) {
      if (error instanceof Unreadable) throw error;
      log.warn({ failure: String(error) }, 'Could not find out which servers to serve; trying again');
    }
    await sleep(pause, null, { signal }).catch(() => {});
  }
  return null;
}
