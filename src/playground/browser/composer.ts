import type { Completion, Completions } from '../protocol.js';
import { t } from './client.js';
import { el, iconButton } from './dom.js';
import { Listbox } from './listbox.js';

interface ComposerActions {
  complete(line: string): Promise<Completions>;
  /** Returns false if the line was refused. It then stays in the input, to be corrected. */
  send(line: string): Promise<boolean>;
}

/** The input for slash commands, with its suggestions. */
export class Composer {
  readonly element: HTMLElement;
  readonly #input = el('input', {
    type: 'text',
    'aria-label': t('playground-composer'),
    'aria-autocomplete': 'list',
    placeholder: t('playground-composer-example'),
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'send',
    maxlength: 2000,
  });
  readonly #hint = el('p', { class: 'hint' });
  readonly #list = new Listbox<Completion>(this.#input, t('playground-commands'), ({ line }) =>
    this.setLine(line),
  );
  /** Increases with each change, so that late suggestions for an older line are ignored. */
  #lineVersion = 0;
  #pendingSuggestions: Promise<void> = Promise.resolve();
  #sending = false;

  constructor(private readonly actions: ComposerActions) {
    const listButton = iconButton('list', t('playground-commands'), () => this.setLine('/'));
    const sendButton = iconButton('send', t('playground-send'), () => void this.#send());
    // Both buttons have keyboard shortcuts. Skipping them lets Shift+Tab go straight to the messages.
    listButton.tabIndex = sendButton.tabIndex = -1;
    this.element = el(
      'div',
      { class: 'composer' },
      el('div', { class: 'suggestions' }, this.#hint, this.#list.element),
      el('div', { class: 'line' }, listButton, this.#input, sendButton),
    );
    this.#input.addEventListener('input', () => this.#onLineChange());
    this.#input.addEventListener('blur', () => this.#close());
    this.#input.addEventListener('keydown', (event) => this.#onKey(event));
  }

  setLine(line: string): void {
    this.#input.value = line;
    this.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#onLineChange();
  }

  focus(): void {
    this.#input.focus();
  }

  #close(): void {
    this.#lineVersion++;
    this.#list.close();
    this.#hint.textContent = '';
  }

  #onLineChange(): void {
    const lineVersion = ++this.#lineVersion;
    const line = this.#input.value;
    this.#list.activate(-1);
    if (!line.trim()) {
      this.#close();
      return;
    }
    this.#pendingSuggestions = this.actions.complete(line).then(
      ({ hint, items, unfinished }) => {
        if (lineVersion !== this.#lineVersion) return;
        this.#hint.textContent = hint;
        this.#list.show(items, unfinished ? 0 : -1);
      },
      () => this.#close(),
    );
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (event.isComposing) return;
    if (key === 'Escape' && (this.#list.isOpen || this.#hint.textContent)) this.#close();
    else if (key === 'Enter') void this.#onEnter();
    else if (key === 'Tab' && !event.shiftKey && this.#list.isOpen) {
      if (!this.#list.active) this.#list.activate(0);
      this.#list.handleKey('Enter');
    } else if (!this.#list.handleKey(key)) return;
    event.preventDefault();
  }

  /** Waits for the suggestions, so that the result does not depend on typing speed. */
  async #onEnter(): Promise<void> {
    await this.#pendingSuggestions;
    if (!this.#list.handleKey('Enter')) await this.#send();
  }

  async #send(): Promise<void> {
    const line = this.#input.value;
    if (this.#sending || !line.trim()) return;
    this.#sending = true;
    this.#close();
    this.#input.value = '';
    if (!(await this.actions.send(line))) this.#input.value ||= line;
    this.#sending = false;
  }
}
