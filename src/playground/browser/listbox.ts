import { el, icon } from './dom.js';
import { emojiElement } from './emoji.js';

export interface Item {
  readonly label: string;
  readonly detail?: string;
  readonly emoji?: string;
  /** Set only in a form's menu, which keeps what is picked. */
  readonly isPicked?: boolean;
}

/** The list of a combobox. The focus stays on `owner`, whose ARIA attributes name the active item. */
export class Listbox<T extends Item> {
  readonly element: HTMLElement;
  #items: readonly T[] = [];
  #active = -1;

  constructor(
    private readonly owner: HTMLElement,
    label: string,
    private readonly pick: (item: T) => void,
  ) {
    const id = crypto.randomUUID();
    this.element = el('div', { class: 'listbox', role: 'listbox', id, 'aria-label': label, tabindex: -1 });
    this.element.addEventListener('mousedown', (event) => event.preventDefault());
    owner.setAttribute('role', 'combobox');
    owner.setAttribute('aria-controls', id);
    this.close();
  }

  get isOpen(): boolean {
    return this.#items.length > 0;
  }

  get active(): T | undefined {
    return this.#items[this.#active];
  }

  show(items: readonly T[], active: number): void {
    this.#items = items;
    this.element.replaceChildren(...items.map((item, index) => this.#option(item, index)));
    this.element.hidden = !this.isOpen;
    this.element.scrollTop = 0;
    this.owner.setAttribute('aria-expanded', String(this.isOpen));
    this.activate(active);
  }

  close(): void {
    this.show([], -1);
  }

  activate(index: number): void {
    this.#active = index;
    for (const [each, option] of [...this.element.children].entries()) {
      option.setAttribute('aria-selected', String(each === index));
    }
    const option = this.element.children[index];
    if (option) this.owner.setAttribute('aria-activedescendant', option.id);
    else this.owner.removeAttribute('aria-activedescendant');
    option?.scrollIntoView({ block: 'nearest' });
  }

  /** Activates the next item whose label starts with this character. */
  jumpToLetter(character: string): void {
    const matches = this.#items.map(({ label }) => label.toLowerCase().startsWith(character.toLowerCase()));
    const next = matches.indexOf(true, this.#active + 1);
    if (matches.includes(true)) this.activate(next < 0 ? matches.indexOf(true) : next);
  }

  /** Returns true if the key was handled. */
  handleKey(key: string): boolean {
    const count = this.#items.length;
    if (!this.isOpen) return false;
    if (key === 'ArrowDown') this.activate((this.#active + 1) % count);
    else if (key === 'ArrowUp') this.activate(this.#active <= 0 ? count - 1 : this.#active - 1);
    else if (key === 'Escape') this.close();
    else if (key === 'Enter' && this.active) this.pick(this.active);
    else return false;
    return true;
  }

  #option(item: T, index: number): HTMLElement {
    const { emoji, label, detail, isPicked } = item;
    const option = el(
      'div',
      { role: 'option', id: `${this.element.id}-${index}`, 'aria-checked': isPicked?.toString() },
      emoji && el('span', { class: 'emoji', 'aria-hidden': 'true' }, emojiElement(emoji)),
      el('span', { class: 'option-text' }, el('b', {}, label), detail && el('small', {}, detail)),
      isPicked && icon('check'),
    );
    option.addEventListener('click', () => this.pick(item));
    return option;
  }
}
