import type { Screen } from '../protocol.js';
import { type Address, hrefOf } from './address.js';
import { t } from './client.js';
import { button, el, icon, iconButton } from './dom.js';
import { unreadDot } from './unread.js';

const TABS = ['channels', 'current-channel', 'dms'] as const;
export type Tab = (typeof TABS)[number];

export function seatButtons({ seats }: Screen, { seat, channel }: Address): HTMLElement[] {
  return seats.map(({ name, call }, index) =>
    button(
      {
        class: 'seat',
        'data-key': index,
        'aria-pressed': String(index === seat),
        title: index === 0 ? `${name} · ${t('playground-moderator')}` : name,
      },
      () => location.replace(hrefOf({ seat: index })),
      el('span', { class: 'number', 'aria-hidden': 'true' }, String(index + 1)),
      el('bdi', {}, name),
      unreadDot(index, channel ?? '', call),
    ),
  );
}

/** The content of the button that opens the seats. It has a dot if another seat is mentioned. */
export function seatSummary({ seats }: Screen, { seat, channel }: Address): HTMLElement[] {
  const dot = seats
    .map(({ call }, index) => index !== seat && unreadDot(index, channel ?? '', call))
    .find(Boolean);
  return [
    el('span', { class: 'unseen' }, `${t('playground-seats')}: `),
    el('span', { class: 'number' }, String(seat + 1)),
    ...(dot ? [dot] : []),
  ];
}

function channelLink({ id, name, isThread, call }: Screen['channels'][number], { seat, channel }: Address) {
  return el(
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
  );
}

/** Each server's name, and then its channels. */
export function channelLinks(
  { servers, channels }: Screen,
  address: Address,
  openChannel: (server: number) => void,
): HTMLElement[] {
  return servers.flatMap(({ number, name }) => {
    const add = iconButton('plus', `${t('playground-create-channel')}: ${name}`, () => openChannel(number));
    add.dataset.key = `server-${number}`;
    return [
      el('div', { class: 'server' }, el('h2', {}, name), add),
      ...channels.filter(({ server }) => server === number).map((each) => channelLink(each, address)),
    ];
  });
}

/** A narrow screen shows one tab at a time. */
export function tabButtons(
  screen: Screen,
  { seat }: Address,
  selected: Tab,
  select: (tab: Tab) => void,
): HTMLElement[] {
  const { channels, channel, direct } = screen;
  const contents = {
    channels: [
      icon('menu'),
      el('span', { class: 'unseen' }, t('playground-channels')),
      channels.map(({ id, call }) => unreadDot(seat, id, call)).find(Boolean),
    ],
    'current-channel': [el('bdi', {}, channel?.name ?? t('playground-bot'))],
    dms: [
      icon('envelope'),
      el('span', { class: 'unseen' }, t('playground-direct')),
      unreadDot(seat, direct.id, direct.messages.at(-1)?.id),
    ],
  };
  return TABS.map((tab) =>
    button(
      { 'data-key': tab, 'aria-pressed': String(tab === selected) },
      () => select(tab),
      ...contents[tab],
    ),
  );
}
