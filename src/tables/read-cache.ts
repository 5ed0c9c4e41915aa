import type { Heartbeat } from '../clocks/heartbeat.js';
import type { Uptime } from '../clocks/uptime.js';
import { type Profile, readProfile } from '../players/profile.js';
import { readServerSettings, type ServerSettings } from '../servers/settings.js';
import type { Store } from '../store/store.js';

function once<Key, T>(cache: Map<Key, T>, key: Key, read: () => T): T {
  const value = cache.get(key) ?? read();
  cache.set(key, value);
  return value;
}

/** Reads each profile, each server's settings and each uptime at most once. One serves one request, or one load of a table. */
export class ReadCache {
  readonly #profiles = new Map<string, Promise<Profile>>();
  readonly #servers = new Map<string | null, Promise<ServerSettings>>();
  readonly #uptimes = new Map<string | null, Promise<Uptime>>();

  constructor(
    private readonly store: Store,
    private readonly heartbeat: Heartbeat,
  ) {}

  profile(userId: string): Promise<Profile> {
    return once(this.#profiles, userId, () => readProfile(this.store, userId));
  }

  server(serverId: string | null): Promise<ServerSettings> {
    return once(this.#servers, serverId, () => readServerSettings(this.store, serverId));
  }

  uptime(serverId: string | null): Promise<Uptime> {
    return once(this.#uptimes, serverId, () => this.heartbeat.uptimeOf(serverId));
  }
}
