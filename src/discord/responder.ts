import {
  type APIInteraction,
  type APIInteractionResponse,
  RESTJSONErrorCodes as Code,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  type REST,
  Routes,
} from 'discord.js';
import type { Logger } from 'pino';
import { LIMITS, type Message } from '../chat/message.js';
import type { RequestHandler } from '../chat/request.js';
import { clip } from '../text/user-text.js';
import type { NameLookup } from './name-cache.js';
import { payloadOf } from './payload.js';
import { commandOf, focusOf, type Interaction, inputOf, requestOf, type Typed } from './request.js';
import { type Access, createRest, describeFailure, isRefusal, retry } from './rest.js';

// Five tries fit in Discord's three seconds. The later ones learn whether one of those got through.
const ACKNOWLEDGE_PAUSES = [0, 200, 500, 1000, 2000, 5000];
const REPLY_PAUSES = [0, 500, 1000, 2000, 5000, 10_000, 30_000];

export type Outcome = 'answered' | 'suggested' | 'unacknowledged' | 'unanswered';

interface Parts {
  readonly access: Access;
  readonly applicationId: string;
  readonly requestHandler: RequestHandler;
  readonly log: Logger;
  /** For metrics. */
  readonly count?: (outcome: Outcome) => void;
}

/** Answers interactions: acknowledges at once, asks the desk, and puts its reply in the acknowledgement's place. */
export class Responder {
  readonly #rest: REST;
  readonly #inHand = new Set<Promise<void>>();

  constructor(private readonly parts: Parts) {
    // Answers to interactions are outside the global rate limit, and must not queue behind deliveries.
    this.#rest = createRest(parts.access, { globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  }

  receive(interaction: APIInteraction, names: NameLookup): void {
    if (interaction.type === InteractionType.Ping || interaction.type === InteractionType.ModalSubmit) return;
    const { log, count } = this.parts;
    // Every command that we register is a slash command.
    const work = this.#handle(interaction as Interaction, names)
      .catch((error): Outcome => {
        log.warn(
          { interaction: interaction.id, failure: describeFailure(error) },
          'Could not answer a player',
        );
        return 'unanswered';
      })
      .then((outcome) => {
        this.#inHand.delete(work);
        count?.(outcome);
      });
    this.#inHand.add(work);
  }

  /** Resolves once every interaction received so far has been dealt with. */
  async finish(): Promise<void> {
    await Promise.all(this.#inHand);
  }

  async #handle(interaction: Interaction, names: NameLookup): Promise<Outcome> {
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      await this.#suggest(interaction, names);
      return 'suggested';
    }
    try {
      await this.#acknowledge(interaction);
    } catch (error) {
      // Discord has told the player that it failed, so it must not be played.
      const details = { interaction: interaction.id, failure: describeFailure(error) };
      this.parts.log.warn(details, 'Could not acknowledge an interaction, so it was not played');
      return 'unacknowledged';
    }
    const reply = await this.parts.requestHandler.answer(requestOf(interaction, inputOf(interaction), names));
    await this.#reply(interaction, reply);
    return 'answered';
  }

  async #suggest(interaction: Typed, names: NameLookup): Promise<void> {
    const request = requestOf(interaction, commandOf(interaction), names);
    const choices = await this.parts.requestHandler.suggest(request, focusOf(interaction));
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    await retry([0], () => this.#respond(interaction, { type, data: { choices } }));
  }

  async #acknowledge(interaction: Interaction): Promise<void> {
    const onPrivateMessage = ((interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
    // Privacy is decided by the first response, and cannot be changed afterwards.
    const response: APIInteractionResponse = onPrivateMessage
      ? { type: InteractionResponseType.DeferredMessageUpdate }
      : {
          type: InteractionResponseType.DeferredChannelMessageWithSource,
          data: { flags: MessageFlags.Ephemeral },
        };
    let tries = 0;
    try {
      await retry(ACKNOWLEDGE_PAUSES, () => {
        tries++;
        return this.#respond(interaction, response);
      });
    } catch (error) {
      if (tries === 1 || !isRefusal(error, Code.UnknownInteraction)) throw error;
      // An earlier try may have got through with its answer lost. If so, there is a message to edit.
      await retry(REPLY_PAUSES, () => this.#rest.get(this.#original(interaction), { auth: false }));
    }
  }

  async #respond({ id, token }: Interaction, body: APIInteractionResponse): Promise<void> {
    try {
      await this.#rest.post(Routes.interactionCallback(id, token), { body, auth: false });
    } catch (error) {
      // A retry, or an interaction that came twice. Tables play each interaction's id once.
      if (!isRefusal(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }

  async #reply(interaction: Interaction, reply: Message): Promise<void> {
    const edit = (message: Message) =>
      retry(REPLY_PAUSES, () =>
        this.#rest.patch(this.#original(interaction), { ...payloadOf(message), auth: false }),
      );
    try {
      await edit(reply);
    } catch (error) {
      if (!isRefusal(error) || error.status === 401 || error.status === 404) throw error;
      const details = { interaction: interaction.id, failure: describeFailure(error) };
      this.parts.log.error(details, 'Discord refused a reply, so only its text is sent');
      await edit({ text: clip(reply.text, LIMITS.text) });
    }
  }

  #original({ token }: Interaction) {
    return Routes.webhookMessage(this.parts.applicationId, token);
  }
}
