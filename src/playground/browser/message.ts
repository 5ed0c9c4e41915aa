import type { ShownBlock, ShownMessage } from '../protocol.js';
import { t } from './client.js';
import { type OnPress, rowElement } from './controls.js';
import { botAvatar, el, icon, iconButton } from './dom.js';
import { filesElement } from './files.js';
import { type Mentions, markdownElement } from './markdown-elements.js';
import { timeElement } from './time.js';

interface MessageActions extends Mentions {
  readonly press: OnPress;
  dismiss(): void;
}

function blockElement(block: ShownBlock, actions: MessageActions): HTMLElement {
  if (block.kind === 'text') return markdownElement(block.text, actions);
  return block.kind === 'files' ? filesElement(block.files) : rowElement(block.row, actions.press);
}

export function messageElement(message: ShownMessage, actions: MessageActions): HTMLElement {
  const { isPrivate, pingsYou, command, blocks } = message;
  const today = new Date(message.time).toDateString() === new Date().toDateString();
  const element = el(
    'article',
    { class: 'message', id: `message-${message.id}`, tabindex: -1 },
    command && el('p', { class: 'command' }, el('code', {}, command)),
    el(
      'header',
      {},
      botAvatar(),
      el('span', { class: 'author' }, t('playground-bot')),
      timeElement(message.time, today ? 't' : 'f'),
      isPrivate && iconButton('close', t('playground-dismiss'), actions.dismiss),
    ),
    el('div', { class: 'blocks' }, ...blocks.map((block) => blockElement(block, actions))),
    isPrivate && el('footer', {}, icon('eye'), t('playground-only-you')),
  );
  element.classList.toggle('private', isPrivate);
  element.classList.toggle('pings', pingsYou);
  return element;
}
