import { checkMessage } from './limits.js';
import { type Channel, snowflake } from './places.js';
import { demand, Refusal } from './refusal.js';
import type { User } from './user.js';

export const EPHEMERAL = 64;
const SUPPRESS_EMBEDS = 4;

export interface Upload {
  /** The `n` of the form's `files[n]`. */
  readonly index: string;
  readonly name: string;
  readonly data: Buffer;
}

export interface Attached {
  readonly id: string;
  readonly name: string;
  readonly alt: string;
  readonly data: Buffer;
}

export class Message {
  readonly id = snowflake();
  text = '';
  rows = [];
  files: Attached[] = [];
  embeds = [];
  /** Whether a link in the text would unfold. */
  unfurls = true;
  /** The ids of the users that it pinged when it was made, and `everyone` or `&role` if it pinged those. */
  pinged: string[] = [];
  nonce: string | undefined;
  /** A deferred reply that has yet to be filled in. */
  loading = false;
  deleted = false;

  constructor(
    readonly channel: Channel,
    readonly madeAt: number,
    /** The one user who sees it, if it is ephemeral. */
    readonly viewer?: User,
  ) {}

  get controls() {
    return this.rows.flatMap(({ components }) => components);
  }

  get buttons() {
    return this.controls.filter(({ type }) => type === 2);
  }

  get menus() {
    return this.controls.filter(({ type }) => type === 3);
  }

  /** The ids of the users named in the text, pinged or not. */
  get mentioned(): string[] {
    return [...new Set([...this.text.matchAll(/<@!?(\d+)>/g)].map(([, id]) => id))];
  }

  /** Every piece of text in it that a reader could get at, ids and file names included. */
  get words(): string[] {
    const parts = this.controls.flatMap((control) => [control, ...(control.options ?? [])]);
    return [
      this.text,
      ...this.files.flatMap(({ name, alt }) => [name, alt]),
      ...parts.flatMap((part) => [
        [part.emoji?.name, part.label ?? part.placeholder, part.description].filter(Boolean).join(' '),
        part.custom_id ?? part.value ?? part.url,
      ]),
      ...this.embeds.map((embed) => JSON.stringify(embed)),
    ].filter(Boolean);
  }

  /** As it stands now, whatever edits follow. */
  snapshot(): Message {
    return Object.assign(new Message(this.channel, this.madeAt, this.viewer), this);
  }

  /** Takes a new or an edited body. What the body leaves out stays as it was, attachments too. */
  write(body, uploads: Upload[]) {
    checkMessage(body, uploads);
    const listed = (id: string) => body.attachments?.find((each) => String(each.id) === id);
    for (const { id } of body.attachments ?? []) {
      const known = [...uploads.map(({ index }) => index), ...this.files.map((file) => file.id)];
      demand(known.includes(String(id)), `attachment ${id} is neither uploaded nor on the message`);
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
      throw new Refusal('empty');
    Object.assign(this, next, { loading: false });
    if (body.flags !== undefined) this.unfurls = (body.flags & SUPPRESS_EMBEDS) === 0;
  }

  /** Only a new message pings, and without `allowed_mentions` it pings all that it names. */
  ping(allowed = { parse: ['users', 'roles', 'everyone'] }) {
    const { parse = [], users = [] } = allowed;
    const roles = [...this.text.matchAll(/<@(&\d+)>/g)].map(([, role]) => role);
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
      flags: (this.viewer ? EPHEMERAL : 0) | (this.unfurls ? 0 : SUPPRESS_EMBEDS),
      timestamp: new Date(this.madeAt).toISOString(),
    };
  }
}
