import { setTimeout as sleep } from 'node:timers/promises';
import { ChannelType, type GatewayGuildCreateDispatchData, PermissionFlagsBits } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Joining } from '../chat/directory.js';
import { SECOND } from '../time-units.js';
import { permissionsOf } from './permissions.js';
import { describeFailure } from './rest/rest.js';

const TO_POST = PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages;
/** Discord keeps a nonce for only a few minutes. A later try could post a second welcome. */
const TRIED_FOR = 100 * SECOND;
const LONGEST_PAUSE = 20 * SECOND;

type Server = GatewayGuildCreateDispatchData;
type Channel = Server['channels'][number];

/** As a client lists them: those in no category first, and then category by category. */
function textChannelsOf({ channels }: Server): Channel[] {
  const positionOf = (id: string | null | undefined) =>
    channels.find((each) => each.id === id)?.position ?? -1;
  return channels
    .filter(({ type }) => type === ChannelType.GuildText)
    .toSorted(
      (one, other) =>
        positionOf(one.parent_id) - positionOf(other.parent_id) || one.position - other.position,
    );
}

/** The place is the system channel, or else the first channel in which everyone talks. Null if the bot may post in neither. */
export function joiningOf(server: Server, botId: string): Joining | null {
  const { id: serverId, name: serverName, roles, members, channels } = server;
  const bot = { userId: botId, roleIds: members.find(({ user }) => user.id === botId)?.roles ?? [] };
  const mayPost = (who: Parameters<typeof permissionsOf>[0], { permission_overwrites = [] }: Channel) =>
    (permissionsOf(who, serverId, roles, permission_overwrites) & TO_POST) === TO_POST;
  const channel =
    channels.find((each) => each.id === server.system_channel_id && mayPost(bot, each)) ??
    textChannelsOf(server).find((each) => mayPost(bot, each) && mayPost({ roleIds: [] }, each));
  if (!channel) return null;
  const place = { serverId, serverName, channelId: channel.id, channelName: channel.name };
  return { place, locale: server.preferred_locale, id: `${serverId} ${server.joined_at}` };
}

/** Tries until `welcome` gives true. A server also looks unserved while Discord does not say who is in it. */
export async function keepWelcoming(
  welcome: () => Promise<boolean>,
  log: Logger,
  stop: AbortSignal,
): Promise<void> {
  const giveUpAt = performance.now() + TRIED_FOR;
  const warn = (error: unknown) => log.warn({ failure: describeFailure(error) }, 'Could not post a welcome');
  for (
    let pause = SECOND / 2;
    !stop.aborted && performance.now() < giveUpAt;
    pause = Math.min(2 * pause, LONGEST_PAUSE)
  ) {
    if (await welcome().catch(warn)) return;
    await sleep(pause, null, { signal: stop }).catch(() => {});
  }
}
