import type { Screen } from '../protocol.js';
import { type Address, hrefOf } from './address.js';
import { say } from './client.js';
import { button, el } from './dom.js';
import { unreadDot } from './unread.js';

const SIDES = ['channels', 'table', 'direct'] as const;
export type Side = (typeof SIDES)[number];

export function seatButtons({ seats }: Screen, { seat, channel }: Address): HTMLElement[] {
  return seats.map(({ name, call }, index) =>
    button(
      {
        class: 'seat',
        'data-key': index,
        'aria-pressed': String(index === seat),
        title: index === 0 ? `${name} · ${say('playground-moderator')}` : name,
      },
      () => location.replace(hrefOf({ seat: index })),
      el('span', { class: 'number', 'aria-hidden': 'true' }, String(index + 1)),
      el('bdi', {}, name),
      unreadDot(index, channel ?? '', call),
    ),
  );
}

export function channelLinks({ channels }: Screen, { seat, channel }: Address): HTMLElement[] {
  return channels.map(({ id, name, isThread, call }) =>
    el(
      'a',
      {
        class: isThread ? 'channel thread' : 'channel',
        href: hrefOf({ channel: id }),
        'data-key': id,
        'aria-current': id === channel && 'page',
        title: name,
      },
      el('bdi', {}, name),
      unreadDot(seat, id, call),
    ),
  );
}

/** A narrow screen shows one side at a time. */
export function sideButtons(
  screen: Screen,
  { seat }: Address,
  open: Side,
  choose: (side: Side) => void,
): HTMLElement[] {
  const { channels, channel, direct } = screen;
  const contents = {
    channels: [
      say('playground-channels'),
      channels.map(({ id, call }) => unreadDot(seat, id, call)).find(Boolean),
    ],
    table: [channel?.name ?? say('playground-new-game'), false],
    direct: [say('playground-direct'), unreadDot(seat, direct.id, direct.messages.at(-1)?.id)],
  } as const;
  return SIDES.map((side) =>
    button(
      { 'data-key': side, 'aria-pressed': String(side === open) },
      () => choose(side),
      el('bdi', {}, contents[side][0]),
      contents[side][1],
    ),
  );
}
