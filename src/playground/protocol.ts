// What the page and the server say to each other. Types only: both sides compile this file.
import type { Row } from '../chat/message.js';

export interface ShownFile {
  readonly name: string;
  /** Null once the file has made room for newer ones. */
  readonly url: string | null;
  readonly alt: string;
  /** Only a picture has one. */
  readonly size: { readonly width: number; readonly height: number } | null;
}

export interface ShownMessage {
  readonly id: string;
  /** Grows with every edit. */
  readonly revision: number;
  readonly time: number;
  readonly text: string;
  readonly files: readonly ShownFile[];
  readonly rows: readonly Row[];
  readonly isPrivate: boolean;
  readonly pingsYou: boolean;
  /** The command that this message answers. */
  readonly command: string | null;
}

export interface OpenChannel {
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

/** `call` is the id of the newest message there that pings the viewer. */
interface ListedChannel {
  readonly id: string;
  readonly name: string;
  readonly isThread: boolean;
  readonly call: string | null;
}

/** All that one seat sees, with one channel open or none. */
export interface Screen {
  readonly seats: readonly ShownSeat[];
  readonly channels: readonly ListedChannel[];
  readonly channel: OpenChannel | null;
  readonly direct: OpenChannel;
}

interface ShownGame {
  readonly title: string;
  readonly description: string;
  /** The command that opens a table. */
  readonly command: string;
  readonly variants: readonly string[];
}

export interface PageSetup {
  readonly locale: string;
  readonly words: Readonly<Record<string, string>>;
  readonly offers: readonly ShownGame[];
}

export interface Completion {
  readonly label: string;
  readonly detail: string;
  /** The whole line, once this is taken. */
  readonly line: string;
}

export interface Completions {
  readonly hint: string;
  readonly items: readonly Completion[];
  /** The line wants more, so Enter should take the first item and not send. */
  readonly unfinished: boolean;
}

interface InChannel {
  readonly seat: number;
  readonly room: string;
}

/** Each is a POST to `/api/<name>`. A refusal is a 4xx whose body is a sentence for the player. */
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
