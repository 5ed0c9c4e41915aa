import type { ServerPlace } from './request.js';
/** What Discord knows of the bot's servers, whichever shard hears them. */
export interface Directory {
  /** The username of the person who owns the application, or who owns its team. */
  readonly hostName: string;
  /** The ids of all the servers that the bot is in. It throws if Discord does not say. */
  joinedServers(): Promise<string[]>;
  /** Null if Discord does not say. */
  isMember(serverId: string, userId: string): Promise<boolean | null>;
  /** Whether the application's owner, or anyone in its team, is in a server. Null if Discord does not say. */
  hasHost(serverId: string): Promise<boolean | null>;
}

/** A server has just added the bot. */
export interface Joining {
  /** A channel in which the bot may post. */
  readonly place: ServerPlace;
  /** The server's own. */
  readonly locale: string;
  /** The same text whenever Discord reports this one joining. */
  readonly id: string;
}
