import type { Message } from '../chat/message.js';
import type { Messenger, Obstacle, Sent } from '../chat/messenger.js';
import type { Rooms } from './channels.js';
import { directIdOf, SEATS, userIdOf } from './seats.js';

const sent = (id: string): Sent => ({ ok: true, id });
const stopped = (obstacle: Obstacle): Sent => ({ ok: false, obstacle });

export function playgroundMessenger(rooms: Rooms): Messenger {
  async function post(roomId: string, message: Message, nonce: string): Promise<Sent> {
    const room = rooms.find(roomId);
    if (!room) return stopped({ kind: 'channel-gone' });
    const earlier = room.messages.find((posted) => posted.nonce === nonce);
    return sent(earlier?.id ?? rooms.add(room, message, { nonce }));
  }

  async function edit(roomId: string, messageId: string, message: Message): Promise<Sent> {
    const room = rooms.find(roomId);
    if (!room) return stopped({ kind: 'channel-gone' });
    const old = room.messages.find(({ id }) => id === messageId);
    if (!old) return stopped({ kind: 'message-gone' });
    rooms.replace(room, old, message);
    return sent(messageId);
  }

  return {
    post: (place, message, nonce) => post(place.channelId, message, nonce),
    postDirect: post,
    edit: (place, messageId, message) => edit(place.channelId, messageId, message),
    editDirect: edit,

    async openDirect(userId) {
      const seat = SEATS.find((each) => userIdOf(each) === userId);
      return seat === undefined ? stopped({ kind: 'dms-closed' }) : sent(directIdOf(seat));
    },

    async openThread(place, name) {
      const channel = rooms.find(place.channelId);
      if (!channel) return stopped({ kind: 'channel-gone' });
      const thread = rooms.open(name, channel.parent ?? channel.id);
      return thread ? sent(thread.id) : stopped({ kind: 'no-permission', lacking: ['create-threads'] });
    },
  };
}
