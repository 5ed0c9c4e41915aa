import type { Screen, ShownRoom } from '../protocol.js';
import type { Word } from '../page-texts.js';
import { type Address, here, hrefOf } from './address.js';
import { call, reasonOf, say, setup, watch } from './client.js';
import { button, el, refill } from './dom.js';
import { frame } from './layout.js';
import { homeElement } from './home.js';
import { listenForKeys } from './shortcuts.js';
import { channelLinks, type Side, seatButtons, sideButtons } from './navigation.js';
import { Pane } from './channel-pane.js';
import { markRead } from './unread.js';

const home = homeElement();
let table: Pane | null = null;
let direct: Pane | null = null;
let side: Side = 'table';
let refreshing = Promise.resolve();
let queued = false;

function emptyNote(word: Word, ...lines: string[]): HTMLElement {
  const starters = lines.map((line) =>
    button({ class: 'control' }, () => table?.composer.begin(`${line} `), line),
  );
  return el('div', { class: 'empty' }, el('p', {}, say(word)), el('div', { class: 'row' }, ...starters));
}

function paneFor(pane: Pane | null, holder: HTMLElement, seat: number, room: ShownRoom): Pane {
  if (pane?.where.seat === seat && pane.where.room === room.id) return pane;
  const note =
    holder === frame.table
      ? emptyNote('playground-empty-channel', ...setup.offers.map(({ command }) => command))
      : emptyNote('playground-direct-empty');
  const fresh = new Pane({ seat, room: room.id }, note, refresh);
  holder.replaceChildren(fresh.element);
  return fresh;
}

function focusTable(): void {
  if (table) table.focus();
  else home.querySelector('button')?.focus({ preventScroll: true });
}

function chooseSide(chosen: Side): void {
  side = chosen;
  document.body.dataset.side = side;
  void refresh();
}

function show(screen: Screen, address: Address): void {
  const { seat } = address;
  const { channel } = screen;
  // While a game is being opened, its channel appearing would shift the first screen under the pointer.
  if (!channel && home.hasAttribute('aria-busy')) return;
  const before = table;
  const hadFocus = frame.table.contains(document.activeElement);
  document.body.classList.toggle('at-home', !channel);
  document.title = `${channel?.name ?? say('playground-server')} · ${say('playground-bot')}`;
  frame.channelName.textContent = channel?.name ?? '';
  frame.seatName.textContent = screen.seats[seat]?.name ?? '';
  frame.newGame.href = hrefOf({ channel: null });

  table = channel && paneFor(table, frame.table, seat, channel);
  if (channel) table?.show(channel, screen);
  else if (!home.isConnected) frame.table.replaceChildren(home);
  direct = paneFor(direct, frame.direct, seat, screen.direct);
  direct.show(screen.direct, screen);

  if (channel && frame.table.offsetParent) markRead(seat, channel.id, screen.seats[seat]?.call);
  if (frame.direct.offsetParent) markRead(seat, screen.direct.id, screen.direct.messages.at(-1)?.id);
  refill(frame.seats, seatButtons(screen, address));
  refill(frame.channels, channelLinks(screen, address));
  refill(frame.sides, sideButtons(screen, address, side, chooseSide));
  if (table !== before && (before || hadFocus || document.activeElement !== document.body)) focusTable();
}

/** Resolves once the page shows things as they stood when it was called, or later. */
function refresh(): Promise<void> {
  if (queued) return refreshing;
  queued = true;
  refreshing = refreshing.then(async () => {
    queued = false;
    const address = here();
    try {
      show(await call('screen', address), address);
      frame.status.replaceChildren();
    } catch (error) {
      frame.status.textContent = reasonOf(error);
    }
  });
  return refreshing;
}

document.documentElement.lang = setup.locale;
frame.skip.addEventListener('click', () => {
  chooseSide('table');
  focusTable();
});
frame.skipToDirect.addEventListener('click', () => {
  chooseSide('direct');
  direct?.focus();
});
addEventListener('hashchange', () =>
  chooseSide(here().channel === (table?.where.room ?? null) ? side : 'table'),
);
// A link to the channel that is open already changes no address.
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('a[href^="#"]')) chooseSide('table');
});
listenForKeys({
  onSlash: () =>
    (!frame.table.offsetParent || frame.direct.contains(document.activeElement)
      ? direct
      : table
    )?.composer.begin('/'),
  onEscape: () => frame.skip.focus(),
});
chooseSide('table');
watch(refresh);
