import type { Screen, ShownBlock, ShownMessage } from '../protocol.js';
import { t } from './client.js';
import { type OnPress, rowElement } from './controls.js';
import { el, icon, iconButton } from './dom.js';
import { filesElement } from './files.js';
import { markdownElement } from './markdown-elements.js';
import { timeElement } from './time.js';

function blockElement(block: ShownBlock, screen: Screen, press: OnPress): HTMLElement {
  if (block.kind === 'text') return markdownElement(block.text, screen);
  return block.kind === 'files' ? filesElement(block.files) : rowElement(block.row, press);
}

export function messageElement(
  message: ShownMessage,
  screen: Screen,
  actions: { press: OnPress; dismiss(): void },
): HTMLElement {
  const { isPrivate, pingsYou, command, blocks } = message;
  const today = new Date(message.time).toDateString() === new Date().toDateString();
  const element = el(
    'article',
    { class: 'message', id: `message-${message.id}`, tabindex: -1 },
    command && el('p', { class: 'command' }, el('code', {}, command)),
    el(
      'header',
      {},
      el('img', { class: 'avatar', src: '/rose.svg', alt: '' }),
      el('span', { class: 'author' }, t('playground-bot')),
      timeElement(message.time, today ? 't' : 'f'),
      isPrivate && iconButton('close', t('playground-dismiss'), actions.dismiss),
    ),
    el('div', { class: 'blocks' }, ...blocks.map((block) => blockElement(block, screen, actions.press))),
    isPrivate && el('footer', {}, icon('eye'), t('playground-only-you')),
  );
  element.classList.toggle('private', isPrivate);
  element.classList.toggle('pings', pingsYou);
  return element;
}
