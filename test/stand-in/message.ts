import { ApiError, assertValid } from './api-error.js';
import { checkMessage } from './limits.js';
import type { AllowedMentions, Button, Embed, Menu, MenuOption, MessageBody, Row } from './payloads.js';
import { type Channel, snowflake } from './places.js';
import type { User } from './user.js';

export const EPHEMERAL = 64;
const SUPPRESS_EMBEDS = 4;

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

export class Message {
  readonly id = snowflake();
  text = '';
  rows: Row[] = [];
  files: Attachment[] = [];
  embeds: Embed[] = [];
  showsLinkPreviews = true;
  /** Who was pinged when it was posted: user ids, `&` with a role id, or `everyone`. */
  pinged: string[] = [];
  nonce: string | undefined;
  /** A deferred reply that has no content yet. */
  loading = false;
  deleted = false;

  constructor(
    readonly channel: Channel,
    readonly createdAt: number,
    /** The one user who sees it, if it is ephemeral. */
    readonly viewer?: User,
  ) {}

  get controls() {
    return this.rows.flatMap(({ components }) => components);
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
    checkMessage(body, uploads);
    const listed = (id: string) => body.attachments?.find((each) => String(each.id) === id);
    for (const { id } of body.attachments ?? []) {
      const known = [...uploads.map(({ index }) => index), ...this.files.map((file) => file.id)];
      assertValid(known.includes(String(id)), `attachment ${id} is neither uploaded nor on the message`);
    }
    const next = {
      text: body.content === undefined ? this.text : (body.content ?? '').trim(),
      rows: body.components === undefined ? this.rows : (body.components ?? []),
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
    if ([next.text, next.rows, next.embeds, next.files].every(({ length }) => length === 0))
      throw new ApiError('empty');
    Object.assign(this, next, { loading: false });
    if (body.flags !== undefined) this.showsLinkPreviews = (body.flags & SUPPRESS_EMBEDS) === 0;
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
  }

  toJSON() {
    return {
      id: this.id,
      type: 0,
      channel_id: this.channel.id,
      content: this.text,
      components: this.rows,
      embeds: this.embeds,
      attachments: this.files.map(({ id, name, alt }) => ({ id, filename: name, description: alt })),
      flags: (this.viewer ? EPHEMERAL : 0) | (this.showsLinkPreviews ? 0 : SUPPRESS_EMBEDS),
      timestamp: new Date(this.createdAt).toISOString(),
    };
  }
}
