import { t } from './client.js';
import { button, type Child, el, iconButton } from './dom.js';

function nextEvent(target: EventTarget, type: string): Promise<Event> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

/**
 * Resolves with the dialog's return value. The browser traps the focus, and restores it afterwards. The dialog
 * has an entry of its own in the history, so that Back closes it and stays in the channel.
 */
export async function showDialog(dialog: HTMLDialogElement): Promise<string> {
  document.body.appendChild(dialog).showModal();
  history.pushState(null, '');
  const wentBack = nextEvent(window, 'popstate');
  const { type } = await Promise.race([wentBack, nextEvent(dialog, 'close')]);
  if (type === 'close') history.back();
  await wentBack;
  dialog.close();
  dialog.remove();
  return dialog.returnValue;
}

/** A click beside the dialog closes it too. A form is not shown so, because a slip would lose its answers. */
function showLightDialog(dialog: HTMLDialogElement): Promise<string> {
  // The second half of a double click on what opened the dialog must not close it.
  dialog.addEventListener(
    'mousedown',
    ({ target, detail }) => target === dialog && detail < 2 && dialog.close(),
  );
  return showDialog(dialog);
}

interface Choices<T> {
  readonly title: string;
  readonly heading?: string;
  readonly items: readonly T[];
  draw(item: T, index: number): Child[];
}

/** Resolves with the item that was picked. */
export async function pickInDialog<T>({ title, heading, items, draw }: Choices<T>): Promise<T | undefined> {
  let picked: T | undefined;
  function pick(item?: T): void {
    picked = item;
    dialog.close();
  }
  const choices = items.map((item, index) =>
    button({ class: 'choice', autofocus: index === 0 }, () => pick(item), ...draw(item, index)),
  );
  const header = el(
    'header',
    {},
    el('h2', {}, title),
    iconButton('close', t('playground-close'), () => pick()),
  );
  const body = el('div', {}, header, heading && el('h3', {}, heading), ...choices);
  const dialog = el('dialog', { class: 'picker', 'aria-label': title }, body);
  await showLightDialog(dialog);
  return picked;
}

/** Returns true if the player confirmed. */
export async function confirmDialog(title: string, body: Child, label: string, style: 'primary' | 'danger') {
  const form = el(
    'form',
    { method: 'dialog' },
    el('h2', {}, title),
    body,
    el(
      'div',
      { class: 'row' },
      button({ class: 'control' }, () => dialog.close(), t('playground-cancel')),
      el('button', { class: `control ${style}`, value: 'yes' }, label),
    ),
  );
  const dialog = el('dialog', { class: 'question', 'aria-label': title }, form);
  return (await showLightDialog(dialog)) === 'yes';
}

export function openLightbox(url: string, alt: string): void {
  const picture = button(
    { class: 'zoom', title: t('playground-zoom'), 'aria-pressed': 'false' },
    () => picture.setAttribute('aria-pressed', String(dialog.classList.toggle('actual-size'))),
    el('img', { src: url, alt }),
  );
  const dialog = el(
    'dialog',
    { class: 'lightbox', 'aria-label': t('playground-enlarge') },
    iconButton('close', t('playground-close'), () => dialog.close()),
    picture,
  );
  void showLightDialog(dialog);
}
