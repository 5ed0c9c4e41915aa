// The JSON that the page and the server exchange. This file holds only types, because both sides compile it.
import type { Row } from '../chat/message.js';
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
  /** The blocks are in the order in which they are shown. `rows` repeats those that are controls. */
  readonly blocks: readonly ShownBlock[];
  readonly rows: readonly Row[];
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
  readonly userId: string;
  readonly name: string;
  readonly call: string | null;
}

/** `call` is the id of the channel's newest message that pings the viewer. */
interface ListedChannel {
  readonly id: string;
  readonly name: string;
  readonly isThread: boolean;
  readonly call: string | null;
}

/** Everything that one seat sees. `channel` is the open channel, and `direct` is the DM channel. */
export interface Screen {
  readonly seats: readonly ShownSeat[];
  readonly channels: readonly ListedChannel[];
  readonly channel: ShownChannel | null;
  readonly direct: ShownChannel;
}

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
  /** The games on the home page. */
  readonly offers: readonly ShownGame[];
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

interface InChannel {
  readonly seat: number;
  /** The id of a channel, a thread or a DM channel. */
  readonly room: string;
}

/** Each endpoint is a POST to `/api/<name>`. A refusal is a 4xx whose body is shown to the player. */
export interface Endpoints {
  screen: { in: { seat: number; channel: string | null }; out: Screen };
  complete: { in: InChannel & { line: string }; out: Completions };
  command: { in: InChannel & { line: string }; out: { message: string } };
  press: { in: InChannel & { message: string; control: string; value?: string }; out: { message: string } };
  dismiss: { in: InChannel & { message: string }; out: null };
  rename: { in: { seat: number; name: string }; out: null };
  'open-channel': {
    in: { seat: number; start?: { offer: number; variant: number } };
    out: { channel: string };
  };
  'delete-channel': { in: { channel: string }; out: null };
}
