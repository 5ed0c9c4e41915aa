import type { Message } from '../../chat/message.js';
import type { Sent } from '../../chat/messenger.js';
import type { ServerPlace } from '../../chat/request.js';
import { dropFromSettings, parentChannelOf, type ServerSettings } from '../../servers/settings.js';
import { DAY, MINUTE } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import type { OutboxEntry } from '../events.js';
import type { EventHandler, HandlerContext } from '../handlers/handler.js';
import { ensureResultRecorded } from '../handlers/ratings.js';
import type { HandlerState } from '../storage/handler-state.js';
import { showLobby } from './contents.js';
import { answerTo, type DeliveryOptions, outcomeOf } from './message-sender.js';
import { NOTICE_BOARD_HANDLER } from './names.js';
import { nonceOf } from './nonce.js';

/** Permissions can change while a line stands. A lobby's line, which has Join, is checked more often. */
const LOBBY_CHECK_INTERVAL = 10 * MINUTE;
const CHECK_INTERVAL = DAY;

/** A table's lines on the server's notice board, and on any earlier board. */
class Notices {
  readonly #verdicts = new Map<string, boolean>();

  constructor(
    private readonly options: DeliveryOptions,
    private readonly context: HandlerContext,
    private readonly place: ServerPlace,
  ) {}

  /** If the board has been moved or turned off, or the table is now by invitation, its old line is closed first. */
  async lobby(entry: OutboxEntry, settings: ServerSettings): Promise<void> {
    const { table, state } = this.context;
    const channelId = table.inviteOnly ? null : settings.noticeBoard;
    const line = (keptCurrent: boolean) =>
      this.options.announcer.lobbyNotice(table, settings.language ?? table.language, keptCurrent);
    if (state.notice && state.notice.channelId !== channelId) {
      await this.#edit(state.notice.channelId, state.notice.messageId, line(false));
      state.notice = null;
    }
    if (channelId === null || state.notice?.revision === table.revision) return;
    const shown = await showLobby(table, state.notice, line(true), {
      edit: (messageId, message) => this.#edit(channelId, messageId, message),
      post: (message) => this.#post(entry, channelId, message),
    });
    state.notice = shown && { ...shown, channelId };
  }

  async result(entry: OutboxEntry, { noticeBoard, language }: ServerSettings): Promise<void> {
    const { table } = this.context;
    if (table.status !== 'finished' || noticeBoard === null) return;
    await ensureResultRecorded(this.context);
    const line = await this.options.announcer.resultNotice(table, language ?? table.language);
    await this.#post(entry, noticeBoard, line);
  }

  /** Deletes the lines that someone can read who cannot see the table. */
  async takeBackHidden(): Promise<void> {
    const { table, state, now } = this.context;
    for (const { channelId, messageId } of linesIn(state)) {
      if (await this.#mayBeShownIn(channelId)) continue;
      await this.#send(channelId, () =>
        this.options.messenger.remove({ ...table.place, channelId }, messageId),
      );
      state.noticeLines = state.noticeLines.filter((line) => line.messageId !== messageId);
      if (state.notice?.messageId === messageId) state.notice = null;
    }
    state.noticeCheckedAt = now();
  }

  async #edit(channelId: string, messageId: string, message: Message): Promise<boolean> {
    const place = { ...this.context.table.place, channelId };
    return (await this.#send(channelId, () => this.options.messenger.edit(place, messageId, message))).ok;
  }

  async #post(entry: OutboxEntry, channelId: string, message: Message): Promise<string | null> {
    const { table, state } = this.context;
    if (!(await this.#mayBeShownIn(channelId))) return null;
    const nonce = nonceOf(table, entry, NOTICE_BOARD_HANDLER);
    const sent = await this.#send(channelId, () =>
      this.options.messenger.post({ ...table.place, channelId }, message, nonce),
    );
    if (sent.ok) state.noticeLines.push({ channelId, messageId: sent.id });
    return sent.ok ? sent.id : null;
  }

  async #send(boardId: string, request: () => Promise<Sent>): Promise<Sent> {
    const sent = await outcomeOf(this.options, this.context, request);
    if (!sent.ok && sent.obstacle.kind === 'channel-gone') await this.#turnOff(boardId);
    return sent;
  }

  #turnOff(boardId: string): Promise<void> {
    return dropFromSettings(this.context.store, this.place.serverId, boardId);
  }

  async #mayBeShownIn(boardId: string): Promise<boolean> {
    const verdict = this.#verdicts.get(boardId) ?? (await this.#isSeenByReadersOf(boardId));
    this.#verdicts.set(boardId, verdict);
    return verdict;
  }

  /** In doubt it is not. Who is in a private thread is never known. */
  async #isSeenByReadersOf(boardId: string): Promise<boolean> {
    const { context, place } = this;
    const { messenger } = this.options;
    const { channelDeleted } = context.table;
    if (channelDeleted || place.channelId === boardId || place.thread?.isPrivate) return false;
    const seen = await answerTo(context, messenger.channelsSeenBy(place.serverId, { readersOf: boardId }));
    if (
      seen?.has(boardId) === false &&
      (await answerTo(context, messenger.isDeleted(place.serverId, boardId)))
    )
      await this.#turnOff(boardId);
    return seen?.has(parentChannelOf(place)) ?? false;
  }
}

/** Each line once. */
function linesIn({ notice, noticeLines }: HandlerState): HandlerState['noticeLines'] {
  const lines = [...noticeLines, ...(notice ? [notice] : [])];
  return [...new Map(lines.map((line) => [line.messageId, line])).values()];
}

function nextCheckAt({ table, state }: HandlerContext): number {
  if (linesIn(state).length === 0) return NEVER;
  return state.noticeCheckedAt + (table.status === 'lobby' ? LOBBY_CHECK_INTERVAL : CHECK_INTERVAL);
}

/** The lane of the server's notice board: a line for an open lobby, which is kept current, and one for the result. */
export function noticeBoardHandler(options: DeliveryOptions): EventHandler {
  return {
    name: NOTICE_BOARD_HANDLER,
    async handle(entry, context) {
      const { type } = entry.event;
      const { place } = context.table;
      if (place.serverId === null || (type !== 'lobby-changed' && type !== 'game-ended')) return false;
      const settings = await context.reads.server(place.serverId);
      if (settings.noticeBoard === null && linesIn(context.state).length === 0) return false;
      const notices = new Notices(options, context, place);
      await notices.takeBackHidden();
      await (type === 'lobby-changed' ? notices.lobby(entry, settings) : notices.result(entry, settings));
      return true;
    },
    async whenIdle(context) {
      const { place } = context.table;
      if (place.serverId !== null && nextCheckAt(context) <= context.now())
        await new Notices(options, context, place).takeBackHidden();
      return nextCheckAt(context);
    },
  };
}
