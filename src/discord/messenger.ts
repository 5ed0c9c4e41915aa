import {
  ChannelType,
  RESTJSONErrorCodes as Code,
  type DiscordAPIError,
  type REST,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Message } from '../chat/message.js';
import type { Messenger, Obstacle, Sent } from '../chat/messenger.js';
import type { Permission, Place } from '../chat/request.js';
import { cleanName } from '../text/user-text.js';
import { payloadOf } from './payload.js';
import { fetchLacking } from './permissions.js';
import { describeFailure, isRefusal, retry } from './rest.js';

// Longer waits are the outbox's business.
const PAUSES = [0, 300];
const THREAD_NAME_LENGTH = 100;

const OBSTACLES: Readonly<Record<string, Obstacle>> = {
  [Code.CannotSendMessagesToThisUser]: { kind: 'dms-closed' },
  [Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds]: { kind: 'dms-closed' },
  [Code.UnknownUser]: { kind: 'dms-closed' },
  [Code.InvalidRecipients]: { kind: 'dms-closed' },
  [Code.UnknownMessage]: { kind: 'message-gone' },
  [Code.UnknownChannel]: { kind: 'channel-gone' },
  [Code.UnknownGuild]: { kind: 'no-access' },
  [Code.ThreadLocked]: { kind: 'thread-locked' },
  [Code.InvalidActionOnArchivedThread]: { kind: 'thread-locked' },
};

const POSTING: readonly Permission[] = ['send', 'attach', 'send-in-threads'];

/** Where a request goes in a server, and the permissions that it may need there. */
interface Target {
  readonly place: Place;
  readonly needs: readonly Permission[];
}

/** Sends by REST alone, so that any process can deliver for any shard. */
export class DiscordMessenger implements Messenger {
  constructor(
    private readonly rest: REST,
    private readonly botId: string,
    private readonly log: Logger,
  ) {}

  post(place: Place, message: Message, nonce: string): Promise<Sent> {
    const request = () => this.#reopening(place, () => this.#create(place.channelId, message, nonce));
    return this.#send(request, { place, needs: POSTING });
  }

  edit(place: Place, messageId: string, message: Message): Promise<Sent> {
    const patch = () => this.#patch(place.channelId, messageId, message);
    return this.#send(() => this.#reopening(place, patch), { place, needs: POSTING });
  }

  openDirect(userId: string): Promise<Sent> {
    const body = { recipient_id: userId };
    return this.#send(() => retry(PAUSES, () => this.rest.post(Routes.userChannels(), { body })));
  }

  postDirect(directId: string, message: Message, nonce: string): Promise<Sent> {
    return this.#send(() => this.#create(directId, message, nonce));
  }

  editDirect(directId: string, messageId: string, message: Message): Promise<Sent> {
    return this.#send(() => this.#patch(directId, messageId, message));
  }

  /** Tried once: a thread has no nonce, so a second try could open a second thread. */
  openThread(place: Place, name: string): Promise<Sent> {
    const body = {
      name: cleanName(name, THREAD_NAME_LENGTH),
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    const request = () => this.rest.post(Routes.threads(place.channelId), { body });
    return this.#send(request, { place, needs: ['create-threads'] });
  }

  #create(channelId: string, message: Message, nonce: string): Promise<unknown> {
    return retry(PAUSES, () => this.rest.post(Routes.channelMessages(channelId), payloadOf(message, nonce)));
  }

  #patch(channelId: string, messageId: string, message: Message): Promise<unknown> {
    return retry(PAUSES, () =>
      this.rest.patch(Routes.channelMessage(channelId, messageId), payloadOf(message)),
    );
  }

  /** A slow game's thread is archived between turns. Whoever may write in it may reopen it, unless it is locked. */
  async #reopening(place: Place, request: () => Promise<unknown>): Promise<unknown> {
    try {
      return await request();
    } catch (archived) {
      if (!isRefusal(archived, Code.InvalidActionOnArchivedThread)) throw archived;
      const reopen = () => this.rest.patch(Routes.channel(place.channelId), { body: { archived: false } });
      await retry(PAUSES, reopen).catch((error) => {
        throw isRefusal(error) ? archived : error;
      });
      return request();
    }
  }

  async #send(request: () => Promise<unknown>, target?: Target): Promise<Sent> {
    try {
      const { id } = (await request()) as { id?: string };
      if (id === undefined) throw new Error('the answer is not from Discord');
      return { ok: true, id };
    } catch (error) {
      // A wrong token, or a proxy's refusal without a code of Discord's, says nothing about this table.
      if (!isRefusal(error) || error.status === 401 || typeof error.code !== 'number') {
        throw new Error(`Discord did not take a message: ${describeFailure(error)}`);
      }
      if (error.code === Code.OpeningDirectMessagesTooFast)
        throw new Error('Discord wants DMs opened more slowly');
      return { ok: false, obstacle: await this.#obstacleOf(error, target) };
    }
  }

  async #obstacleOf(error: DiscordAPIError, target?: Target): Promise<Obstacle> {
    const known = OBSTACLES[error.code];
    if (known) return known;
    if (!isRefusal(error, Code.MissingAccess, Code.MissingPermissions)) {
      this.log.error({ failure: describeFailure(error) }, 'Discord refused a message');
      return { kind: 'rejected' };
    }
    if (!target) return { kind: 'dms-closed' };
    const found = await fetchLacking(this.rest, target.place, this.botId).catch((): Permission[] => []);
    const lacking = found.filter((permission) => target.needs.includes(permission));
    if (lacking.length > 0) return { kind: 'no-permission', lacking };
    // The reason is hidden from us, or has just gone: name every permission that it could be.
    return error.code === Code.MissingAccess
      ? { kind: 'no-access' }
      : { kind: 'no-permission', lacking: target.needs };
  }
}
