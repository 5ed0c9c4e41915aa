import type { Completion, Completions } from '../protocol.js';
import { say } from './client.js';
import { el, iconButton } from './dom.js';
import { Listbox } from './listbox.js';

interface Actions {
  complete(line: string): Promise<Completions>;
  /** Gives whether the line was taken. A refused one stays, to be mended. */
  send(line: string): Promise<boolean>;
}

/** The line in which slash commands are typed, with its suggestions. */
export class Composer {
  readonly element: HTMLElement;
  readonly #input = el('input', {
    type: 'text',
    'aria-label': say('playground-composer'),
    'aria-autocomplete': 'list',
    placeholder: say('playground-composer-example'),
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'send',
    maxlength: 2000,
  });
  readonly #hint = el('p', { class: 'hint' });
  readonly #list = new Listbox<Completion>(this.#input, say('playground-commands'), ({ line }) =>
    this.begin(line),
  );
  /** Counts changes of the line, so that suggestions for an earlier one are dropped. */
  #edition = 0;
  #suggested: Promise<void> = Promise.resolve();
  #sending = false;

  constructor(private readonly actions: Actions) {
    const opener = iconButton('list', say('playground-commands'), () => this.begin('/'));
    const sender = iconButton('send', say('playground-send'), () => void this.#send());
    // The keyboard has its own ways to both, so they need not lie between the line and the messages.
    opener.tabIndex = sender.tabIndex = -1;
    this.element = el(
      'div',
      { class: 'composer' },
      el('div', { class: 'suggestions' }, this.#hint, this.#list.element),
      el('div', { class: 'line' }, opener, this.#input, sender),
    );
    this.#input.addEventListener('input', () => this.#changed());
    this.#input.addEventListener('blur', () => this.#close());
    this.#input.addEventListener('keydown', (event) => this.#onKey(event));
  }

  begin(line: string): void {
    this.#input.value = line;
    this.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#changed();
  }

  focus(): void {
    this.#input.focus();
  }

  #close(): void {
    this.#edition++;
    this.#list.close();
    this.#hint.textContent = '';
  }

  #changed(): void {
    const edition = ++this.#edition;
    const line = this.#input.value;
    this.#list.activate(-1);
    if (!line.trim()) {
      this.#close();
      return;
    }
    this.#suggested = this.actions.complete(line).then(
      ({ hint, items, unfinished }) => {
        if (edition !== this.#edition) return;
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
    else if (key === 'Enter') void this.#enter();
    else if (key === 'Tab' && !event.shiftKey && this.#list.isOpen) {
      if (!this.#list.active) this.#list.activate(0);
      this.#list.steer('Enter');
    } else if (!this.#list.steer(key)) return;
    event.preventDefault();
  }

  /** Enter means the same however fast it follows the typing. */
  async #enter(): Promise<void> {
    await this.#suggested;
    if (!this.#list.steer('Enter')) await this.#send();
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
