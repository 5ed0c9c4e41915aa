import { onTestFinished } from 'vitest';
import { DiscordAdapter } from '../../src/discord/adapter.js';
import { type Channel, type Discord, startDiscord } from '../stand-in/index.js';
import { memoryLog } from './memory-log.js';

export const accessTo = ({ token, url }: Discord) => ({ token, apiUrl: url });

export function placeOf({ id, name, server }: Channel) {
  return { serverId: server.id, serverName: server.name, channelId: id, channelName: name };
}

/** Starts a stand-in with one server, channel and user. It closes when the current test ends. */
export async function startStandIn() {
  const discord = await startDiscord();
  onTestFinished(() => discord.close());
  const server = discord.addServer('Harbour');
  return { discord, server, channel: server.addChannel('games'), blue: discord.addUser('Blue') };
}

export function adapterFor(discord: Discord, sharding = { shardCount: 1, shards: [0] }, more = {}) {
  const { log, lines } = memoryLog();
  const outcomes: string[] = [];
  const application = {
    id: discord.applicationId,
    name: 'Portolan',
    botId: discord.bot.id,
    hostName: 'host',
  };
  const count = (outcome: string) => outcomes.push(outcome);
  const deletions: string[][] = [];
  const onChannelDeleted = (...ids: string[]) => deletions.push(ids);
  const access = accessTo(discord);
  const adapter = new DiscordAdapter({
    access,
    application,
    sharding,
    log,
    count,
    onChannelDeleted,
    ownEmoji: [],
    ...more,
  });
  return { adapter, access, messenger: adapter.messenger, log, lines, outcomes, deletions };
}
