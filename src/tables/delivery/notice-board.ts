import type { Message } from '../../chat/message.js';
import type { OutboxEntry } from '../events.js';
import type { EventHandler, HandlerContext } from '../handlers/handler.js';
import { ensureResultRecorded } from '../handlers/ratings.js';
import { isNamedChannel, parentChannelOf, type ServerSettings } from '../servers/settings.js';
import { showLobby } from './contents.js';
import { answerTo, type DeliveryOptions, outcomeOf } from './message-sender.js';
import { NOTICE_BOARD_HANDLER } from './names.js';
import { nonceOf } from './nonce.js';

/** Writes one entry's line on the server's notice board. */
class Notice {
  constructor(
    private readonly options: DeliveryOptions,
    private readonly context: HandlerContext,
    private readonly entry: OutboxEntry,
    private readonly settings: ServerSettings,
  ) {}

  get #language() {
    return this.settings.language ?? this.context.table.language;
  }

  /** If the board has been moved or turned off, the line on the old one is closed first. */
  async lobby(): Promise<boolean> {
    const { table, state } = this.context;
    const { announcer } = this.options;
    const { noticeBoard: channelId } = this.settings;
    const old = state.notice?.channelId === channelId ? null : state.notice;
    if (old) {
      await this.#edit(old.channelId, old.messageId, announcer.lobbyNotice(table, this.#language, false));
      state.notice = null;
    }
    if (channelId === null || table.inviteOnly || state.notice?.revision === table.revision)
      return old !== null;
    const shown = await showLobby(table, state.notice, announcer.lobbyNotice(table, this.#language, true), {
      edit: (messageId, message) => this.#edit(channelId, messageId, message),
      post: (message) => this.#post(message),
    });
    state.notice = shown && { ...shown, channelId };
    return true;
  }

  async #edit(channelId: string, messageId: string, message: Message): Promise<boolean> {
    const { options, context } = this;
    const edit = options.messenger.edit({ ...context.table.place, channelId }, messageId, message);
    return (await outcomeOf(options, context, edit)).ok;
  }

  async result(): Promise<boolean> {
    const { table } = this.context;
    if (table.status !== 'finished' || this.settings.noticeBoard === null) return false;
    await ensureResultRecorded(this.context);
    await this.#post(await this.options.announcer.resultNotice(table, this.#language));
    return true;
  }

  async #post(message: Message): Promise<string | null> {
    const { options, context, entry } = this;
    const { table } = context;
    const channelId = this.settings.noticeBoard;
    if (channelId === null || !(await this.#mayBeShownIn(channelId))) return null;
    const nonce = nonceOf(table, entry, NOTICE_BOARD_HANDLER);
    const sent = await outcomeOf(
      options,
      context,
      options.messenger.post({ ...table.place, channelId }, message, nonce),
    );
    return sent.ok ? sent.id : null;
  }

  /** A table stays off a board that has readers who cannot see it, unless the moderators named its channel for games. */
  async #mayBeShownIn(boardId: string): Promise<boolean> {
    const { place } = this.context.table;
    if (place.channelId === boardId || place.thread?.isPrivate) return false;
    if (isNamedChannel(this.settings, place)) return true;
    const seen = this.options.messenger.channelsSeenBy(place.serverId, { readersOf: boardId });
    return (await answerTo(this.context, seen))?.has(parentChannelOf(place)) ?? false;
  }
}

/** The lane of the server's notice board: a line for an open lobby, which is kept current, and one for the result. */
export function noticeBoardHandler(options: DeliveryOptions): EventHandler {
  return {
    name: NOTICE_BOARD_HANDLER,
    async handle(entry, context) {
      const { type } = entry.event;
      if (type !== 'lobby-changed' && type !== 'game-ended') return false;
      const settings = await context.reads.server(context.table.place.serverId);
      const notice = new Notice(options, context, entry, settings);
      return type === 'lobby-changed' ? notice.lobby() : notice.result();
    },
  };
}
