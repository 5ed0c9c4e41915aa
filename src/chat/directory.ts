/** What Discord knows of the bot's servers, whichever shard hears them. */
export interface Directory {
  /** The username of the person who owns the application, or who owns its team. */
  readonly hostName: string;
  /** The ids of all the servers that the bot is in. It throws if Discord does not say. */
  joinedServers(): Promise<string[]>;
  /** Whether the application's owner, or anyone in its team, is in a server. Null if Discord does not say. */
  hasHost(serverId: string): Promise<boolean | null>;
}
