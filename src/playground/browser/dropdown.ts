import { button, el, icon } from './dom.js';
import { type Item, Listbox } from './listbox.js';

interface DropdownOptions<T extends Item> {
  readonly label: string;
  /** What the button shows. */
  readonly content: HTMLElement;
  items(): readonly T[];
  pick(item: T): void;
}

/** A button that opens a list: a message's menu, or a form's. */
export function dropdown<T extends Item>({ label, content, items, pick }: DropdownOptions<T>) {
  const opener = button({ class: 'control', 'aria-label': label }, toggle, content, icon('down'));
  const list = new Listbox<T>(opener, label, (item) => {
    list.close();
    pick(item);
  });

  function toggle(): void {
    if (list.isOpen) {
      list.close();
      return;
    }
    // Safari does not focus a button on a click.
    opener.focus();
    const firstPicked = items().findIndex(({ isPicked }) => isPicked);
    list.show(items(), Math.max(0, firstPicked));
    list.element.scrollIntoView({ block: 'nearest' });
  }

  opener.addEventListener('blur', () => list.close());
  opener.addEventListener('keydown', (event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!list.isOpen) {
      if (!['ArrowDown', 'ArrowUp'].includes(key)) return;
      toggle();
    } else if (key === 'Home' || key === 'End') list.activate(key === 'Home' ? 0 : items().length - 1);
    else if (/^\S$/u.test(key)) list.jumpToLetter(key);
    else if (!list.handleKey(key === ' ' ? 'Enter' : key)) return;
    event.preventDefault();
  });
  return { opener, element: el('div', { class: 'menu' }, opener, list.element) };
}
