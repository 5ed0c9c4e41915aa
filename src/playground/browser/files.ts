import type { ShownFile } from '../protocol.js';
import { t } from './client.js';
import { openLightbox } from './dialogs.js';
import { button, el, icon } from './dom.js';

type Picture = ShownFile & { readonly url: string; readonly size: NonNullable<ShownFile['size']> };

const isPicture = (file: ShownFile): file is Picture => file.url !== null && file.size !== null;

function pictureElement({ name, url, alt, size }: Picture): HTMLElement {
  const picture = button(
    { class: 'picture', title: t('playground-enlarge') },
    () => openLightbox(url, alt || name),
    el('img', { loading: 'lazy', src: url, alt: alt || name, ...size }),
  );
  picture.style.setProperty('--width', `${size.width}px`);
  picture.style.setProperty('--ratio', String(size.width / size.height));
  return picture;
}

function otherFileElement({ name, url, alt }: ShownFile): HTMLElement {
  if (!url) return el('p', { class: 'file-gone' }, t('playground-file-gone'), ' ', alt || name);
  const attributes = { class: 'download', href: url, download: name, title: t('playground-download') };
  return el('a', attributes, icon('download'), name);
}

/** The pictures come first, and several of them form a gallery. */
export function filesElement(files: readonly ShownFile[]): HTMLElement {
  const pictures = files.filter(isPicture).map(pictureElement);
  return el(
    'div',
    { class: 'files' },
    pictures.length > 1
      ? el('div', { class: 'gallery', 'data-count': pictures.length }, ...pictures)
      : pictures[0],
    ...files.filter((file) => !isPicture(file)).map(otherFileElement),
  );
}
