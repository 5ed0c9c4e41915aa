import type { Button, LinkButton, Menu, Row } from '../../chat/message.js';
import { linkAttributes } from './address.js';
import { button, el, icon } from './dom.js';
import { dropdown } from './dropdown.js';
import { emojiElement } from './emoji.js';

/** `source` is the element that shows that an answer is pending. */
export type OnPress = (source: HTMLElement, control: string, value?: string) => void;

function menuElement({ id, placeholder, options }: Menu, press: OnPress): HTMLElement {
  const { element, opener } = dropdown({
    label: placeholder,
    content: el('span', {}, placeholder),
    items: () => options.map((option) => ({ ...option, detail: option.description })),
    pick: ({ value }): void => press(opener, id, value),
  });
  return element;
}

function buttonElement(control: Button | LinkButton, press: OnPress): HTMLElement {
  const label = el('span', {}, control.label);
  if (control.kind === 'link')
    return el('a', { class: 'control', ...linkAttributes(control.url) }, label, icon('external'));
  const { id, style = 'plain', disabled, emoji } = control;
  const content = emoji ? [emojiElement(emoji), ' ', label] : [label];
  const element = button({ class: `control ${style}`, disabled }, () => press(element, id), ...content);
  return element;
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
