import { type CommandIds, withCommandMentions } from '../chat/command-mentions.js';
import { flatten, message } from '../chat/message.js';
import type { Translate } from '../text/translate.js';
import type { CachedAttachment } from './attachment-cache.js';
import { type Channel, type Channels, messagesVisibleTo, type StoredMessage } from './channels.js';
import type { SlashCommand } from './command-parser.js';
import type { Screen, ShownBlock, ShownChannel, ShownFile } from './protocol.js';
import { dmChannelIdOf, type Seats, userIdOf } from './seats.js';
import { serverNameOf } from './servers.js';

function lastPingId(channel: Channel | undefined, userId: string): string | null {
  return channel?.messages.findLast(({ pings }) => pings.includes(userId))?.id ?? null;
}

/** The page finds a command by its name, so any id will do. */
function commandIdsOf(slashCommands: readonly SlashCommand[]): CommandIds {
  return new Map(slashCommands.map(({ name }) => [name.slice(1), '1']));
}

function mentioning(text: string, ids: CommandIds): string {
  return flatten(withCommandMentions({ ...message(text), inOrder: true }, ids)).text;
}

/** What one seat may see. Other seats' private replies and DMs never reach the page. */
export function screenOf(
  {
    channels,
    seats,
    slashCommands,
  }: { channels: Channels; seats: Seats; slashCommands: readonly SlashCommand[] },
  { seat, channel: openId }: { seat: number; channel: string | null },
  t: Translate,
): Screen {
  const viewerId = userIdOf(seat);
  const commandIds = commandIdsOf(slashCommands);
  const showFile = ({ key, ...file }: CachedAttachment): ShownFile => ({
    ...file,
    url: channels.attachments.has(key) ? `/files/${key}` : null,
  });
  const showBlock = (block: StoredMessage['blocks'][number]): ShownBlock => {
    if (block.kind === 'text') return { ...block, text: mentioning(block.text, commandIds) };
    return block.kind === 'files' ? { ...block, files: block.files.map(showFile) } : block;
  };
  const show = (id: string): ShownChannel => {
    const channel = channels.find(id);
    const messages = (channel ? messagesVisibleTo(channel, seat) : []).map((message) => ({
      id: message.id,
      revision: message.revision,
      time: message.time,
      blocks: message.blocks.map(showBlock),
      isPrivate: message.onlyFor !== undefined,
      pingsYou: message.pings.includes(viewerId),
      command: message.command ?? null,
    }));
    return { id, name: channel?.name ?? '', messages };
  };
  const listed = channels.list();
  const open = listed.find(({ id }) => id === openId);
  return {
    seats: seats.everyone(t).map(({ id, name }) => ({ name, call: lastPingId(open, id) })),
    members: seats.members(t),
    servers: [...new Set(listed.map(({ server }) => server))].map((number) => ({
      number,
      name: serverNameOf(number, t),
    })),
    channels: listed.map((channel) => ({
      id: channel.id,
      name: channel.name,
      server: channel.server,
      isThread: channel.parent !== null,
      call: lastPingId(channel, viewerId),
    })),
    channel: open ? show(open.id) : null,
    direct: show(dmChannelIdOf(seat)),
  };
}
