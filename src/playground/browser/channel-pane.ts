import type { Screen, ShownChannel, ShownMessage } from '../protocol.js';
import { callApi } from './client.js';
import { Composer } from './composer.js';
import { el, whileBusy } from './dom.js';
import { ErrorLine } from './error-line.js';
import { messageElement } from './message.js';
import { MessageList } from './message-list.js';

/** One channel as one seat sees it: the messages and the command input. */
export class ChannelPane {
  readonly element: HTMLElement;
  readonly composer: Composer;
  readonly #messageList = new MessageList((message, screen) => this.#draw(message, screen));
  readonly #error = new ErrorLine();

  constructor(
    readonly where: { readonly seat: number; readonly room: string },
    emptyNote: HTMLElement,
    private readonly refresh: () => Promise<void>,
  ) {
    this.composer = new Composer({
      complete: (line) => callApi('complete', { ...where, line }),
      send: (line) => this.#sendRequest(() => callApi('command', { ...where, line }), false),
    });
    this.composer.element.addEventListener('input', () => this.#error.clear());
    this.element = el(
      'div',
      { class: 'pane' },
      this.#messageList.element,
      emptyNote,
      this.#error.element,
      this.composer.element,
    );
  }

  show(channel: ShownChannel, screen: Screen): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.#messageList.show(channel, screen);
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
  }

  focus(): void {
    if (!this.#messageList.focusNewest()) this.composer.focus();
  }

  #draw(message: ShownMessage, screen: Screen): HTMLElement {
    const target = { ...this.where, message: message.id };
    return messageElement(message, screen, {
      dismiss: () => this.#sendRequest(() => callApi('dismiss', target), false),
      press: (control, value) =>
        whileBusy(this.#messageList.element, () =>
          this.#sendRequest(() => callApi('press', { ...target, control, value }), true),
        ),
    });
  }

  #sendRequest(request: () => Promise<{ message: string } | null>, focus: boolean): Promise<boolean> {
    const since = this.#messageList.newestId;
    return this.#error.attempt(async () => {
      const reply = await request();
      await this.refresh();
      if (reply) this.#messageList.showReply(reply.message, { since, focus });
    });
  }
}
