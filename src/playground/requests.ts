import type { Request, ServerPlace } from '../chat/request.js';
import type { Translate } from '../text/translate.js';
import { type Channel, type Channels, isDm } from './channels.js';
import type { Directory } from './command-parser.js';
import { nextId } from './ids.js';
import { MODERATOR_SEAT, type Seats } from './seats.js';
import { serverIdOf, serverNameOf } from './servers.js';

/** A seat in a channel that it can see, and the browser's language. */
export interface Asker {
  readonly seat: number;
  readonly channel: Channel;
  readonly locale: string;
  readonly t: Translate;
}

export function serverPlaceOf({ id, name, parent, server }: Channel, t: Translate): ServerPlace {
  return {
    serverId: serverIdOf(server),
    serverName: serverNameOf(server, t),
    channelId: id,
    channelName: name,
    ...(parent !== null && { thread: { parentId: parent, isPrivate: false } }),
  };
}

export function requestOf<Input>(
  seats: Seats,
  { seat, channel, locale, t }: Asker,
  input: Input,
): Request<Input> {
  const isModerator = seat === MODERATOR_SEAT && !isDm(channel);
  return {
    id: nextId(),
    user: seats.person(seat, t),
    locale,
    place: isDm(channel) ? { serverId: null, channelId: channel.id } : serverPlaceOf(channel, t),
    channelKind: channel.parent === null ? 'text' : 'thread',
    isModerator,
    member: isDm(channel) ? undefined : { roleIds: [], managesServer: isModerator, isAdministrator: false },
    lacking: [],
    input,
  };
}

/** What can be picked in the asker's server. */
export function directoryOf(seats: Seats, channels: Channels, { channel, t }: Asker): Directory {
  return {
    people: seats.members(t),
    channels: channels
      .list()
      .filter(({ parent, server }) => parent === null && server === channel.server)
      .map(({ id, name }) => ({ channelId: id, channelName: name })),
  };
}
