import { ChannelType } from 'discord.js';
import type { ChannelKind } from '../chat/request.js';

export function channelKindOf(type: ChannelType | undefined): ChannelKind {
  switch (type) {
    case ChannelType.GuildVoice:
    case ChannelType.GuildStageVoice:
      return 'voice';
    case ChannelType.PublicThread:
    case ChannelType.AnnouncementThread:
      return 'thread';
    case ChannelType.PrivateThread:
      return 'private-thread';
    default:
      return 'text';
  }
}

/** The type of a public thread under a channel of this type, or null if it can have none. */
export function threadTypeUnder(type: ChannelType): ChannelType | null {
  if (type === ChannelType.GuildAnnouncement) return ChannelType.AnnouncementThread;
  return type === ChannelType.GuildText ? ChannelType.PublicThread : null;
}
