import type { REST } from '@discordjs/rest';
import { MessageFlags, Routes } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { withinLimits } from '../chat/limits.js';
import { flatten, inPlainOrder, type Message, message } from '../chat/message.js';
import type { ApplicationEmoji } from './emoji.js';
import { meaningOf } from './error-codes.js';
import type { Mentions } from './mentions.js';
import { payloadOf } from './payload.js';
import type { Interaction } from './request.js';
import { describeFailure, isApiError, retry } from './rest/rest.js';
import { sendWithTextFallback } from './text-fallback.js';

const RETRY_DELAYS = [0, 500, 1000, 2000, 5000, 10_000, 30_000];
const INTERACTIONS_REMEMBERED = 1000;

/** The interaction's token has expired, or its reply was deleted. */
function isGone(error: unknown): boolean {
  return isApiError(error) && (error.status === 401 || error.status === 404);
}

/** Such a press, or a form that it opened, is answered by editing its message. */
export function isOnPrivateMessage({ message }: Interaction): boolean {
  return ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

/** The id of the interaction that made the message which this one's reply edits. */
function originOf(interaction: Interaction): string {
  return (isOnPrivateMessage(interaction) && interaction.message?.interaction_metadata?.id) || interaction.id;
}

/** Adds an interaction's id, and keeps only the latest ones. */
export function remember(ids: Set<string>, id: string): void {
  ids.add(id);
  const [oldest] = ids;
  if (oldest && ids.size > INTERACTIONS_REMEMBERED) ids.delete(oldest);
}

/**
 * Writes replies into the messages that acknowledged them. A message cannot go back from Components V2, so no
 * plain edit may arrive after one of those.
 */
export class ReplyEditor {
  /** The latest interactions whose replies are Components V2. One that arrives twice is answered twice. */
  readonly #inOrder = new Set<string>();
  /** The latest interactions whose replies have been pressed on. Such a reply has arrived, and may since be replaced. */
  readonly #pressedOn = new Set<string>();
  /** The plain edit that is on its way to a message, by the message's origin. It never rejects. */
  readonly #plainEdits = new Map<string, Promise<unknown>>();

  constructor(
    private readonly rest: REST,
    private readonly applicationId: string,
    private readonly mentions: Mentions,
    private readonly emoji: ApplicationEmoji,
    private readonly log: Logger,
  ) {}

  notePress(interaction: Interaction): void {
    const origin = originOf(interaction);
    if (origin !== interaction.id) remember(this.#pressedOn, origin);
  }

  /** Rejects unless the interaction has been acknowledged. */
  async checkExists(interaction: Interaction): Promise<void> {
    await retry(RETRY_DELAYS, () => this.rest.get(this.#routeOf(interaction), { auth: false }));
  }

  async send(interaction: Interaction, reply: Message): Promise<void> {
    // Another press may be turning a private message into Components V2 now.
    if (reply.inOrder || isOnPrivateMessage(interaction)) remember(this.#inOrder, interaction.id);
    const edit = (content: Message) =>
      retry(
        RETRY_DELAYS,
        async () =>
          this.emoji.send(await this.mentions.addTo(content), (version) => this.#edit(interaction, version)),
        (error) => meaningOf(error) === 'later' && !isGone(error),
      );
    const detailsOf = (error: unknown) => ({ interaction: interaction.id, failure: describeFailure(error) });
    try {
      await sendWithTextFallback(reply, edit, (error) => {
        if (isGone(error)) throw error;
        this.log.warn(detailsOf(error), 'Sending a reply without its files');
      });
    } catch (error) {
      if (meaningOf(error) === 'later' || isGone(error)) throw error;
      this.log.error(detailsOf(error), 'Discord refused a reply, so only its text is sent');
      // An earlier process may have answered this interaction with Components V2.
      remember(this.#inOrder, interaction.id);
      await edit(withinLimits(message(flatten(reply).text)));
    }
  }

  async #edit(interaction: Interaction, content: Message): Promise<void> {
    const origin = originOf(interaction);
    while (this.#plainEdits.has(origin)) await this.#plainEdits.get(origin);
    if (this.#pressedOn.has(interaction.id)) return;
    const isPlain = !this.#inOrder.has(interaction.id);
    const payload = payloadOf(isPlain ? content : inPlainOrder(content));
    const editing = this.rest.patch(this.#routeOf(interaction), { ...payload, auth: false });
    const done = () => this.#plainEdits.delete(origin);
    if (isPlain) this.#plainEdits.set(origin, editing.then(done, done));
    await editing;
  }

  #routeOf({ token }: Interaction) {
    return Routes.webhookMessage(this.applicationId, token);
  }
}
