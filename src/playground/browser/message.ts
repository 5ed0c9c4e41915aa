import type { Screen, ShownFile, ShownMessage } from '../protocol.js';
import { t } from './client.js';
import { type OnPress, rowElement } from './controls.js';
import { openLightbox } from './dialogs.js';
import { button, el, icon, iconButton } from './dom.js';
import { markdownElement } from './markdown-elements.js';
import { timeElement } from './time.js';

function fileElement({ name, url, alt, size }: ShownFile): HTMLElement {
  if (!url) return el('p', { class: 'file-gone' }, t('playground-file-gone'), ' ', alt || name);
  if (!size) {
    const attributes = { class: 'download', href: url, download: name, title: t('playground-download') };
    return el('a', attributes, icon('download'), name);
  }
  const picture = button(
    { class: 'picture', title: t('playground-enlarge') },
    () => openLightbox(url, alt),
    el('img', { loading: 'lazy', src: url, alt, ...size }),
  );
  picture.style.setProperty('--width', `${size.width}px`);
  picture.style.setProperty('--ratio', String(size.width / size.height));
  return picture;
}

export function messageElement(
  message: ShownMessage,
  screen: Screen,
  actions: { press: OnPress; dismiss(): void },
): HTMLElement {
  const { isPrivate, pingsYou, command, files, filesFirst, rows } = message;
  const filesElement = files.length > 0 && el('div', { class: 'files' }, ...files.map(fileElement));
  const today = new Date(message.time).toDateString() === new Date().toDateString();
  const element = el(
    'article',
    { class: 'message', id: `message-${message.id}`, tabindex: -1 },
    el(
      'header',
      {},
      isPrivate
        ? el('span', { class: 'author' }, icon('eye'), t('playground-only-you'))
        : el('span', { class: 'author' }, el('img', { src: '/rose.svg', alt: '' }), t('playground-bot')),
      timeElement(message.time, today ? 't' : 'f'),
      command && el('code', {}, command),
      isPrivate && iconButton('close', t('playground-dismiss'), actions.dismiss),
    ),
    filesFirst && filesElement,
    markdownElement(message.text, screen),
    !filesFirst && filesElement,
    rows.length > 0 && el('div', { class: 'rows' }, ...rows.map((row) => rowElement(row, actions.press))),
  );
  element.classList.toggle('private', isPrivate);
  element.classList.toggle('pings', pingsYou);
  return element;
}
