import type { REST } from '@discordjs/rest';
import {
  type APIThreadChannel,
  RESTJSONErrorCodes as Code,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { LIMITS } from '../chat/limits.js';
import type { Message } from '../chat/message.js';
import type {
  Audience,
  DeferrableEdit,
  Messenger,
  Obstacle,
  SeenChannels,
  Sent,
  ThreadKeeper,
} from '../chat/messenger.js';
import { asPosted } from '../chat/own-emoji.js';
import type { Permission, Place, ServerPlace } from '../chat/request.js';
import { cleanName } from '../text/user-text.js';
import { threadTypeUnder } from './channel-types.js';
import { DmSuspension } from './dm-suspension.js';
import type { ApplicationEmoji } from './emoji.js';
import { meaningOf } from './error-codes.js';
import type { Mentions } from './mentions.js';
import { payloadOf } from './payload.js';
import { fetchMissingPermissions } from './permissions.js';
import { read, readChannel } from './reading.js';
import { deleteMessage, setArchived } from './removal.js';
import type { RequestBudget } from './rest/request-budget.js';
import { describeFailure, isApiError, retry } from './rest/rest.js';
import { sendWithTextFallback } from './text-fallback.js';
import { ChannelVisibility } from './visibility.js';

// Only quick retries: the outbox does the slow ones.
const RETRY_DELAYS = [0, 300];

/** Stands for the id of a message that was posted and then deleted. Discord does not give the real one. */
const DELETED_MESSAGE_ID = 'deleted';

/** Any player can make the bot ask whether a channel is deleted, and each refusal counts towards a ban. */
const HIDDEN_CHANNEL_PAUSE = 300_000;
const CHANNEL_PAUSE = 10_000;

const POST_PERMISSIONS: readonly Permission[] = ['send', 'attach', 'send-in-threads'];

/** The server channel of a request, and the permissions that the request may need there. */
interface Target {
  readonly place: Place;
  readonly needs: readonly Permission[];
}

interface SendOptions {
  /** Left out for a DM. */
  readonly target?: Target;
  /** Whether the request may be given up after an error code that we do not know. */
  readonly mayGiveUp?: boolean;
}

const refused = (obstacle: Obstacle): Sent => ({ ok: false, obstacle });

/** Handles a failure to list something. It throws if the request is to be tried again later. */
const nullIfRefused = (what: string) => (error: unknown) => {
  if (meaningOf(error) !== 'later') return null;
  throw new Error(`Discord did not list the ${what}: ${describeFailure(error)}`);
};

/** Uses only REST, so that any process can deliver for any shard. */
export class DiscordMessenger implements Messenger {
  readonly #dms: DmSuspension;
  readonly #visibility: ChannelVisibility;
  /** The channels that were lately found not to be deleted. */
  readonly #askedAbout = new Set<string>();

  constructor(
    private readonly rest: REST,
    private readonly botId: string,
    private readonly mentions: Mentions,
    private readonly emoji: ApplicationEmoji,
    private readonly log: Logger,
    private readonly budget: RequestBudget,
  ) {
    this.#visibility = new ChannelVisibility(rest, botId);
    this.#dms = new DmSuspension(log);
  }

  readonly threads: ThreadKeeper = {
    addMember: (place, userId) => {
      const add = () =>
        retry(RETRY_DELAYS, () => this.rest.put(Routes.threadMembers(place.channelId, userId)));
      return this.#attempt(place, ['send-in-threads', 'send'], () => this.#unarchivingIfNeeded(place, add));
    },
    reopen: (place) =>
      this.#attempt(place, ['send'], async () => {
        const { archived, locked } =
          ((await readChannel(this.rest, place.channelId)) as APIThreadChannel).thread_metadata ?? {};
        if (archived && !locked) await setArchived(this.rest, place.channelId, false);
      }),
    mayReopen: async (place) => !(await this.#missingIn(place)).includes('send'),
  };

  post(place: Place, message: Message, nonce: string): Promise<Sent> {
    const request = () =>
      this.#unarchivingIfNeeded(place, () =>
        this.#create(place.channelId, asPosted(message, place.serverId === null), nonce),
      );
    return this.#send(request, { target: { place, needs: POST_PERMISSIONS } });
  }

  async edit(place: Place, messageId: string, message: Message): Promise<Sent> {
    if (messageId === DELETED_MESSAGE_ID) return refused({ kind: 'message-gone' });
    const request = () =>
      this.#unarchivingIfNeeded(place, () => this.#patch(place.channelId, messageId, message));
    return this.#send(request, { target: { place, needs: POST_PERMISSIONS }, mayGiveUp: true });
  }

  remove(place: Place, messageId: string): Promise<Sent> {
    return this.#attempt(place, ['view'], async () => {
      if (messageId !== DELETED_MESSAGE_ID) await deleteMessage(this.rest, place.channelId, messageId);
    });
  }

  openDirect(userId: string): Promise<Sent> {
    const body = { recipient_id: userId };
    return this.#sendDirect(() => retry(RETRY_DELAYS, () => this.rest.post(Routes.userChannels(), { body })));
  }

  postDirect(directId: string, message: Message, nonce: string): Promise<Sent> {
    return this.#sendDirect(() => this.#create(directId, asPosted(message, true), nonce));
  }

  async editDirect(directId: string, messageId: string, message: Message): Promise<Sent> {
    if (messageId === DELETED_MESSAGE_ID) return refused({ kind: 'message-gone' });
    return this.#sendDirect(() => this.#patch(directId, messageId, message), { mayGiveUp: true });
  }

  async openThread(place: Place, name: string): Promise<Sent> {
    const options = { target: { place, needs: ['create-threads'] }, mayGiveUp: true } as const;
    try {
      const type = threadTypeUnder((await readChannel(this.rest, place.channelId)).type);
      if (type === null) return refused({ kind: 'wrong-channel-type' });
      const body = {
        name: cleanName(name, LIMITS.threadName),
        type,
        auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
      };
      // Tried once: a thread has no nonce, so a second try could open a second thread.
      return sentOf(await this.rest.post(Routes.threads(place.channelId), { body }));
    } catch (error) {
      // The name is the only part of this form that varies.
      if (isApiError(error, Code.InvalidFormBodyOrContentType)) return refused({ kind: 'words-refused' });
      return refused(await this.#obstacleOf(error, options));
    }
  }

  async findThread({ serverId, channelId }: ServerPlace, nameStart: string): Promise<string | null> {
    const listed = await read<{ threads: APIThreadChannel[] }>(
      this.rest,
      Routes.guildActiveThreads(serverId),
    ).catch(nullIfRefused('threads'));
    // Discord lists the newest first.
    const isWanted = ({ parent_id, owner_id, name }: APIThreadChannel) =>
      parent_id === channelId && owner_id === this.botId && name.startsWith(nameStart);
    return listed?.threads.find(isWanted)?.id ?? null;
  }

  delayFor(edit: DeferrableEdit): number {
    return this.budget.delayFor(edit);
  }

  channelsSeenBy(serverId: string, audience: Audience): Promise<SeenChannels | null> {
    return retry(RETRY_DELAYS, () => this.#visibility.seenBy(serverId, audience)).catch(
      nullIfRefused('channels'),
    );
  }

  async isHidden({ channelId }: Place): Promise<boolean> {
    return isApiError(await this.#failureToRead(channelId), Code.MissingAccess);
  }

  async isDeleted(_serverId: string, channelId: string): Promise<boolean> {
    if (this.#askedAbout.has(channelId)) return false;
    const error = await this.#failureToRead(channelId);
    if (isApiError(error, Code.UnknownChannel)) return true;
    this.#askedAbout.add(channelId);
    const pause = isApiError(error) ? HIDDEN_CHANNEL_PAUSE : CHANNEL_PAUSE;
    setTimeout(() => this.#askedAbout.delete(channelId), pause).unref();
    return false;
  }

  #failureToRead(channelId: string): Promise<unknown> {
    return readChannel(this.rest, channelId).then(
      () => null,
      (error) => error,
    );
  }

  async #create(channelId: string, message: Message, nonce: string): Promise<unknown> {
    this.budget.spend();
    try {
      // Every version has the same nonce, so that only one of them can be posted.
      return await this.#write(message, (version) =>
        this.rest.post(Routes.channelMessages(channelId), payloadOf(version, nonce)),
      );
    } catch (error) {
      // The nonce belongs to an earlier try, which arrived and has been deleted (discord-api-docs#6647).
      if (isApiError(error, Code.UnknownMessage)) return { id: DELETED_MESSAGE_ID };
      throw error;
    }
  }

  #patch(channelId: string, messageId: string, message: Message): Promise<unknown> {
    return this.#write(message, (version) =>
      this.rest.patch(Routes.channelMessage(channelId, messageId), payloadOf(version)),
    );
  }

  #write(message: Message, request: (version: Message) => Promise<unknown>): Promise<unknown> {
    return sendWithTextFallback(
      message,
      (version) =>
        retry(RETRY_DELAYS, async () => this.emoji.send(await this.mentions.addTo(version), request)),
      (error) => this.log.warn({ failure: describeFailure(error) }, 'Sending a message without its files'),
    );
  }

  /** Discord archives a slow game's thread between turns. The bot may unarchive it, unless it is locked. */
  async #unarchivingIfNeeded(place: Place, request: () => Promise<unknown>): Promise<unknown> {
    try {
      return await request();
    } catch (archived) {
      if (!isApiError(archived, Code.InvalidActionOnArchivedThread)) throw archived;
      await setArchived(this.rest, place.channelId, false).catch(async (error) => {
        const isLocked = meaningOf(error) !== 'later' && (await this.threads.mayReopen(place));
        throw isLocked ? archived : error;
      });
      return request();
    }
  }

  /** For a request that makes no message, and may be given up. It gives the channel's id. */
  #attempt(place: Place, needs: readonly Permission[], request: () => Promise<unknown>): Promise<Sent> {
    const send = () => request().then(() => ({ id: place.channelId }));
    return this.#send(send, { target: { place, needs }, mayGiveUp: true });
  }

  async #missingIn(place: Place): Promise<Permission[]> {
    return place.serverId === null
      ? []
      : fetchMissingPermissions(this.rest, place, this.botId).catch(() => []);
  }

  #sendDirect(request: () => Promise<unknown>, options: SendOptions = {}): Promise<Sent> {
    return this.#dms.unlessSuspended(() => this.#send(request, options));
  }

  async #send(request: () => Promise<unknown>, options: SendOptions): Promise<Sent> {
    try {
      return sentOf(await request());
    } catch (error) {
      return refused(await this.#obstacleOf(error, options));
    }
  }

  /** Throws if the request is to be tried again later. */
  async #obstacleOf(error: unknown, { target, mayGiveUp }: SendOptions): Promise<Obstacle> {
    const meaning = meaningOf(error);
    // A turn's clock starts only after its message is sent or given up, so a retry costs no player any time.
    if (meaning === 'later' || (meaning === 'unlisted' && !mayGiveUp))
      throw new Error(`Discord did not take a message: ${describeFailure(error)}`);
    switch (meaning) {
      case 'files-refused':
      case 'our-bug':
      case 'unlisted':
        this.log.error({ failure: describeFailure(error) }, 'Discord refused a message');
        return { kind: 'rejected' };
      case 'no-access':
      case 'no-permission':
        return target ? this.#whatIsLacking(meaning, target) : { kind: 'dms-closed' };
      default:
        return { kind: meaning };
    }
  }

  async #whatIsLacking(kind: 'no-access' | 'no-permission', { place, needs }: Target): Promise<Obstacle> {
    const missing = await this.#missingIn(place);
    // In voice chat, nothing works without Connect.
    const lacking = missing.filter((permission) => permission === 'connect' || needs.includes(permission));
    if (lacking.length > 0) return { kind: 'no-permission', lacking };
    // The permissions could not be read, or have just changed. Report all that the request may need.
    return kind === 'no-access' ? { kind } : { kind, lacking: needs };
  }
}

function sentOf(answer: unknown): Sent {
  const { id } = answer as { id?: string };
  if (id === undefined) throw new Error('the answer is not from Discord');
  return { ok: true, id };
}
