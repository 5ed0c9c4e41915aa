import type { Screen, ShownMessage, ShownRoom } from '../protocol.js';
import { call, reasonOf } from './client.js';
import { Composer } from './composer.js';
import { el } from './dom.js';
import { Feed } from './message-list.js';
import { messageElement } from './message.js';

/** One room as one seat sees it: its messages, and the line to type in. */
export class Pane {
  readonly element: HTMLElement;
  readonly composer: Composer;
  readonly #feed = new Feed((message, screen) => this.#draw(message, screen));
  readonly #problem = el('p', { class: 'problem', role: 'alert' });
  #pressing = false;

  constructor(
    readonly where: { readonly seat: number; readonly room: string },
    whenEmpty: HTMLElement,
    private readonly refresh: () => Promise<void>,
  ) {
    this.composer = new Composer({
      complete: (line) => call('complete', { ...where, line }),
      send: (line) => this.#ask(() => call('command', { ...where, line }), false),
    });
    this.composer.element.addEventListener('input', () => this.#problem.replaceChildren());
    this.element = el(
      'div',
      { class: 'pane' },
      this.#feed.element,
      whenEmpty,
      this.#problem,
      this.composer.element,
    );
  }

  show(room: ShownRoom, screen: Screen): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.#feed.show(room, screen);
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
  }

  focus(): void {
    if (!this.#feed.focusNewest()) this.composer.focus();
  }

  #draw(message: ShownMessage, screen: Screen): HTMLElement {
    const target = { ...this.where, message: message.id };
    const element = messageElement(message, screen, {
      dismiss: () => void this.#ask(() => call('dismiss', target), false),
      press: async (control, value) => {
        if (this.#pressing) return;
        this.#pressing = true;
        this.#feed.element.setAttribute('aria-busy', 'true');
        await this.#ask(() => call('press', { ...target, control, value }), true);
        this.#feed.element.removeAttribute('aria-busy');
        this.#pressing = false;
      },
    });
    return element;
  }

  async #ask(request: () => Promise<{ message: string } | null>, focus: boolean): Promise<boolean> {
    const since = this.#feed.newestId;
    this.#problem.replaceChildren();
    try {
      const answer = await request();
      await this.refresh();
      if (answer) this.#feed.attend(answer.message, { since, focus });
      return true;
    } catch (error) {
      this.#problem.textContent = reasonOf(error);
      return false;
    }
  }
}
