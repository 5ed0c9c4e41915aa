import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import {
  type APIInteraction,
  type APIInteractionResponse,
  RESTJSONErrorCodes as Code,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  Routes,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { type Form, isForm, type Reply } from '../chat/form.js';
import { message } from '../chat/message.js';
import type { Request, RequestHandler } from '../chat/request.js';
import { translator } from '../text/translate.js';
import { inviteLink } from './application.js';
import type { ApplicationEmoji } from './emoji.js';
import { keepingPicks, modalOf } from './form-payload.js';
import type { Mentions } from './mentions.js';
import type { NameLookup } from './name-cache.js';
import { isOnPrivateMessage, ReplyEditor, remember } from './reply-editor.js';
import {
  type CommandInteraction,
  commandOf,
  focusedOptionOf,
  type Interaction,
  inputOf,
  requestOf,
} from './request.js';
import { type Access, createRest, describeFailure, isApiError, retry } from './rest/rest.js';

// Five attempts fit in Discord's three seconds. Later ones only find out whether one of those arrived.
const ACKNOWLEDGE_RETRY_DELAYS = [0, 200, 500, 1000, 2000, 5000];
/** A form cannot be deferred. One that takes longer is given up, while there is still time to say so. */
const FORM_WAIT = 1500;
const FORM_RETRY_DELAYS = [0, 200, 500];

const formNotShown = ({ locale }: Request) => translator(locale)('form-not-shown');

export type Outcome = 'answered' | 'form_shown' | 'repeated' | 'suggested' | 'unacknowledged' | 'unanswered';

interface ResponderOptions {
  readonly access: Access;
  readonly applicationId: string;
  readonly requestHandler: RequestHandler;
  readonly mentions: Mentions;
  readonly emoji: ApplicationEmoji;
  readonly log: Logger;
  /** Discord's Add App button can give a server the commands without the bot. */
  readonly lacksBot?: (serverId: string) => boolean;
  /** For metrics. */
  readonly count?: (outcome: Outcome) => void;
}

/**
 * Acknowledges each interaction at once, calls the request handler, and then sends its reply as an edit. Only a form
 * is sent as the first response.
 */
export class Responder {
  readonly #rest: REST;
  readonly #replies: ReplyEditor;
  readonly #pending = new Set<Promise<void>>();
  /** The latest presses of controls that open forms. */
  readonly #formPresses = new Set<string>();

  constructor(private readonly options: ResponderOptions) {
    // Answers to interactions are outside the global rate limit, and must not queue behind deliveries.
    this.#rest = createRest(options.access, { globalRequestsPerSecond: Number.POSITIVE_INFINITY });
    this.#replies = new ReplyEditor(
      this.#rest,
      options.applicationId,
      options.mentions,
      options.emoji,
      options.log,
    );
  }

  receive(interaction: APIInteraction, names: NameLookup): void {
    if (interaction.type === InteractionType.Ping) return;
    const { log, count } = this.options;
    // We register no command for a message's menu.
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
    const request = this.#requestOf(interaction, inputOf(interaction), names);
    const { requestHandler } = this.options;
    this.#replies.notePress(interaction);
    // A second copy could get a reply where the first got a form, and that reply would have no message to go in.
    if (this.#formPresses.has(interaction.id)) return 'repeated';
    const opening = requestHandler.openForm(request);
    if (!opening) return this.#reply(interaction, request, () => requestHandler.answer(request));

    remember(this.#formPresses, interaction.id);
    const reply = await Promise.race([opening, sleep(FORM_WAIT, null, { ref: false })]);
    if (reply && isForm(reply)) return this.#showForm(interaction, request, reply, names);
    // A late reply is a new message, so that the button stays and can be pressed again.
    const pressed = reply ? interaction : ({ ...interaction, message: undefined } as Interaction);
    return this.#reply(pressed, request, () => opening);
  }

  async #showForm(
    interaction: Interaction,
    request: Request,
    form: Form,
    names: NameLookup,
  ): Promise<Outcome> {
    const respond = (response: APIInteractionResponse) =>
      retry(FORM_RETRY_DELAYS, () => this.#respond(interaction, response));
    const show = (version: Form) => respond({ type: InteractionResponseType.Modal, data: modalOf(version) });
    const isChannel = (id: string) => names.channelName(interaction.guild_id ?? '', id) !== undefined;
    const orKeeping = (isKept: (id: string) => boolean) => (error: unknown) => {
      if (!isApiError(error, Code.InvalidFormBodyOrContentType)) throw error;
      return show(keepingPicks(form, isKept));
    };
    try {
      // A picked user or channel may be gone, or a channel of a type that no field offers. The bot has no list of users.
      await show(form)
        .catch(orKeeping(isChannel))
        .catch(orKeeping(() => false));
      return 'form_shown';
    } catch (error) {
      const details = { interaction: interaction.id, failure: describeFailure(error) };
      this.options.log.warn(details, 'Could not show a form');
      // This is a first response too, so it changes nothing if the form has opened after all.
      const data = { content: formNotShown(request), flags: MessageFlags.Ephemeral };
      return respond({ type: InteractionResponseType.ChannelMessageWithSource, data }).then(
        () => 'answered',
        () => 'unacknowledged',
      );
    }
  }

  async #reply(interaction: Interaction, request: Request, answer: () => Promise<Reply>): Promise<Outcome> {
    try {
      await this.#acknowledge(interaction);
    } catch (error) {
      // Discord has shown the player an error, so the action must not happen.
      const details = { interaction: interaction.id, failure: describeFailure(error) };
      this.options.log.warn(details, 'Could not acknowledge an interaction, so it was not played');
      return 'unacknowledged';
    }
    const reply = await answer();
    await this.#replies.send(interaction, isForm(reply) ? message(formNotShown(request)) : reply);
    return 'answered';
  }

  async #suggest(interaction: CommandInteraction, names: NameLookup): Promise<void> {
    const request = this.#requestOf(interaction, commandOf(interaction), names);
    const choices = await this.options.requestHandler.suggest(request, focusedOptionOf(interaction));
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    await retry([0], () => this.#respond(interaction, { type, data: { choices } }));
  }

  #requestOf<Input>(interaction: Interaction, input: Input, names: NameLookup): Request<Input> {
    const { applicationId, lacksBot } = this.options;
    const request = requestOf(interaction, input, names);
    const needsInvite = request.place.serverId !== null && lacksBot?.(request.place.serverId);
    return needsInvite ? { ...request, inviteLink: inviteLink(applicationId) } : request;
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
      await this.#replies.checkExists(interaction);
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
}
