import type { Message } from '../chat/message.js';
import type { Messenger, Obstacle, Sent } from '../chat/messenger.js';
import { asPosted } from '../chat/own-emoji.js';
import { type Channels, isDm } from './channels.js';
import { dmChannelIdOf, SEATS, userIdOf } from './seats.js';
import { serverIdOf } from './servers.js';

const sent = (id: string): Sent => ({ ok: true, id });
const failed = (obstacle: Obstacle): Sent => ({ ok: false, obstacle });

export function playgroundMessenger(channels: Channels): Messenger {
  async function post(channelId: string, message: Message, nonce: string): Promise<Sent> {
    const channel = channels.find(channelId);
    if (!channel) return failed({ kind: 'channel-gone' });
    const earlier = channel.messages.find((stored) => stored.nonce === nonce);
    return sent(earlier?.id ?? channels.add(channel, asPosted(message, isDm(channel)), { nonce }));
  }

  async function edit(channelId: string, messageId: string, message: Message): Promise<Sent> {
    const channel = channels.find(channelId);
    if (!channel) return failed({ kind: 'channel-gone' });
    const old = channel.messages.find(({ id }) => id === messageId);
    if (!old) return failed({ kind: 'message-gone' });
    channels.replace(channel, old, message);
    return sent(messageId);
  }

  return {
    post: (place, message, nonce) => post(place.channelId, message, nonce),
    postDirect: post,
    edit: (place, messageId, message) => edit(place.channelId, messageId, message),
    editDirect: edit,
    isHidden: async () => false,
    isDeleted: async (_, channelId) => !channels.find(channelId),
    // Every channel of the playground is public, so no message has to be taken back.
    remove: async () => failed({ kind: 'rejected' }),

    async channelsSeenBy(serverId) {
      const inServer = channels.list().filter(({ server }) => serverIdOf(server) === serverId);
      return new Set(inServer.map(({ id }) => id));
    },

    async openDirect(userId) {
      const seat = SEATS.find((each) => userIdOf(each) === userId);
      return seat === undefined ? failed({ kind: 'dms-closed' }) : sent(dmChannelIdOf(seat));
    },

    async openThread(place, name) {
      const channel = channels.find(place.channelId);
      if (!channel) return failed({ kind: 'channel-gone' });
      const thread = channels.open(name, channel.parent ?? channel.id, channel.server);
      return thread ? sent(thread.id) : failed({ kind: 'too-many-threads' });
    },

    async findThread({ channelId }, nameStart) {
      const threads = channels.list().filter(({ parent }) => parent === channelId);
      return threads.findLast(({ name }) => name.startsWith(nameStart))?.id ?? null;
    },
  };
}
