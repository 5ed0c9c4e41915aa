import type { Translate } from '../text/translate.js';
import type { Screen, ShownRoom } from './protocol.js';
import { type Room, type Rooms, seenBy } from './channels.js';
import { directIdOf, type Seats, userIdOf } from './seats.js';

function lastCall(room: Room | undefined, userId: string): string | null {
  return room?.messages.findLast(({ pings }) => pings.includes(userId))?.id ?? null;
}

/** What one seat may see. Other seats' private replies and DMs never reach the page. */
export function screenOf(
  { rooms, seats }: { rooms: Rooms; seats: Seats },
  { seat, channel }: { seat: number; channel: string | null },
  t: Translate,
): Screen {
  const you = userIdOf(seat);
  const show = (id: string): ShownRoom => {
    const room = rooms.find(id);
    const messages = (room ? seenBy(room, seat) : []).map((message) => ({
      id: message.id,
      revision: message.revision,
      time: message.time,
      text: message.text,
      rows: message.rows,
      files: message.files.map(({ key, ...file }) => ({
        ...file,
        url: rooms.shelf.has(key) ? `/files/${key}` : null,
      })),
      isPrivate: message.onlyFor !== undefined,
      pingsYou: message.pings.includes(you),
      command: message.command ?? null,
    }));
    return { id, name: room?.name ?? '', messages };
  };
  const channels = rooms.channels();
  const open = channels.find(({ id }) => id === channel);
  return {
    seats: seats.everyone(t).map(({ id, name }) => ({ userId: id, name, call: lastCall(open, id) })),
    channels: channels.map((room) => ({
      id: room.id,
      name: room.name,
      isThread: room.parent !== null,
      call: lastCall(room, you),
    })),
    channel: open ? show(open.id) : null,
    direct: show(directIdOf(seat)),
  };
}
