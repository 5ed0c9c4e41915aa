import { ChannelType } from 'discord-api-types/v10';
import type { ChannelKind, OptionDefinition } from '../chat/request.js';

const TEXT_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

/** What a command's option or a form's field offers. The lists are sorted, as Discord gives them back. */
export const PICKABLE_CHANNELS: Partial<Record<OptionDefinition['type'], ChannelType[]>> = {
  'text-channel': TEXT_CHANNELS,
  channel: [
    ...TEXT_CHANNELS,
    ChannelType.GuildVoice,
    ChannelType.GuildStageVoice,
    ChannelType.GuildForum,
  ].sort((one, other) => one - other),
};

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
