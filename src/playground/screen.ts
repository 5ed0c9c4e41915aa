import type { Translate } from '../text/translate.js';
import type { CachedAttachment } from './attachment-cache.js';
import { type Channel, type Channels, messagesVisibleTo } from './channels.js';
import type { Screen, ShownChannel, ShownFile } from './protocol.js';
import { dmChannelIdOf, type Seats, userIdOf } from './seats.js';

function lastPingId(channel: Channel | undefined, userId: string): string | null {
  return channel?.messages.findLast(({ pings }) => pings.includes(userId))?.id ?? null;
}

/** What one seat may see. Other seats' private replies and DMs never reach the page. */
export function screenOf(
  { channels, seats }: { channels: Channels; seats: Seats },
  { seat, channel: openId }: { seat: number; channel: string | null },
  t: Translate,
): Screen {
  const viewerId = userIdOf(seat);
  const showFile = ({ key, ...file }: CachedAttachment): ShownFile => ({
    ...file,
    url: channels.attachments.has(key) ? `/files/${key}` : null,
  });
  const show = (id: string): ShownChannel => {
    const channel = channels.find(id);
    const messages = (channel ? messagesVisibleTo(channel, seat) : []).map((message) => ({
      id: message.id,
      revision: message.revision,
      time: message.time,
      rows: message.blocks.flatMap((block) => (block.kind === 'row' ? [block.row] : [])),
      blocks: message.blocks.map((block) =>
        block.kind === 'files' ? { ...block, files: block.files.map(showFile) } : block,
      ),
      isPrivate: message.onlyFor !== undefined,
      pingsYou: message.pings.includes(viewerId),
      command: message.command ?? null,
    }));
    return { id, name: channel?.name ?? '', messages };
  };
  const listed = channels.list();
  const open = listed.find(({ id }) => id === openId);
  return {
    seats: seats.everyone(t).map(({ id, name }) => ({ userId: id, name, call: lastPingId(open, id) })),
    channels: listed.map((channel) => ({
      id: channel.id,
      name: channel.name,
      isThread: channel.parent !== null,
      call: lastPingId(channel, viewerId),
    })),
    channel: open ? show(open.id) : null,
    direct: show(dmChannelIdOf(seat)),
  };
}
