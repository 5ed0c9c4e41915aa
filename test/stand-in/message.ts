import { readOwnEmoji } from '../../src/chat/emoji-files.js';
import { ApiError, assertValid } from './api-error.js';
import { checkComponentsV2, checkMessage, shownFiles } from './limits.js';
import type {
  AllowedMentions,
  Button,
  Component,
  Embed,
  Menu,
  MenuOption,
  MessageBody,
  Row,
} from './payloads.js';
import { type Channel, snowflake } from './places.js';
import type { User } from './user.js';

export const EPHEMERAL = 64;
const SUPPRESS_EMBEDS = 4;
const SUPPRESS_NOTIFICATIONS = 1 << 12;
const COMPONENTS_V2 = 1 << 15;

export interface Upload {
  /** The `n` of the form's `files[n]`. */
  readonly index: string;
  readonly name: string;
  readonly data: Buffer;
}

interface Attachment {
  readonly id: string;
  readonly name: string;
  readonly alt: string;
  readonly data: Buffer;
}

/** A button, a menu, or an option of a menu. */
type ControlPart = Partial<Omit<Button, 'type'> & Omit<Menu, 'type'> & MenuOption>;

const EMOJI_TAG = /<:(\w+):\d+>/g;
const SYMBOLS = new Map(readOwnEmoji().map(({ name, symbol }) => [name, symbol]));

/** A reader takes one of the bot's own emoji for the symbol that it shows. The name ends in a digest. */
const symbolOf = (name: string) => SYMBOLS.get(name.replace(/_[^_]+$/, '')) ?? `:${name}:`;

function asRead(control: Button | Menu): Button | Menu {
  if (control.type === 2) {
    const { emoji, label, ...rest } = control;
    return emoji?.id ? { ...rest, label: `${symbolOf(emoji.name)} ${label}` } : control;
  }
  const options = control.options.map((option) =>
    option.emoji?.id ? { ...option, emoji: { name: symbolOf(option.emoji.name) } } : option,
  );
  return { ...control, options };
}

export class Message {
  readonly id = snowflake();
  /** What a reader sees of it, whether it came as `content` or as components. */
  text = '';
  /** The text as it came, with the tags of the bot's own emoji. */
  sentText = '';
  components: Component[] = [];
  isV2 = false;
  files: Attachment[] = [];
  embeds: Embed[] = [];
  showsLinkPreviews = true;
  /** Who was pinged when it was posted: user ids, `&` with a role id, or `everyone`. */
  pinged: string[] = [];
  /** It arrived with no sound and no push notice. An edit cannot change that. */
  isSilent = false;
  /** As it was before any edit. */
  asPosted: Message = this;
  nonce: string | undefined;
  /** A deferred reply that has no content yet. */
  loading = false;
  deleted = false;

  constructor(
    readonly channel: Channel,
    readonly createdAt: number,
    /** The one user who sees it, if it is ephemeral. */
    readonly viewer?: User,
    /** The interaction that it answers, if it does. */
    private readonly interactionId?: string,
  ) {}

  get rows(): Row[] {
    return this.components.filter((part) => part.type === 1);
  }

  get controls() {
    return this.rows.flatMap(({ components }) => components.map(asRead));
  }

  get buttons() {
    return this.controls.filter((control) => control.type === 2);
  }

  get menus() {
    return this.controls.filter((control) => control.type === 3);
  }

  /** The ids of the users named in the text, pinged or not. */
  get mentioned(): string[] {
    return [...new Set([...this.text.matchAll(/<@!?(\d+)>/g)].flatMap(([, id]) => id ?? []))];
  }

  /** All text that a user could read from it, including control ids and file names. */
  get texts(): string[] {
    const parts = this.controls.flatMap((control): ControlPart[] =>
      control.type === 3 ? [control, ...control.options] : [control],
    );
    return [
      this.text,
      ...this.files.flatMap(({ name, alt }) => [name, alt]),
      ...parts.flatMap((part) => [
        [part.emoji?.name, part.label ?? part.placeholder, part.description].filter(Boolean).join(' '),
        part.custom_id ?? part.value ?? part.url,
      ]),
      ...this.embeds.map((embed) => JSON.stringify(embed)),
    ].flatMap((text) => text || []);
  }

