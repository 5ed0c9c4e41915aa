import type { Button, LinkButton, Menu, Row } from '../../chat/message.js';
import { linkAttributes } from './address.js';
import { button, el, icon } from './dom.js';
import { type Item, Listbox } from './listbox.js';

export type OnPress = (control: string, value?: string) => void;

function menuElement({ id, placeholder, options }: Menu, press: OnPress): HTMLElement {
  const items = options.map((option) => ({ ...option, detail: option.description }));
  const menuButton = button(
    { class: 'control', 'aria-label': placeholder },
    toggle,
    el('span', {}, placeholder),
    icon('down'),
  );
  const list = new Listbox<Item & { value: string }>(menuButton, placeholder, ({ value }) => {
    list.close();
    press(id, value);
  });

  function toggle(): void {
    if (list.isOpen) {
      list.close();
      return;
    }
    // Safari does not focus a button on a click.
    menuButton.focus();
    list.show(items, 0);
    list.element.scrollIntoView({ block: 'nearest' });
  }

  menuButton.addEventListener('blur', () => list.close());
  menuButton.addEventListener('keydown', (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!list.isOpen) {
      if (!['ArrowDown', 'ArrowUp'].includes(key)) return;
      toggle();
    } else if (key === 'Home' || key === 'End') list.activate(key === 'Home' ? 0 : items.length - 1);
    else if (/^\S$/u.test(key)) list.jumpToLetter(key);
    else if (!list.handleKey(key === ' ' ? 'Enter' : key)) return;
    event.preventDefault();
  });
  return el('div', { class: 'menu' }, menuButton, list.element);
}

function buttonElement(control: Button | LinkButton, press: OnPress): HTMLElement {
  const label = el('span', {}, control.label);
  if (control.kind === 'link')
    return el('a', { class: 'control', ...linkAttributes(control.url) }, label, icon('external'));
  const { id, style = 'plain', disabled } = control;
  return button({ class: `control ${style}`, disabled }, () => press(id), label);
}

export function rowElement(row: Row, press: OnPress): HTMLElement {
  if ('kind' in row) return menuElement(row, press);
  return el('div', { class: 'row' }, ...row.map((control) => buttonElement(control, press)));
}

/** Focuses the control with this label, or else the first one. Skips disabled and danger buttons. */
export function focusControl(message: HTMLElement, label?: string | null): void {
  const controls = [...message.querySelectorAll<HTMLElement>('.control:not(:disabled, .danger)')];
  const control = controls.find(({ textContent }) => textContent === label) ?? controls[0];
  (control ?? message).focus({ preventScroll: true });
}
