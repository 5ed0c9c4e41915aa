import {
  ChannelType,
  RESTJSONErrorCodes as Code,
  type DiscordAPIError,
  type REST,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Logger } from 'pino';
import { LIMITS } from '../chat/limits.js';
import type { Message } from '../chat/message.js';
import type { Messenger, Obstacle, Sent } from '../chat/messenger.js';
import type { Permission, Place } from '../chat/request.js';
import { cleanName } from '../text/user-text.js';
import { payloadOf } from './payload.js';
import { fetchMissingPermissions } from './permissions.js';
import { describeFailure, isApiError, retry } from './rest.js';

// Only quick retries: the outbox does the slow ones.
const RETRY_DELAYS = [0, 300];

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

const POST_PERMISSIONS: readonly Permission[] = ['send', 'attach', 'send-in-threads'];

/** The server channel of a request, and the permissions that the request may need there. */
interface Target {
  readonly place: Place;
  readonly needs: readonly Permission[];
}

/** Uses only REST, so that any process can deliver for any shard. */
export class DiscordMessenger implements Messenger {
  constructor(
    private readonly rest: REST,
    private readonly botId: string,
    private readonly log: Logger,
  ) {}

  post(place: Place, message: Message, nonce: string): Promise<Sent> {
    const request = () =>
      this.#unarchivingIfNeeded(place, () => this.#create(place.channelId, message, nonce));
    return this.#send(request, { place, needs: POST_PERMISSIONS });
  }

  edit(place: Place, messageId: string, message: Message): Promise<Sent> {
    const patch = () => this.#patch(place.channelId, messageId, message);
    return this.#send(() => this.#unarchivingIfNeeded(place, patch), { place, needs: POST_PERMISSIONS });
  }

  openDirect(userId: string): Promise<Sent> {
    const body = { recipient_id: userId };
    return this.#send(() => retry(RETRY_DELAYS, () => this.rest.post(Routes.userChannels(), { body })));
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
      name: cleanName(name, LIMITS.threadName),
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    const request = () => this.rest.post(Routes.threads(place.channelId), { body });
    return this.#send(request, { place, needs: ['create-threads'] });
  }

  #create(channelId: string, message: Message, nonce: string): Promise<unknown> {
    return retry(RETRY_DELAYS, () =>
      this.rest.post(Routes.channelMessages(channelId), payloadOf(message, nonce)),
    );
  }

  #patch(channelId: string, messageId: string, message: Message): Promise<unknown> {
    return retry(RETRY_DELAYS, () =>
      this.rest.patch(Routes.channelMessage(channelId, messageId), payloadOf(message)),
    );
  }

  /** Discord archives a slow game's thread between turns. The bot may unarchive it, unless it is locked. */
  async #unarchivingIfNeeded(place: Place, request: () => Promise<unknown>): Promise<unknown> {
    try {
      return await request();
    } catch (archived) {
      if (!isApiError(archived, Code.InvalidActionOnArchivedThread)) throw archived;
      const unarchive = () => this.rest.patch(Routes.channel(place.channelId), { body: { archived: false } });
      await retry(RETRY_DELAYS, unarchive).catch((error) => {
        throw isApiError(error) ? archived : error;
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
      // A wrong token or a proxy's error is not a problem of this channel, so it is thrown and retried later.
      if (!isApiError(error) || error.status === 401 || typeof error.code !== 'number') {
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
    if (!isApiError(error, Code.MissingAccess, Code.MissingPermissions)) {
      this.log.error({ failure: describeFailure(error) }, 'Discord refused a message');
      return { kind: 'rejected' };
    }
    if (!target) return { kind: 'dms-closed' };
    const missing = await fetchMissingPermissions(this.rest, target.place, this.botId).catch(
      (): Permission[] => [],
    );
    const lacking = missing.filter((permission) => target.needs.includes(permission));
    if (lacking.length > 0) return { kind: 'no-permission', lacking };
    // The permissions could not be read, or have just changed. Report all that the request may need.
    return error.code === Code.MissingAccess
      ? { kind: 'no-access' }
      : { kind: 'no-permission', lacking: target.needs };
  }
}
