import { here, hrefOf } from './address.js';
import { call, reasonOf, say } from './client.js';
import { ask } from './dialogs.js';
import { button, el, icon, iconButton } from './dom.js';

/** The parts of the page that stay while seats and channels change. */
export const frame = {
  skip: el('button', { class: 'skip control primary' }, say('playground-skip')),
  skipToDirect: el('button', { class: 'skip to-direct control primary' }, say('playground-skip-direct')),
  status: el('p', { class: 'status', role: 'status' }),
  seats: el('div', { class: 'seats', role: 'group', 'aria-label': say('playground-seats') }),
  sides: el('div', { class: 'sides' }),
  newGame: el('a', { class: 'new-game' }, icon('plus'), say('playground-new-game')),
  channels: el('div', { class: 'channel-list' }),
  channelName: el('bdi'),
  table: el('div', { class: 'holder' }),
  seatName: el('bdi'),
  direct: el('div', { class: 'holder' }),
};

function report(error: unknown): void {
  frame.status.textContent = reasonOf(error);
}

async function rename(): Promise<void> {
  const input = el('input', {
    type: 'text',
    value: frame.seatName.textContent,
    maxlength: 32,
    autocomplete: 'off',
  });
  const label = el('label', {}, say('playground-rename-label'), input);
  const agreed = ask(say('playground-rename'), label, { label: say('playground-save'), style: 'primary' });
  input.select();
  if (await agreed) await call('rename', { seat: here().seat, name: input.value });
}

async function deleteChannel(): Promise<void> {
  const { channel } = here();
  const question = el('p', {}, say('playground-delete-question'));
  const agreed = await ask(frame.channelName.textContent, question, {
    label: say('playground-delete'),
    style: 'danger',
  });
  if (!agreed || !channel) return;
  await call('delete-channel', { channel });
  location.replace(hrefOf({ channel: null }));
}

document.body.replaceChildren(
  frame.skip,
  frame.skipToDirect,
  el(
    'header',
    { class: 'masthead' },
    el(
      'h1',
      {},
      el('img', { src: '/rose.svg', alt: '' }),
      el('span', {}, say('playground-bot')),
      el('small', {}, say('playground-server')),
    ),
    frame.seats,
    iconButton('pen', say('playground-rename'), () => rename().catch(report)),
  ),
  frame.status,
  frame.sides,
  el(
    'nav',
    { class: 'channels', 'aria-label': say('playground-channels') },
    frame.newGame,
    el('h2', {}, say('playground-channels')),
    frame.channels,
    button(
      { class: 'delete' },
      () => deleteChannel().catch(report),
      icon('delete'),
      say('playground-delete'),
    ),
  ),
  el(
    'main',
    { class: 'table' },
    el('header', { class: 'room-title' }, el('h2', {}, frame.channelName)),
    frame.table,
  ),
  el(
    'aside',
    { class: 'direct', 'aria-label': say('playground-direct') },
    el(
      'header',
      { class: 'room-title' },
      icon('letter'),
      el('h2', {}, say('playground-direct')),
      frame.seatName,
    ),
    frame.direct,
  ),
);