  /** A copy that later edits do not change. */
  snapshot(): Message {
    return Object.assign(new Message(this.channel, this.createdAt, this.viewer), this);
  }

  /** Applies the body of a post or an edit. Fields that it leaves out are kept, including attachments. */
  write(body: MessageBody, uploads: Upload[]) {
    const isV2 = this.isV2 || ((body.flags ?? 0) & COMPONENTS_V2) !== 0;
    assertValid(
      !this.isV2 || body.flags === undefined || body.flags & COMPONENTS_V2,
      'Components V2 cannot be unset',
    );
    checkMessage(body, uploads, isV2);
    const listed = (id: string) => body.attachments?.find((each) => String(each.id) === id);
    for (const { id } of body.attachments ?? []) {
      const known = [...uploads.map(({ index }) => index), ...this.files.map((file) => file.id)];
      assertValid(known.includes(String(id)), `attachment ${id} is neither uploaded nor on the message`);
    }
    const next = {
      text: body.content === undefined ? this.#content : (body.content ?? '').trim(),
      components: body.components === undefined ? this.components : (body.components ?? []),
      embeds: body.embeds === undefined ? this.embeds : (body.embeds ?? []),
      files: [
        ...this.files.filter(({ id }) => body.attachments === undefined || listed(id)),
        ...uploads.map(({ index, name, data }) => ({
          id: snowflake(),
          name,
          data,
          alt: listed(index)?.description ?? '',
        })),
      ],
    };
    if (isV2) {
      assertValid(next.text === '' && next.embeds.length === 0, 'Components V2 has no content or embeds');
      checkComponentsV2(
        next.components,
        next.files.map(({ name }) => name),
      );
      next.text = next.components.flatMap((part) => (part.type === 10 ? part.content : [])).join('\n');
      const attached = next.files;
      next.files = shownFiles(next.components).flatMap(({ name, alt }) =>
        attached.filter((file) => file.name === name).map((file) => ({ ...file, alt })),
      );
    }
    if ([next.text, next.components, next.embeds, next.files].every(({ length }) => length === 0))
      throw new ApiError('empty');
    const isNew = this.asPosted === this;
    Object.assign(this, next, { isV2, loading: false, sentText: next.text });
    this.text = next.text.replace(EMOJI_TAG, (_, name: string) => symbolOf(name));
    if (body.flags !== undefined) this.showsLinkPreviews = (body.flags & SUPPRESS_EMBEDS) === 0;
    if (!isNew) return;
    this.isSilent = ((body.flags ?? 0) & SUPPRESS_NOTIFICATIONS) !== 0;
    this.asPosted = this.snapshot();
  }

  /** Only a new message pings, and without `allowed_mentions` it pings everyone it mentions. */
  ping(allowed: AllowedMentions = { parse: ['users', 'roles', 'everyone'] }) {
    const { parse = [], users = [] } = allowed;
    const roles = [...this.text.matchAll(/<@(&\d+)>/g)].flatMap(([, role]) => role ?? []);
    this.pinged = [
      ...this.mentioned.filter((id) => parse.includes('users') || users.includes(id)),
      ...(parse.includes('roles') ? roles : []),
      ...(parse.includes('everyone') && /@(everyone|here)/.test(this.text) ? ['everyone'] : []),
    ];
    this.asPosted.pinged = this.pinged;
  }

  get #content(): string {
    return this.isV2 ? '' : this.sentText;
  }

  toJSON() {
    return {
      id: this.id,
      type: 0,
      channel_id: this.channel.id,
      content: this.#content,
      components: this.components,
      embeds: this.embeds,
      attachments: this.files.map(({ id, name, alt }) => ({ id, filename: name, description: alt })),
      flags:
        (this.viewer ? EPHEMERAL : 0) |
        (this.isV2 ? COMPONENTS_V2 : 0) |
        (this.isSilent ? SUPPRESS_NOTIFICATIONS : 0) |
        (this.showsLinkPreviews ? 0 : SUPPRESS_EMBEDS),
      interaction_metadata: this.interactionId && { id: this.interactionId },
      timestamp: new Date(this.createdAt).toISOString(),
    };
  }
}
