import { GatewayDispatchEvents as Event, type GatewayDispatchPayload } from 'discord-api-types/v10';

/** The names that an interaction does not include. */
export interface NameLookup {
  serverName(serverId: string): string | undefined;
  channelName(serverId: string, channelId: string): string | undefined;
}

interface Channel {
  readonly id: string;
  readonly name?: string | null;
  readonly thread_metadata?: { readonly archived?: boolean };
}

/** The names of servers, channels and active threads. Nothing else from the gateway is kept. */
export class NameCache implements NameLookup {
  readonly #servers = new Map<string, { name: string; readonly channels: Map<string, string> }>();

  serverName(serverId: string): string | undefined {
    return this.#servers.get(serverId)?.name;
  }

  channelName(serverId: string, channelId: string): string | undefined {
    return this.#servers.get(serverId)?.channels.get(channelId);
  }

  update({ t: event, d: data }: GatewayDispatchPayload): void {
    switch (event) {
      case Event.GuildCreate:
        if (data.unavailable) break;
        this.#servers.set(data.id, { name: data.name, channels: new Map() });
        this.#setChannels(data.id, [...(data.channels ?? []), ...(data.threads ?? [])]);
        break;
      case Event.GuildUpdate: {
        const server = this.#servers.get(data.id);
        if (server) server.name = data.name;
        break;
      }
      case Event.GuildDelete:
        // "Unavailable" means an outage: the bot is still in the server.
        if (!data.unavailable) this.#servers.delete(data.id);
        break;
      case Event.ChannelCreate:
      case Event.ChannelUpdate:
      case Event.ThreadCreate:
      case Event.ThreadUpdate:
        if (data.guild_id) this.#setChannels(data.guild_id, [data]);
        break;
      case Event.ThreadListSync:
        this.#setChannels(data.guild_id, data.threads);
        break;
      case Event.ChannelDelete:
      case Event.ThreadDelete:
        if (data.guild_id) this.#servers.get(data.guild_id)?.channels.delete(data.id);
        break;
    }
  }

  #setChannels(serverId: string, channels: readonly Channel[]): void {
    const names = this.#servers.get(serverId)?.channels;
    for (const { id, name, thread_metadata } of channels) {
      // Archived threads would pile up. Discord sends a thread again when it is unarchived.
      if (name && !thread_metadata?.archived) names?.set(id, name);
      else names?.delete(id);
    }
  }
}
