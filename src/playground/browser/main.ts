import type { PageTextId, Screen } from '../protocol.js';
import { type Address, currentAddress, DM_HREF, hrefOf } from './address.js';
import { ChannelPane } from './channel-pane.js';
import { callApi, setup, t, watchChanges } from './client.js';
import { button, el, replaceKeepingFocus } from './dom.js';
import { ignoreDoubleTaps } from './double-tap.js';
import { homeElement } from './home.js';
import { goToNew, layout, showError } from './layout.js';
import { channelLinks, seatButtons, seatSummary, type Tab, tabButtons } from './navigation.js';
import { listenForShortcuts } from './shortcuts.js';
import { markRead } from './unread.js';

const home = homeElement();
let channelPane: ChannelPane | null = null;
let dmPane: ChannelPane | null = null;
let tab: Tab = 'current-channel';
let refreshing = Promise.resolve();
let queued = false;

function emptyNote(id: PageTextId, lines: readonly string[], fillInput: (line: string) => void): HTMLElement {
  const commandButtons = lines.map((line) => button({ class: 'control' }, () => fillInput(`${line} `), line));
  return el('div', { class: 'empty' }, el('p', {}, t(id)), el('div', { class: 'row' }, ...commandButtons));
}

function paneFor(pane: ChannelPane | null, slot: HTMLElement, seat: number, room: string): ChannelPane {
  if (pane?.where.seat === seat && pane.where.room === room) return pane;
  const fillInput = (line: string): void => newPane.composer.setLine(line);
  const note =
    slot === layout.channelSlot
      ? emptyNote(
          'playground-empty-channel',
          ['/play', ...setup.offers.map(({ command }) => command)],
          fillInput,
        )
      : emptyNote('playground-direct-empty', ['/play'], fillInput);
  const newPane = new ChannelPane({ seat, room }, note, refresh);
  slot.replaceChildren(newPane.element);
  return newPane;
}

function focusChannel(): void {
  if (channelPane) channelPane.focus();
  else home.querySelector('button')?.focus({ preventScroll: true });
}

function selectTab(chosen: Tab): void {
  tab = chosen;
  document.body.dataset.tab = tab;
  void refresh();
}

function focusDms(): void {
  selectTab('dms');
  dmPane?.focus();
}

function openChannel(server: number): void {
  void goToNew(() => callApi('open-channel', { seat: currentAddress().seat, server }));
}

/** An address that names no seat or channel opens on the welcome. */
async function arrive(): Promise<void> {
  const { channel } = await callApi('arrive', null);
  if (channel && !location.hash) history.replaceState(null, '', hrefOf({ channel }));
}

function show(screen: Screen, address: Address): void {
  const { seat } = address;
  const { channel } = screen;
  // The page is not redrawn while a game is opened, because the new channel would shift the home page.
  if (!channel && home.hasAttribute('aria-busy')) return;
  const previousPane = channelPane;
  const hadFocus = layout.channelSlot.contains(document.activeElement);
  document.body.classList.toggle('at-home', !channel);
  document.title = `${channel?.name ?? t('playground-server')} · ${t('playground-bot')}`;
  layout.channelName.textContent = channel?.name ?? '';
  layout.seatName.textContent = screen.seats[seat]?.name ?? '';
  layout.newGame.href = hrefOf({ channel: null });

  channelPane = channel && paneFor(channelPane, layout.channelSlot, seat, channel.id);
  if (channel) channelPane?.show(channel, screen);
  else if (!home.isConnected) layout.channelSlot.replaceChildren(home);
  dmPane = paneFor(dmPane, layout.dmSlot, seat, screen.direct.id);
  dmPane.show(screen.direct, screen);

  if (channel && layout.channelSlot.offsetParent) markRead(seat, channel.id, screen.seats[seat]?.call);
  if (layout.dmSlot.offsetParent) markRead(seat, screen.direct.id, screen.direct.messages.at(-1)?.id);
  replaceKeepingFocus(layout.seats, seatButtons(screen, address));
  replaceKeepingFocus(layout.seatToggle, seatSummary(screen, address));
  replaceKeepingFocus(layout.channels, channelLinks(screen, address, openChannel));
  replaceKeepingFocus(layout.tabs, tabButtons(screen, address, tab, selectTab));
  if (channelPane !== previousPane && (previousPane || hadFocus || document.activeElement !== document.body))
    focusChannel();
}

/** Resolves once the page shows data that was fetched after this call. */
function refresh(): Promise<void> {
  if (queued) return refreshing;
  queued = true;
  refreshing = refreshing.then(async () => {
    queued = false;
    const address = currentAddress();
    try {
      show(await callApi('screen', address), address);
      layout.status.replaceChildren();
    } catch (error) {
      showError(error);
    }
  });
  return refreshing;
}

document.documentElement.lang = setup.locale;
layout.skipToChannel.addEventListener('click', () => {
  selectTab('current-channel');
  focusChannel();
});
layout.skipToDms.addEventListener('click', focusDms);
layout.members.addEventListener('click', () => {
  selectTab('current-channel');
  void channelPane?.openMembers();
});
addEventListener('hashchange', () =>
  selectTab(currentAddress().channel === (channelPane?.where.room ?? null) ? tab : 'current-channel'),
);
// A link to the channel that is already open fires no `hashchange`.
addEventListener('click', (event) => {
  const href = event.target instanceof Element && event.target.closest('a[href^="#"]')?.getAttribute('href');
  if (href === DM_HREF) {
    event.preventDefault();
    focusDms();
  } else if (href) selectTab('current-channel');
});
ignoreDoubleTaps();
listenForShortcuts({
  onSlash: () =>
    (!layout.channelSlot.offsetParent || layout.dmSlot.contains(document.activeElement)
      ? dmPane
      : channelPane
    )?.composer.setLine('/'),
  onEscape: () => layout.skipToChannel.focus(),
});
if (!location.hash) await arrive().catch(showError);
selectTab('current-channel');
watchChanges(refresh);
