import {
  GatewayDispatchEvents as Event,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
} from 'discord-api-types/v10';

export interface ServerListener {
  /** A server has just added the bot. */
  onJoin?(server: GatewayGuildCreateDispatchData): void;
  /** A shard has no server, at the start of its session or after the last one removed the bot. */
  onEmptyShard?(): void;
}

/** The servers that the bot is in on one shard. */
export class ShardServers {
  /** Null before the first READY. */
  #ids: Set<string> | null = null;
  /** The servers that added the bot during an outage of theirs. Discord describes them when it ends. */
  readonly #undescribed = new Set<string>();

  constructor(private readonly listener: ServerListener) {}

  has(serverId: string): boolean | null {
    return this.#ids?.has(serverId) ?? null;
  }

  update({ t: event, d: data }: GatewayDispatchPayload): void {
    if (event === Event.Ready) this.#ids = new Set(data.guilds.map(({ id }) => id));
    if (event === Event.GuildCreate) this.#add(data);
    // "Unavailable" means an outage: the bot is still in the server.
    if (event === Event.GuildDelete && !data.unavailable) this.#ids?.delete(data.id);
    const mayBeEmpty = event === Event.Ready || event === Event.GuildDelete;
    if (mayBeEmpty && this.#ids?.size === 0) this.listener.onEmptyShard?.();
  }

  /** The same event also describes each of READY's servers, and one that is back from an outage. */
  #add(server: GatewayGuildCreateDispatchData): void {
    if (this.has(server.id) === false) this.#undescribed.add(server.id);
    this.#ids?.add(server.id);
    if (!server.unavailable && this.#undescribed.delete(server.id)) this.listener.onJoin?.(server);
  }
}
