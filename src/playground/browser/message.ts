import type { Screen, ShownFile, ShownMessage } from '../protocol.js';
import { say } from './client.js';
import { type Press, rowElement } from './controls.js';
import { enlarge } from './dialogs.js';
import { button, el, icon, iconButton } from './dom.js';
import { prose } from './markdown-elements.js';
import { timeElement } from './time.js';

function fileElement({ name, url, alt, size }: ShownFile): HTMLElement {
  if (!url) return el('p', { class: 'file-gone' }, say('playground-file-gone'), ' ', alt || name);
  if (!size) {
    const attributes = { class: 'download', href: url, download: name, title: say('playground-download') };
    return el('a', attributes, icon('download'), name);
  }
  const picture = button(
    { class: 'picture', title: say('playground-enlarge') },
    () => enlarge(url, alt),
    el('img', { loading: 'lazy', src: url, alt, ...size }),
  );
  picture.style.setProperty('--width', `${size.width}px`);
  picture.style.setProperty('--ratio', String(size.width / size.height));
  return picture;
}

export function messageElement(
  message: ShownMessage,
  screen: Screen,
  actions: { press: Press; dismiss(): void },
): HTMLElement {
  const { isPrivate, pingsYou, command, files, rows } = message;
  const today = new Date(message.time).toDateString() === new Date().toDateString();
  const element = el(
    'article',
    { class: 'message', id: `message-${message.id}`, tabindex: -1 },
    el(
      'header',
      {},
      isPrivate
        ? el('span', { class: 'author' }, icon('eye'), say('playground-only-you'))
        : el('span', { class: 'author' }, el('img', { src: '/rose.svg', alt: '' }), say('playground-bot')),
      timeElement(message.time, today ? 't' : 'f'),
      command && el('code', {}, command),
      isPrivate && iconButton('close', say('playground-dismiss'), actions.dismiss),
    ),
    prose(message.text, screen),
    files.length > 0 && el('div', { class: 'files' }, ...files.map(fileElement)),
    rows.length > 0 && el('div', { class: 'rows' }, ...rows.map((row) => rowElement(row, actions.press))),
  );
  element.classList.toggle('private', isPrivate);
  element.classList.toggle('pings', pingsYou);
  return element;
}
