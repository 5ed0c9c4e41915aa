import type { Screen, ShownChannel, ShownMessage } from '../protocol.js';
import { focusControl } from './controls.js';
import { el } from './dom.js';

/** Within this distance of the end, the list scrolls to show new messages. */
const NEAR_END_PX = 160;
/** As in Discord, a public message this soon after another has no header of its own. */
const GROUP_MS = 7 * 60_000;

interface Entry {
  readonly message: ShownMessage;
  readonly element: HTMLElement;
  readonly fingerprint: string;
}

const hasControls = ({ blocks }: ShownMessage) => blocks.some(({ kind }) => kind === 'row');
const asksViewerToAct = ({ message }: Entry) => message.pingsYou && hasControls(message);

function continuesGroup(message: ShownMessage, previous: ShownMessage | undefined): boolean {
  if (!previous || previous.isPrivate || message.isPrivate) return false;
  return message.time - previous.time < GROUP_MS;
}

/** A channel's messages. Redraws only those that changed, and manages scrolling and focus. */
export class MessageList {
  readonly element = el('div', { class: 'message-list', role: 'log', tabindex: 0 });
  #entries: Entry[] = [];
  #followsEnd = true;
  /** Lets the scroll listener tell automatic scrolling from the user's. */
  #lastAutoScrollTop = -1;

  constructor(private readonly draw: (message: ShownMessage, screen: Screen) => HTMLElement) {
    this.element.addEventListener('scroll', () => {
      const { scrollHeight, scrollTop, clientHeight } = this.element;
      if (clientHeight === 0 || scrollTop === this.#lastAutoScrollTop) return;
      this.#followsEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    });
    // This also runs when the list's tab is selected on a narrow screen.
    new ResizeObserver(() => this.#followsEnd && this.#scrollToEnd()).observe(this.element);
  }

  get newestId(): string {
    return this.#entries.at(-1)?.message.id ?? '';
  }

  show(channel: ShownChannel, screen: Screen): void {
    const before = this.#entries;
    const focused = document.activeElement;
    const focusedEntry = before.find(({ element }) => element.contains(focused));
    const names = screen.seats.map(({ name }) => name);
    const newestId = this.newestId;

    this.#entries = channel.messages.map((message) => {
      const fingerprint = JSON.stringify([message, names]);
      const old = before.find((entry) => entry.message.id === message.id);
      if (old?.fingerprint === fingerprint) return old;
      const element = this.draw(message, screen);
      if (old) old.element.replaceWith(element);
      else this.element.append(element);
      return { message, element, fingerprint };
    });
    for (const [index, { message, element }] of this.#entries.entries())
      element.classList.toggle('grouped', continuesGroup(message, channel.messages[index - 1]));
    const changed = this.#entries.some((entry) => !before.includes(entry));
    for (const entry of before) if (!this.#entries.includes(entry)) entry.element.remove();
    if (changed && this.#followsEnd) this.#scrollToEnd();

    const prompt = this.#entries.findLast((entry) => entry.message.id > newestId && asksViewerToAct(entry));
    if (focusedEntry && prompt && this.#followsEnd) focusControl(prompt.element);
    else if (focusedEntry && !focusedEntry.element.isConnected) {
      const replacement =
        this.#entries.find(({ message }) => message.id === focusedEntry.message.id) ?? this.#entries.at(-1);
      if (replacement) focusControl(replacement.element, focused?.textContent);
    }
  }

  /** Scrolls to the reply, or to a message newer than `since` that asks the viewer to act. */
  showReply(id: string, { since, focus }: { since: string; focus: boolean }): void {
    const reply = this.#entries.find(({ message }) => message.id === id);
    const newPublic = this.#entries.filter(({ message }) => message.id > since && !message.isPrivate);
    const target = newPublic.findLast(asksViewerToAct) ?? reply;
    if (!target) return;
    if (focus && !target.element.contains(document.activeElement)) focusControl(target.element);
    const isTall = target.element.offsetHeight > this.element.clientHeight;
    const isTextOnly = !hasControls(target.message);
    if (newPublic.length > 0 && !(isTall && isTextOnly)) this.#scrollToEnd();
    else target.element.scrollIntoView({ block: isTall ? (isTextOnly ? 'start' : 'end') : 'nearest' });
    this.#followsEnd = newPublic.length > 0 || (target === this.#entries.at(-1) && !(isTall && isTextOnly));
  }

  /** Returns false if there is no message to focus. */
  focusNewest(): boolean {
    const newest = this.#entries.findLast(asksViewerToAct) ?? this.#entries.at(-1);
    const last = this.#entries.at(-1);
    const target = last && hasControls(last.message) ? last : newest;
    if (target) focusControl(target.element);
    document.activeElement?.scrollIntoView({ block: 'nearest' });
    return target !== undefined;
  }

  /** Stops early if a later message, such as a replay, would hide one that asks the viewer to act. */
  #scrollToEnd(): void {
    this.element.scrollTop = this.element.scrollHeight;
    const lastImportant = this.#entries.findLast(({ message }) => message.isPrivate || hasControls(message));
    if (lastImportant && lastImportant !== this.#entries.at(-1) && asksViewerToAct(lastImportant)) {
      lastImportant.element.scrollIntoView({ block: 'start' });
    }
    this.#lastAutoScrollTop = this.element.scrollTop;
  }
}
