import type { Screen, ShownMessage, ShownRoom } from '../protocol.js';
import { focusControl } from './controls.js';
import { el } from './dom.js';

/** A reader this close to the end, in pixels, is following along. */
const NEAR_END = 160;

interface Entry {
  readonly message: ShownMessage;
  readonly element: HTMLElement;
  readonly look: string;
}

const callsForAction = ({ message }: Entry) => message.pingsYou && message.rows.length > 0;

/** A room's messages. It redraws only those that changed, and minds the scroll and the focus. */
export class Feed {
  readonly element = el('div', { class: 'feed', role: 'log' });
  #entries: Entry[] = [];
  #following = true;
  /** Where the feed last scrolled itself to. */
  #rest = -1;

  constructor(private readonly draw: (message: ShownMessage, screen: Screen) => HTMLElement) {
    this.element.addEventListener('scroll', () => {
      const { scrollHeight, scrollTop, clientHeight } = this.element;
      if (clientHeight === 0 || scrollTop === this.#rest) return;
      this.#following = scrollHeight - scrollTop - clientHeight < NEAR_END;
    });
    // Also fires when a narrow screen's tab comes into view.
    new ResizeObserver(() => this.#following && this.#toEnd()).observe(this.element);
  }

  get newestId(): string {
    return this.#entries.at(-1)?.message.id ?? '';
  }

  show(room: ShownRoom, screen: Screen): void {
    const before = this.#entries;
    const focused = document.activeElement;
    const holder = before.find(({ element }) => element.contains(focused));
    const names = screen.seats.map(({ name }) => name);
    const newestId = this.newestId;

    this.#entries = room.messages.map((message) => {
      const look = JSON.stringify([message, names]);
      const old = before.find((entry) => entry.message.id === message.id);
      if (old?.look === look) return old;
      const element = this.draw(message, screen);
      if (old) old.element.replaceWith(element);
      else this.element.append(element);
      return { message, element, look };
    });
    const changed = this.#entries.some((entry) => !before.includes(entry));
    for (const entry of before) if (!this.#entries.includes(entry)) entry.element.remove();
    if (changed && this.#following) this.#toEnd();

    const call = this.#entries.findLast((entry) => entry.message.id > newestId && callsForAction(entry));
    if (holder && call && this.#following) focusControl(call.element);
    else if (holder && !holder.element.isConnected) {
      const heir =
        this.#entries.find(({ message }) => message.id === holder.message.id) ?? this.#entries.at(-1);
      if (heir) focusControl(heir.element, focused?.textContent);
    }
  }

  /** Brings the answer to a press into view, or the new turn that the press led to since message `since`. */
  attend(id: string, { since, focus }: { since: string; focus: boolean }): void {
    const answer = this.#entries.find(({ message }) => message.id === id);
    const news = this.#entries.filter(({ message }) => message.id > since && !message.isPrivate);
    const target = news.findLast(callsForAction) ?? answer;
    if (!target) return;
    if (focus && !target.element.contains(document.activeElement)) focusControl(target.element);
    const tall = target.element.offsetHeight > this.element.clientHeight;
    const isReading = target.message.rows.length === 0;
    if (news.length > 0 && !(tall && isReading)) this.#toEnd();
    else target.element.scrollIntoView({ block: tall ? (isReading ? 'start' : 'end') : 'nearest' });
    this.#following = news.length > 0 || (target === this.#entries.at(-1) && !(tall && isReading));
  }

  /** Gives false if there is no message to focus. */
  focusNewest(): boolean {
    const newest = this.#entries.findLast(callsForAction) ?? this.#entries.at(-1);
    const last = this.#entries.at(-1);
    const target = last?.message.rows.length ? last : newest;
    if (target) focusControl(target.element);
    document.activeElement?.scrollIntoView({ block: 'nearest' });
    return target !== undefined;
  }

  /** Stops short if a mere afterword, such as a replay, would push a message that calls the reader out of sight. */
  #toEnd(): void {
    this.element.scrollTop = this.element.scrollHeight;
    const weighty = this.#entries.findLast(({ message }) => message.isPrivate || message.rows.length > 0);
    if (weighty && weighty !== this.#entries.at(-1) && callsForAction(weighty)) {
      weighty.element.scrollIntoView({ block: 'start' });
    }
    this.#rest = this.element.scrollTop;
  }
}
