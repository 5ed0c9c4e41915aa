import type { REST } from '@discordjs/rest';
import { ChannelType, RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import type { ServerPlace } from '../chat/request.js';
import { readChannel } from '../discord/reading.js';
import { isApiError } from '../discord/rest/rest.js';
import { Failure } from '../failure.js';
import { cleanName } from '../text/user-text.js';
import { CANNOT_SEE, requestAdvice } from './advice.js';

const HOW_TO_COPY =
  'Right-click the channel and choose Copy Link, or Copy Channel ID if Developer Mode is on.';
const ID_FORMS = [
  /^(\d{15,20})$/,
  /^<#(\d{15,20})>$/,
  /^<?(?:https?:\/\/)?(?:\w+\.)?discord(?:app)?\.com\/channels\/(?:\d+|@me)\/(\d{15,20})(?:[/?#>].*)?$/i,
];

const KIND_NAMES: Partial<Record<ChannelType, string>> = {
  [ChannelType.GuildText]: 'a text channel',
  [ChannelType.GuildAnnouncement]: 'an announcement channel',
  [ChannelType.GuildVoice]: 'a voice chat',
  [ChannelType.GuildStageVoice]: 'a stage chat',
  [ChannelType.PublicThread]: 'a thread',
  [ChannelType.AnnouncementThread]: 'a thread',
  [ChannelType.PrivateThread]: 'a private thread',
};

export interface Channel {
  readonly place: ServerPlace;
  readonly type: ChannelType;
  /** The type in words, such as "a voice chat". */
  readonly kindName: string;
}

/** Takes an id, a mention, or a link to a channel or to a message in it. */
export function parseChannelId(text: string): string {
  const id = ID_FORMS.map((form) => form.exec(text.trim())?.[1]).find(Boolean);
  // The text is not quoted, because it could be a token pasted by mistake.
  if (!id) throw new Failure(`--channel needs a channel's id or link. ${HOW_TO_COPY}`);
  return id;
}

function unreadableAdvice(error: unknown): string {
  if (isApiError(error, Code.UnknownChannel, Code.InvalidFormBodyOrContentType))
    return `Discord has no channel with this id; it may be a server's or a message's. ${HOW_TO_COPY}`;
  return isApiError(error, Code.MissingAccess, Code.MissingPermissions) ? CANNOT_SEE : requestAdvice(error);
}

/** Fails unless the channel is of a kind in which a table can be played. */
export async function findChannel(rest: REST, channelId: string): Promise<Channel> {
  const found = await readChannel(rest, channelId).catch((error) => {
    throw new Failure(unreadableAdvice(error));
  });
  const { type } = found;
  if (type === ChannelType.GuildCategory)
    throw new Failure('This is a category, which takes no messages. Give one of the channels in it.');
  if (type === ChannelType.GuildForum || type === ChannelType.GuildMedia)
    throw new Failure(
      'This is a forum, where games are played in posts. Make a post there, and give its link.',
    );
  const kindName = KIND_NAMES[type];
  const serverId = 'guild_id' in found ? found.guild_id : undefined;
  if (!kindName || !serverId)
    throw new Failure('No table can be opened here. Give a text channel of a server.');
  const place = { serverId, serverName: '', channelId, channelName: cleanName(found.name ?? '') };
  return { place, type, kindName };
}
