import { currentAddress, hrefOf } from './address.js';
import { callApi, errorMessage, t } from './client.js';
import { confirmDialog } from './dialogs.js';
import { button, el, icon, iconButton } from './dom.js';

/** The parts of the page that stay while seats and channels change. */
export const layout = {
  skipToChannel: el('button', { class: 'skip control primary' }, t('playground-skip')),
  skipToDms: el('button', { class: 'skip to-dms control primary' }, t('playground-skip-direct')),
  status: el('p', { class: 'status', role: 'status' }),
  seats: el('div', { class: 'seats', role: 'group', 'aria-label': t('playground-seats') }),
  tabs: el('div', { class: 'tabs' }),
  newGame: el('a', { class: 'new-game' }, icon('plus'), t('playground-new-game')),
  channels: el('div', { class: 'channel-list' }),
  channelName: el('bdi'),
  channelSlot: el('div', { class: 'pane-slot' }),
  seatName: el('bdi'),
  dmSlot: el('div', { class: 'pane-slot' }),
};

function showError(error: unknown): void {
  layout.status.textContent = errorMessage(error);
}

async function renameSeat(): Promise<void> {
  const input = el('input', {
    type: 'text',
    value: layout.seatName.textContent,
    maxlength: 32,
    autocomplete: 'off',
  });
  const label = el('label', {}, t('playground-rename-label'), input);
  const confirmed = confirmDialog(t('playground-rename'), label, {
    label: t('playground-save'),
    style: 'primary',
  });
  input.select();
  if (await confirmed) await callApi('rename', { seat: currentAddress().seat, name: input.value });
}

async function deleteChannel(): Promise<void> {
  const { channel } = currentAddress();
  const question = el('p', {}, t('playground-delete-question'));
  const confirmed = await confirmDialog(layout.channelName.textContent, question, {
    label: t('playground-delete'),
    style: 'danger',
  });
  if (!confirmed || !channel) return;
  await callApi('delete-channel', { channel });
  location.replace(hrefOf({ channel: null }));
}

document.body.replaceChildren(
  layout.skipToChannel,
  layout.skipToDms,
  el(
    'header',
    { class: 'page-header' },
    el(
      'h1',
      {},
      el('img', { src: '/rose.svg', alt: '' }),
      el('span', {}, t('playground-bot')),
      el('small', {}, t('playground-server')),
    ),
    layout.seats,
    iconButton('pen', t('playground-rename'), () => renameSeat().catch(showError)),
  ),
  layout.status,
  layout.tabs,
  el(
    'nav',
    { class: 'channels', 'aria-label': t('playground-channels') },
    layout.newGame,
    el('h2', {}, t('playground-channels')),
    layout.channels,
    button(
      { class: 'delete' },
      () => deleteChannel().catch(showError),
      icon('delete'),
      t('playground-delete'),
    ),
  ),
  el(
    'main',
    { class: 'current-channel' },
    el('header', { class: 'pane-title' }, el('h2', {}, layout.channelName)),
    layout.channelSlot,
  ),
  el(
    'aside',
    { class: 'dms', 'aria-label': t('playground-direct') },
    el(
      'header',
      { class: 'pane-title' },
      icon('envelope'),
      el('h2', {}, t('playground-direct')),
      layout.seatName,
    ),
    layout.dmSlot,
  ),
);
