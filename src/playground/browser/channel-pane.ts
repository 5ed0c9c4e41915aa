import type { InChannel, Screen, ShownChannel, ShownForm, ShownMember, ShownMessage } from '../protocol.js';
import { callApi, t } from './client.js';
import { Composer } from './composer.js';
import { el, whileBusy, whilePending } from './dom.js';
import { ErrorLine } from './error-line.js';
import { showForm } from './form.js';
import { pickMember, pickMemberCommand } from './members.js';
import { messageElement } from './message.js';
import { MessageList } from './message-list.js';

type Answer = { message: string } | null;

/** One channel as one seat sees it: the messages and the command input. */
export class ChannelPane {
  readonly element: HTMLElement;
  readonly composer: Composer;
  readonly #messageList = new MessageList((message, screen) => this.#draw(message, screen));
  readonly #error = new ErrorLine();
  readonly #thinking = el('p', { class: 'thinking' }, t('playground-thinking'));
  #members: readonly ShownMember[] = [];

  constructor(
    readonly where: InChannel,
    emptyNote: HTMLElement,
    private readonly refresh: () => Promise<void>,
  ) {
    this.composer = new Composer({
      complete: (line) => callApi('complete', { ...where, line }),
      send: (line) =>
        this.#sendRequest(() => whilePending(this.#thinking, callApi('command', { ...where, line })), false),
    });
    this.composer.element.prepend(this.#thinking);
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
    this.#members = screen.members;
    this.#messageList.show(channel, screen);
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
  }

  focus(): void {
    if (!this.#messageList.focusNewest()) this.composer.focus();
  }

  async openMembers(): Promise<void> {
    const member = await pickMember(this.#members);
    if (member) await this.#openAppsMenu(member);
  }

  async #openAppsMenu(member: ShownMember): Promise<void> {
    const command = await pickMemberCommand(member);
    if (!command) return;
    const input = { ...this.where, command, member: member.id };
    await this.#sendRequest(() => whilePending(this.#thinking, callApi('member-command', input)), true);
  }

  #draw(message: ShownMessage, screen: Screen): HTMLElement {
    const target = { ...this.where, message: message.id };
    const isDm = this.where.room === screen.direct.id;
    return messageElement(message, {
      names: screen,
      fillInput: (line) => this.composer.setLine(line),
      openMember: isDm ? null : (member) => void this.#openAppsMenu(member),
      dismiss: () => this.#sendRequest(() => callApi('dismiss', target), false),
      press: (source, control, value) => {
        const request = async () => {
          const answer = await callApi('press', { ...target, control, value });
          if ('message' in answer) return answer;
          void this.#openForm(answer.form, message.id);
          return null;
        };
        void whileBusy(this.#messageList.element, () =>
          whilePending(source, this.#sendRequest(request, true)),
        );
      },
    });
  }

  #openForm(form: ShownForm, message: string): Promise<boolean> {
    const target = { ...this.where, message, form: form.id };
    return this.#sendRequest(
      () => showForm(form, (answers) => callApi('submit', { ...target, answers })),
      true,
    );
  }

  #sendRequest(request: () => Promise<Answer>, focus: boolean): Promise<boolean> {
    const since = this.#messageList.newestId;
    return this.#error.attempt(async () => {
      const reply = await request();
      await this.refresh();
      if (reply) this.#messageList.showReply(reply.message, { since, focus });
    });
  }
}
