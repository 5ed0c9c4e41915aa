import { flatten } from '../../../src/chat/message.js';

/** A messenger that keeps what it is sent. A destination is a channel's id, `dm-` and a user's id, or for new threads `threads-` and a channel's id. */
export function recordingChat() {
  async function deliver(to, write: () => string | undefined) {
    await chat.delays.get(to)?.();
    if (chat.obstacles.has(to)) return { ok: false, obstacle: chat.obstacles.get(to) };
    const id = write();
    return id === undefined ? { ok: false, obstacle: { kind: 'message-gone' } } : { ok: true, id };
  }

  const post = (to, message, nonce) =>
    deliver(to, () => {
      const earlier = chat.sent.find((each) => each.nonce === nonce);
      return (
        earlier?.id ??
        chat.add({ ...flatten(message), asPosted: flatten(message), silent: message.silent, to, nonce })
      );
    });

  const edit = (to, id, message) =>
    deliver(to, () => {
      const index = chat.sent.findIndex((each) => each.id === id);
      if (index < 0) return undefined;
      chat.sent[index] = { ...chat.sent[index], ...flatten(message) };
      return id;
    });

  const chat = {
    /** Every message that answered no request, laid out flat, with its destination as `to`. Edits leave `asPosted` as it was. */
    sent: [],
    /** By destination: why messages are refused there. With `channel-gone`, the channel counts as deleted. */
    obstacles: new Map(),
    /** By destination: a function that is awaited before each request, and may hang or throw. */
    delays: new Map(),
    /** By channel id: the ids of the only users who can see it. Other channels are public. */
    privateChannels: new Map(),
    /** The threads that were opened, each with its `id`, `parentId` and `name`. */
    threads: [],
    add(message): string {
      chat.sent.push({ id: `m${chat.sent.length}`, ...message });
      return chat.sent.at(-1).id;
    },
    messenger: {
      post: (place, message, nonce) => post(place.channelId, message, nonce),
      edit: (place, id, message) => edit(place.channelId, id, message),
      postDirect: post,
      editDirect: edit,
      openDirect: async (userId) => ({ ok: true, id: `dm-${userId}` }),
      remove: (place, id) =>
        deliver(place.channelId, () => {
          // It stays in the list, because ids are made from the list's length.
          Object.assign(
            chat.sent.find((each) => each.id === id),
            { to: 'deleted' },
          );
          return id;
        }),
      isHidden: async () => false,
      isDeleted: async (_, channelId) => chat.obstacles.get(channelId)?.kind === 'channel-gone',
      async openThread({ channelId: parentId }, name) {
        const id = `${parentId}${chat.threads.length + 1}`;
        return deliver(`threads-${parentId}`, () => chat.threads.push({ id, parentId, name }) && id);
      },
      findThread: async ({ channelId }, start) =>
        chat.threads.findLast(({ parentId, name }) => parentId === channelId && name.startsWith(start))?.id ??
        null,
      channelsSeenBy: async (_, { userId }) => ({
        has: (channelId) => chat.privateChannels.get(channelId)?.includes(userId) ?? true,
      }),
    },
  };
  return chat;
}
