import { readFileSync } from 'node:fs';
import type { REST } from '@discordjs/rest';
import {
  type APIApplicationEmoji,
  type RESTGetAPIApplicationEmojisResult,
  Routes,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { digestOf, emojiPath, type OwnEmoji } from '../chat/emoji-files.js';
import type { Message } from '../chat/message.js';
import { type EmojiTags, emojiTag, withOwnEmoji } from '../chat/own-emoji.js';
import { meaningOf } from './error-codes.js';
import { describeFailure } from './rest/rest.js';

/** While some emoji are missing, the pause between two checks doubles from the first to the longest. */
const FIRST_PAUSE = 5000;
const LONGEST_PAUSE = 3_600_000;

/** The name ends in a digest of the picture, so a new drawing is a new emoji. */
export function uploadedName(emoji: OwnEmoji): string {
  return `${emoji.name}_${digestOf(emoji)}`;
}

/** The ids of all the application's emoji, by name. */
export async function readEmojiIds(rest: REST, applicationId: string): Promise<Map<string, string>> {
  const listed = await rest.get(Routes.applicationEmojis(applicationId));
  return new Map((listed as RESTGetAPIApplicationEmojisResult).items.map(({ name, id }) => [name, id]));
}

/**
 * Keeps the bot's own emoji uploaded, and puts them in messages. No message waits for that. It deletes none, because
 * old messages show the old drawings.
 */
export class ApplicationEmoji {
  /** By game. A game is here only while Discord has all its emoji, so that no message has both kinds. */
  readonly #tags = new Map<string, EmojiTags>();
  #checkSoon = () => {};

  constructor(
    private readonly rest: REST,
    private readonly applicationId: string,
    private readonly wanted: readonly OwnEmoji[],
    private readonly log: Logger,
  ) {}

  /** Checks Discord's list now, and again from time to time. Of a cluster's processes, only one may upload. */
  keepUpToDate({ uploads }: { uploads: boolean }, stop: AbortSignal): void {
    let timer: NodeJS.Timeout | undefined;
    let pause = FIRST_PAUSE;
    const checkAfter = (delay: number) => {
      clearTimeout(timer);
      timer = setTimeout(check, delay).unref();
    };
    const check = async () => {
      if (stop.aborted) return;
      await this.#check(uploads, stop).catch((error) =>
        this.log.warn({ failure: describeFailure(error) }, 'Could not list the emoji'),
      );
      const hasAll = this.wanted.every(({ game }) => this.#tags.has(game));
      checkAfter(hasAll ? LONGEST_PAUSE : pause);
      pause = hasAll ? FIRST_PAUSE : Math.min(2 * pause, LONGEST_PAUSE);
    };
    this.#checkSoon = () => checkAfter(FIRST_PAUSE);
    if (this.wanted.length > 0) void check();
  }

  /** Sends a message with its game's own emoji. If Discord refuses that, sends it with the standard ones. */
  async send<T>(message: Message, request: (version: Message) => Promise<T>): Promise<T> {
    const { game = '' } = message;
    const own = withOwnEmoji(message, this.#tags.get(game));
    try {
      return await request(own);
    } catch (error) {
      if (own === message || meaningOf(error) !== 'our-bug') throw error;
      const answer = await request(message);
      // The emoji were the only difference, so one of them may have been deleted.
      if (this.#tags.delete(game)) {
        this.log.warn(
          { game, failure: describeFailure(error) },
          'Discord refused an emoji, so the standard ones serve',
        );
        this.#checkSoon();
      }
      return answer;
    }
  }

  async #check(uploads: boolean, stop: AbortSignal): Promise<void> {
    const ids = await readEmojiIds(this.rest, this.applicationId);
    for (const game of new Set(this.wanted.map((emoji) => emoji.game))) {
      const set = this.wanted
        .filter((emoji) => emoji.game === game)
        .map((emoji) => ({ ...emoji, uploaded: uploadedName(emoji) }));
      const missing = set.filter(({ uploaded }) => !ids.has(uploaded));
      if (missing.length > 0) this.#tags.delete(game);
      if (missing.length > 0 && uploads) await this.#upload(missing, ids, stop);
      const tags = set.flatMap(({ symbol, uploaded }) => {
        const id = ids.get(uploaded);
        return id ? [[symbol, emojiTag(uploaded, id)] as const] : [];
      });
      if (tags.length === set.length) this.#tags.set(game, new Map(tags));
    }
  }

  /** Adds each new id to `ids`. A failed upload is not repeated here, because it may have arrived: the next list tells. */
  async #upload(missing: readonly OwnEmoji[], ids: Map<string, string>, stop: AbortSignal): Promise<void> {
    try {
      for (const emoji of missing) {
        if (stop.aborted) return;
        const image = `data:image/png;base64,${readFileSync(emojiPath(emoji.name), 'base64')}`;
        const body = { name: uploadedName(emoji), image };
        const made = await this.rest.post(Routes.applicationEmojis(this.applicationId), { body });
        ids.set(body.name, (made as APIApplicationEmoji).id);
      }
      this.log.info({ count: missing.length }, 'Uploaded emoji');
    } catch (error) {
      this.log.warn(
        { failure: describeFailure(error) },
        'Could not upload an emoji, so the standard ones serve',
      );
    }
  }
}
