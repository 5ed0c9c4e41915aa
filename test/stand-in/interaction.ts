import { randomBytes } from 'node:crypto';
import { ApiError, assertValid } from './api-error.js';
import { checkOwnEmoji } from './emoji.js';
import { Form } from './form.js';
import { checkChoices, checkCommandMentions, FIRST_RESPONSE_TIMEOUT, TOKEN_LIFETIME } from './limits.js';
import { EPHEMERAL, Message, type Upload } from './message.js';
import type { Choice, FormBody, InteractionData, InteractionResponse, MessageBody } from './payloads.js';
import { bitsOf, type Channel, snowflake } from './places.js';
import type { DiscordState } from './state.js';
import type { User } from './user.js';

export const TYPE = { command: 2, control: 3, autocomplete: 4, submit: 5 } as const;
const RESPONSE = { message: 4, deferred: 5, deferredUpdate: 6, update: 7, choices: 8, form: 9 };
const ALLOWED_RESPONSES = { 2: [4, 5, 9], 3: [4, 5, 6, 7, 9], 4: [8], 5: [4, 5, 6, 7] };

/** Autocomplete is answered with choices, and everything else with a message or a form. */
export type Outcome = Message | Choice[] | Form;

/** One user action, from the gateway event to the bot's reply. */
export class Interaction<T extends Outcome = Message> {
  readonly id = snowflake();
  readonly token = `interaction-${randomBytes(24).toString('base64url')}`;
  readonly createdAt: number;
  /** Milliseconds until the first response, once there is one. */
  acknowledgedAfter: number | undefined;
  /** The reply, or null if the bot did not respond in three seconds. Pending while the bot is "thinking". */
  readonly outcome: Promise<T | null>;
  #settle: (outcome: Outcome | null) => void = () => {};
  #missed = false;
  #original: Message | undefined;

  constructor(
    private readonly state: DiscordState,
    readonly user: User,
    readonly channel: Channel,
    readonly type: (typeof TYPE)[keyof typeof TYPE],
    private readonly data: InteractionData,
    private readonly source?: Message,
  ) {
    this.createdAt = state.now();
    this.outcome = new Promise((resolve) => {
      // `respond` refuses a response of the wrong kind.
      this.#settle = (outcome) => resolve(outcome as T | null);
    });
    state.interactions.set(this.token, this);
    setTimeout(() => {
      this.#missed = this.acknowledgedAfter === undefined;
      if (this.#missed) this.#settle(null);
    }, FIRST_RESPONSE_TIMEOUT).unref();
    this.deliver();
  }

  /** Sends the event to the bot. Call it again to simulate a duplicate. */
  deliver() {
    const { id, token, type, data, user, channel, source, state } = this;
    const { server } = channel;
    const permissions = bitsOf([
      'ViewChannel',
      'SendMessages',
      ...(user.isModerator ? ['ManageMessages' as const] : []),
      ...(user.managesServer ? ['ManageGuild' as const] : []),
    ]);
    const whereAndWho = server
      ? {
          guild_id: server.id,
          guild_locale: 'en-US',
          context: 0,
          member: {
            user,
            nick: user.nick,
            roles: user.isStaff ? [server.staffRoleId] : [],
            permissions: `${permissions}`,
          },
        }
      : { context: 1, user };
    state.dispatch(server ?? null, 'INTERACTION_CREATE', {
      ...{ id, token, type, data, version: 1, application_id: state.applicationId, locale: user.locale },
      ...{
        channel,
        channel_id: channel.id,
        app_permissions: `${server ? channel.interactionPermissions : bitsOf(['AttachFiles'])}`,
      },
      ...whereAndWho,
      entitlements: [],
      authorizing_integration_owners: {},
      message: source,
    });
  }

  respond({ type, data = {} }: InteractionResponse, uploads: Upload[]) {
    if (this.acknowledgedAfter !== undefined) throw new ApiError('acknowledged');
    const age = this.state.now() - this.createdAt;
    if (this.#missed || age > FIRST_RESPONSE_TIMEOUT) throw new ApiError('unknownInteraction');
    assertValid(
      ALLOWED_RESPONSES[this.type].includes(type),
      `response ${type} does not fit an interaction of type ${this.type}`,
    );

    if (type === RESPONSE.choices) {
      assertValid(data.choices, 'choices are missing');
      const options =
        'options' in this.data ? (this.data.options ?? []).flatMap((subcommand) => subcommand.options) : [];
      checkChoices(data.choices, options.find(({ focused }) => focused)?.type);
      this.state.emit('suggested', this, data.choices);
      this.#settle(data.choices);
    } else if (type === RESPONSE.form) {
      this.#settle(new Form(this.state, data as unknown as FormBody, this.user, this.channel, this.source));
    } else {
      const isNew = type === RESPONSE.message || type === RESPONSE.deferred;
      const message = isNew ? this.#newMessage(data.flags) : this.source;
      assertValid(message, 'there is no message to update');
      if (type === RESPONSE.message || type === RESPONSE.update) this.#fill(message, data, uploads, isNew);
      if (type === RESPONSE.deferred) this.state.show(Object.assign(message, { loading: true }));
      this.#original = message;
    }
    this.acknowledgedAfter = age;
  }

  get original(): Message {
    if (!this.#original) throw new ApiError('unknownWebhook');
    if (this.state.now() - this.createdAt > TOKEN_LIFETIME) throw new ApiError('expiredToken');
    if (this.#original.deleted) throw new ApiError('unknownMessage');
    return this.#original;
  }

  editOriginal(body: MessageBody, uploads: Upload[]) {
    return this.#fill(this.original, body, uploads, false);
  }

  /** The first follow-up replaces a deferred reply and keeps that reply's privacy, whatever its own flags. */
  followUp(body: MessageBody, uploads: Upload[]) {
    return this.#fill(
      this.original.loading ? this.original : this.#newMessage(body.flags),
      body,
      uploads,
      true,
    );
  }

  #newMessage(flags = 0): Message {
    return new Message(this.channel, this.state.now(), flags & EPHEMERAL ? this.user : undefined, this.id);
  }

  #fill(message: Message, body: MessageBody, uploads: Upload[], pings: boolean) {
    this.state.checkUploads(this.channel, uploads);
    checkCommandMentions(body, this.state.commands);
    checkOwnEmoji(body, this.state);
    message.write(body, uploads);
    if (pings) message.ping(body.allowed_mentions);
    this.#settle(message);
    return this.state.show(message);
  }
}
