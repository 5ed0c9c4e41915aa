import { currentAddress, hrefOf } from './address.js';
import { callApi, errorMessage, t } from './client.js';
import { confirmDialog } from './dialogs.js';
import { button, el, icon, iconButton, whileBusy } from './dom.js';

/** The parts of the page that stay while seats and channels change. */
export const layout = {
  skipToChannel: el('button', { class: 'skip control primary' }, t('playground-skip')),
  skipToDms: el('button', { class: 'skip to-dms control primary' }, t('playground-skip-direct')),
  status: el('p', { class: 'status', role: 'status' }),
  seats: el('div', { class: 'seats', role: 'group', 'aria-label': t('playground-seats') }),
  seatToggle: el('button', { class: 'seat seat-toggle', 'aria-expanded': 'false' }),
  tabs: el('div', { class: 'tabs' }),
  newGame: el('a', { class: 'new-game' }, icon('plus'), t('playground-new-game')),
  channels: el('div', { class: 'channel-list' }),
  members: el(
    'button',
    { class: 'icon-button members', 'aria-label': t('playground-members'), title: t('playground-members') },
    icon('members'),
  ),
  channelName: el('bdi'),
  channelSlot: el('div', { class: 'pane-slot' }),
  seatName: el('bdi'),
  dmSlot: el('div', { class: 'pane-slot' }),
};

export function showError(error: unknown): void {
  layout.status.textContent = errorMessage(error);
}

/** Opens the channel that a call has made. */
export function goToNew(opening: () => Promise<{ channel: string }>): Promise<void> {
  return whileBusy(channelList, () => opening().then((opened) => location.assign(hrefOf(opened)), showError));
}

async function renameSeat(): Promise<void> {
  const value = layout.seatName.textContent;
  const input = el('input', { type: 'text', value, maxlength: 32, autocomplete: 'off' });
  const label = el('label', {}, t('playground-rename-label'), input);
  const confirmed = confirmDialog(t('playground-rename'), label, t('playground-save'), 'primary');
  input.select();
  if (await confirmed) await callApi('rename', { seat: currentAddress().seat, name: input.value });
}

async function deleteChannel(): Promise<void> {
  const { channel } = currentAddress();
  const question = el('p', {}, t('playground-delete-question'));
  const title = layout.channelName.textContent;
  const confirmed = await confirmDialog(title, question, t('playground-delete'), 'danger');
  if (!confirmed || !channel) return;
  await callApi('delete-channel', { channel });
  location.replace(hrefOf({ channel: null }));
}

/** On a narrow screen a button opens the seats, so that the messages have more room. */
function showSeats(isShown: boolean): void {
  if (!isShown && seatBar.contains(document.activeElement)) layout.seatToggle.focus();
  layout.seatToggle.setAttribute('aria-expanded', String(isShown));
}

const seatBar = el(
  'div',
  { class: 'seat-bar' },
  layout.seats,
  iconButton('pen', t('playground-rename'), () => renameSeat().catch(showError)),
);
layout.seatToggle.addEventListener('click', () => showSeats(layout.seatToggle.ariaExpanded !== 'true'));
addEventListener('click', (event) => event.composedPath().includes(layout.seatToggle) || showSeats(false));
addEventListener('keydown', ({ key }) => key === 'Escape' && showSeats(false));

const channelList = el(
  'nav',
  { class: 'channels', 'aria-label': t('playground-channels') },
  layout.newGame,
  layout.channels,
  button(
    { class: 'add-to-server' },
    () => void goToNew(() => callApi('add-to-server', null)),
    icon('plus'),
    t('playground-add-to-server'),
  ),
  button({ class: 'delete' }, () => deleteChannel().catch(showError), icon('delete'), t('playground-delete')),
);
const currentChannel = el(
  'div',
  { class: 'current-channel' },
  el('header', { class: 'pane-title' }, el('h2', {}, layout.channelName)),
  layout.channelSlot,
);
const dms = el(
  'section',
  { class: 'dms', 'aria-label': t('playground-direct') },
  el(
    'header',
    { class: 'pane-title' },
    icon('envelope'),
    el('h2', {}, t('playground-direct')),
    layout.seatName,
  ),
  layout.dmSlot,
);

document.body.replaceChildren(
  el(
    'header',
    { class: 'page-header' },
    layout.skipToChannel,
    layout.skipToDms,
    el(
      'h1',
      {},
      el('img', { src: '/rose.svg', alt: '' }),
      el('span', {}, t('playground-bot')),
      el('small', {}, t('playground-server')),
    ),
    layout.tabs,
    layout.members,
    layout.seatToggle,
    seatBar,
  ),
  layout.status,
  el('main', {}, channelList, currentChannel, dms),
);
