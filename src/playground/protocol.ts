// The JSON that the page and the server exchange. This file holds only types, because both sides compile it.
import type { Field, Form } from '../chat/form.js';
import type { MenuOption, Row } from '../chat/message.js';
import type { MessageId } from '../result.js';

export type PageTextId = MessageId & `playground-${string}`;

export interface ShownFile {
  readonly name: string;
  /** Null if the file was deleted to save space. */
  readonly url: string | null;
  readonly alt: string;
  /** Null unless the file is a picture. */
  readonly size: { readonly width: number; readonly height: number } | null;
}

export type ShownBlock =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'files'; readonly files: readonly ShownFile[] }
  | { readonly kind: 'row'; readonly row: Row };

export interface ShownMessage {
  readonly id: string;
  /** Increases with every edit. */
  readonly revision: number;
  readonly time: number;
  /** The blocks are in the order in which they are shown. */
  readonly blocks: readonly ShownBlock[];
  readonly isPrivate: boolean;
  readonly pingsYou: boolean;
  /** The command that this message answers. */
  readonly command: string | null;
}

export interface ShownChannel {
  readonly id: string;
  readonly name: string;
  readonly messages: readonly ShownMessage[];
}

/** `call` is the id of the newest message that pings the seat in the open channel. */
interface ShownSeat {
  readonly name: string;
  readonly call: string | null;
}

export interface ShownMember {
  readonly id: string;
  readonly name: string;
  readonly isBot?: boolean | undefined;
}

/** `call` is the id of the channel's newest message that pings the viewer. */
interface ListedChannel {
  readonly id: string;
  readonly name: string;
  readonly server: number;
  readonly isThread: boolean;
  readonly call: string | null;
}

/** Everything that one seat sees. `channel` is the open channel, and `direct` is the DM channel. */
export interface Screen {
  readonly seats: readonly ShownSeat[];
  readonly members: readonly ShownMember[];
  readonly servers: readonly { readonly number: number; readonly name: string }[];
  readonly channels: readonly ListedChannel[];
  readonly channel: ShownChannel | null;
  readonly direct: ShownChannel;
}

/** Every field but a text lists what can be picked, and how many. */
export type ShownField =
  | Extract<Field, { kind: 'text' }>
  | (Exclude<Field, { kind: 'text' }> & { readonly options: readonly MenuOption[]; readonly max: number });

export interface ShownForm extends Form {
  readonly fields: readonly ShownField[];
}

export type FieldAnswer = Pick<Field, 'name' | 'kind' | 'values'>;

interface ShownGame {
  readonly title: string;
  readonly description: string;
  /** The command that opens a table. */
  readonly command: string;
  /** The labels of its presets. */
  readonly variants: readonly string[];
  /** The indexes of the presets that need no table. */
  readonly solo: readonly number[];
}

export interface PageSetup {
  readonly locale: string;
  /** The page's texts, by message id. */
  readonly words: Readonly<Record<string, string>>;
  /** The bot's own emoji, by name: the standard one that each stands for, and its picture. */
  readonly emoji: Readonly<Record<string, { readonly symbol: string; readonly url: string }>>;
  /** The games on the home page. */
  readonly offers: readonly ShownGame[];
  /** The commands in a member's Apps menu. */
  readonly memberCommands: readonly { readonly name: string; readonly label: string }[];
}

export interface Completion {
  readonly label: string;
  readonly detail: string;
  /** The whole line after this suggestion is accepted. */
  readonly line: string;
}

export interface Completions {
  readonly hint: string;
  readonly items: readonly Completion[];
  /** The line is incomplete, so Enter accepts the first suggestion and does not send. */
  readonly unfinished: boolean;
}

export interface InChannel {
  readonly seat: number;
  /** The id of a channel, a thread or a DM channel. */
  readonly room: string;
}

/** Each endpoint is a POST to `/api/<name>`. A refusal is a 4xx whose body is shown to the player. */
export interface Endpoints {
  screen: { in: { seat: number; channel: string | null }; out: Screen };
  complete: { in: InChannel & { line: string }; out: Completions };
  command: { in: InChannel & { line: string }; out: { message: string } };
  'member-command': { in: InChannel & { command: string; member: string }; out: { message: string } };
  press: {
    in: InChannel & { message: string; control: string; value?: string };
    out: { message: string } | { form: ShownForm };
  };
  /** `message` is the one whose control opened the form. */
  submit: {
    in: InChannel & { message: string; form: string; answers: FieldAnswer[] };
    out: { message: string };
  };
  dismiss: { in: InChannel & { message: string }; out: null };
  rename: { in: { seat: number; name: string }; out: null };
  /** Gives the channel with the welcome, if there is one. A playground with no channels first gets a server. */
  arrive: { in: null; out: { channel: string | null } };
  'add-to-server': { in: null; out: { channel: string } };
  'open-channel': {
    in: { seat: number; server?: number; start?: { offer: number; variant: number } };
    out: { channel: string };
  };
  'delete-channel': { in: { channel: string }; out: null };
}
