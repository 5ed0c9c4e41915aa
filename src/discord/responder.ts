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
import { withinLimits } from '../chat/limits.js';
import { flatten, inPlainOrder, type Message, message } from '../chat/message.js';
import type { RequestHandler } from '../chat/request.js';
import { meaningOf } from './error-codes.js';
import type { NameLookup } from './name-cache.js';
import { payloadOf } from './payload.js';
import {
  type CommandInteraction,
  commandOf,
  focusedOptionOf,
  type Interaction,
  inputOf,
  requestOf,
} from './request.js';
import { type Access, createRest, describeFailure, isApiError, retry } from './rest.js';
import { sendWithTextFallback } from './text-fallback.js';

// Five attempts fit in Discord's three seconds. Later ones only find out whether one of those arrived.
const ACKNOWLEDGE_RETRY_DELAYS = [0, 200, 500, 1000, 2000, 5000];
const REPLY_RETRY_DELAYS = [0, 500, 1000, 2000, 5000, 10_000, 30_000];

/** The interaction's token has expired, or its reply was deleted. */
function isGone(error: unknown): boolean {
  return isApiError(error) && (error.status === 401 || error.status === 404);
}

const INTERACTIONS_REMEMBERED = 1000;

/** Such a press is answered by editing its message. */
function isOnPrivateMessage({ message }: Interaction): boolean {
  return ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

function remember(ids: Set<string>, id: string): void {
  ids.add(id);
  const [oldest] = ids;
  if (oldest && ids.size > INTERACTIONS_REMEMBERED) ids.delete(oldest);
}

export type Outcome = 'answered' | 'suggested' | 'unacknowledged' | 'unanswered';

interface ResponderOptions {
  readonly access: Access;
  readonly applicationId: string;
  readonly requestHandler: RequestHandler;
  readonly log: Logger;
  /** For metrics. */
  readonly count?: (outcome: Outcome) => void;
}

/** Acknowledges each interaction at once, calls the request handler, and then sends its reply as an edit. */
export class Responder {
  /** The latest interactions whose replies are Components V2. One that arrives twice is answered twice. */
  readonly #inOrder = new Set<string>();
  /** The latest interactions whose replies have been pressed on. Such a reply has arrived, and may since be replaced. */
  readonly #pressedOn = new Set<string>();
  /** By interaction: the last reply that is on its way. */
  readonly #replying = new Map<string, Promise<void>>();
  readonly #rest: REST;
  readonly #pending = new Set<Promise<void>>();

  constructor(private readonly options: ResponderOptions) {
    // Answers to interactions are outside the global rate limit, and must not queue behind deliveries.
    this.#rest = createRest(options.access, { globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  }

  receive(interaction: APIInteraction, names: NameLookup): void {
    if (interaction.type === InteractionType.Ping || interaction.type === InteractionType.ModalSubmit) return;
    const { log, count } = this.options;
    // Every command that we register is a slash command.
    const task = this.#handle(interaction as Interaction, names)
      .catch((error): Outcome => {
        log.warn(
          { interaction: interaction.id, failure: describeFailure(error) },
          'Could not answer a player',
        );
        return 'unanswered';
      })
      .then((outcome) => {
        this.#pending.delete(task);
        count?.(outcome);
      });
    this.#pending.add(task);
  }

  /** Resolves once every interaction received so far is finished. */
  async finish(): Promise<void> {
    await Promise.all(this.#pending);
  }

  async #handle(interaction: Interaction, names: NameLookup): Promise<Outcome> {
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      await this.#suggest(interaction, names);
      return 'suggested';
    }
    const earlierId = isOnPrivateMessage(interaction) && interaction.message?.interaction_metadata?.id;
    if (earlierId) remember(this.#pressedOn, earlierId);
    try {
      await this.#acknowledge(interaction);
    } catch (error) {
      // Discord has shown the player an error, so the action must not happen.
      const details = { interaction: interaction.id, failure: describeFailure(error) };
      this.options.log.warn(details, 'Could not acknowledge an interaction, so it was not played');
      return 'unacknowledged';
    }
    const reply = await this.options.requestHandler.answer(
      requestOf(interaction, inputOf(interaction), names),
    );
    await this.#replyInTurn(interaction, reply);
    return 'answered';
  }

  /** A plain reply is refused if one in Components V2 overtakes it, so replies to one interaction go one at a time. */
  async #replyInTurn(interaction: Interaction, reply: Message): Promise<void> {
    const send = () => this.#reply(interaction, reply);
    const sending = this.#replying.get(interaction.id)?.then(send, send) ?? send();
    this.#replying.set(interaction.id, sending);
    await sending.finally(() => {
      if (this.#replying.get(interaction.id) === sending) this.#replying.delete(interaction.id);
    });
  }

  async #suggest(interaction: CommandInteraction, names: NameLookup): Promise<void> {
    const request = requestOf(interaction, commandOf(interaction), names);
    const choices = await this.options.requestHandler.suggest(request, focusedOptionOf(interaction));
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    await retry([0], () => this.#respond(interaction, { type, data: { choices } }));
  }

  async #acknowledge(interaction: Interaction): Promise<void> {
    // Privacy is decided by the first response, and cannot be changed afterwards.
    const response: APIInteractionResponse = isOnPrivateMessage(interaction)
      ? { type: InteractionResponseType.DeferredMessageUpdate }
      : {
          type: InteractionResponseType.DeferredChannelMessageWithSource,
          data: { flags: MessageFlags.Ephemeral },
        };
    let attempts = 0;
    try {
      await retry(ACKNOWLEDGE_RETRY_DELAYS, () => {
        attempts++;
        return this.#respond(interaction, response);
      });
    } catch (error) {
      if (attempts === 1 || !isApiError(error, Code.UnknownInteraction)) throw error;
      // An earlier attempt may have arrived although its response was lost. If so, this message exists.
      await retry(REPLY_RETRY_DELAYS, () =>
        this.#rest.get(this.#originalResponseRoute(interaction), { auth: false }),
      );
    }
  }

  async #respond({ id, token }: Interaction, body: APIInteractionResponse): Promise<void> {
    try {
      await this.#rest.post(Routes.interactionCallback(id, token), { body, auth: false });
    } catch (error) {
      // This is a retry or a duplicate. It is safe to go on: a table applies each interaction id only once.
      if (!isApiError(error, Code.InteractionHasAlreadyBeenAcknowledged)) throw error;
    }
  }

  async #reply(interaction: Interaction, reply: Message): Promise<void> {
    // A message cannot go back from Components V2, and another press may be turning this one into that now.
    if (reply.inOrder || isOnPrivateMessage(interaction)) remember(this.#inOrder, interaction.id);
    const layOut = (content: Message) =>
      this.#inOrder.has(interaction.id) ? inPlainOrder(content) : content;
    const edit = (content: Message) =>
      retry(
        REPLY_RETRY_DELAYS,
        async () => {
          if (this.#pressedOn.has(interaction.id)) return;
          await this.#rest.patch(this.#originalResponseRoute(interaction), {
            ...payloadOf(layOut(content)),
            auth: false,
          });
        },
        (error) => meaningOf(error) === 'later' && !isGone(error),
      );
    const { log } = this.options;
    const detailsOf = (error: unknown) => ({ interaction: interaction.id, failure: describeFailure(error) });
    try {
      await sendWithTextFallback(reply, edit, (error) => {
        if (isGone(error)) throw error;
        log.warn(detailsOf(error), 'Sending a reply without its files');
      });
    } catch (error) {
      if (meaningOf(error) === 'later' || isGone(error)) throw error;
      log.error(detailsOf(error), 'Discord refused a reply, so only its text is sent');
      // An earlier process may have answered this interaction with Components V2.
      remember(this.#inOrder, interaction.id);
      await edit(withinLimits(message(flatten(reply).text)));
    }
  }

  #originalResponseRoute({ token }: Interaction) {
    return Routes.webhookMessage(this.options.applicationId, token);
  }
}
