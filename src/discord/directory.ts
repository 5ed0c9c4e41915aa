import type { REST } from '@discordjs/rest';
import { type APIApplication, RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import type { Directory } from '../chat/directory.js';
import { hostsOf } from './application.js';
import { read } from './reading.js';
import { isApiError } from './rest/rest.js';

const SERVERS_PER_PAGE = 200;

/** Asks over REST, and for one member at a time, which needs no privileged intent. */
export class DiscordDirectory implements Directory {
  constructor(
    private readonly rest: REST,
    readonly hostName: string,
  ) {}

  async joinedServers(): Promise<string[]> {
    const ids: string[] = [];
    for (;;) {
      const query = new URLSearchParams({ after: ids.at(-1) ?? '0', limit: `${SERVERS_PER_PAGE}` });
      const page = await read<{ id: string }[]>(this.rest, Routes.userGuilds(), { query });
      ids.push(...page.map(({ id }) => id));
      if (page.length < SERVERS_PER_PAGE) return ids;
    }
  }

  async hasHost(serverId: string): Promise<boolean | null> {
    try {
      // The team is read each time, because people join and leave it while the bot runs.
      const application = await read<APIApplication>(this.rest, Routes.currentApplication());
      for (const { id } of hostsOf(application)) if (await this.#isMember(serverId, id)) return true;
      return false;
    } catch {
      return null;
    }
  }

  isMember(serverId: string, userId: string): Promise<boolean | null> {
    return this.#isMember(serverId, userId).catch(() => null);
  }

  async #isMember(serverId: string, userId: string): Promise<boolean> {
    try {
      await read(this.rest, Routes.guildMember(serverId, userId));
      return true;
    } catch (error) {
      if (isApiError(error, Code.UnknownMember, Code.UnknownUser)) return false;
      throw error;
    }
  }
}
