import type { Language } from '../text/translate.js';
import type { Reply } from './form.js';
import type { Message } from './message.js';

export interface Person {
  readonly id: string;
  /** The name that the server shows for this person. */
  readonly name: string;
  /** The account's plain handle, for a picture whose fonts cannot draw the name. */
  readonly handle: string;
  /** Set only on an option's value. */
  readonly isBot?: boolean | undefined;
}

/** A channel or thread of a server. */
export interface ServerPlace {
  readonly serverId: string;
  readonly serverName: string;
  readonly channelId: string;
  readonly channelName: string;
  readonly thread?: { readonly parentId: string; readonly isPrivate: boolean } | undefined;
}

/** A person's DM with the bot. */
interface DirectPlace {
  readonly serverId: null;
  readonly channelId: string;
  readonly thread?: undefined;
}

export type Place = ServerPlace | DirectPlace;

/** What a user is on the server that they are acting in. */
export interface Member {
  readonly roleIds: readonly string[];
  readonly managesServer: boolean;
  /** An administrator sees every channel. */
  readonly isAdministrator: boolean;
}

/** A channel that was picked as an option's value. */
export interface PickedChannel {
  readonly channelId: string;
  readonly channelName: string;
}

/**
 * Only `text`, which includes announcement channels, can have threads. `voice` is the chat of a voice or
 * stage channel. A post in a forum or media channel is a `thread`.
 */
export type ChannelKind = 'text' | 'voice' | 'thread' | 'private-thread';

export const PERMISSIONS = [
  'view',
  'send',
  'send-in-threads',
  'attach',
  'create-threads',
  'connect',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

export type OptionValue = string | number | boolean | Person | PickedChannel;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

export interface CommandInput {
  readonly kind: 'command';
  readonly command: string;
  /** Empty for a command that has none. */
  readonly subcommand: string;
  readonly options: OptionValues;
}

export interface ControlInput {
  readonly kind: 'control';
  readonly id: string;
  /** The option picked, if the control is a menu. */
  readonly value?: string;
}

/** By field name. A field that was left empty has no value, and a text has no spaces at its ends. */
export type FormValues = Readonly<Record<string, readonly OptionValue[]>>;

export interface FormInput {
  readonly kind: 'form';
  readonly id: string;
  readonly values: FormValues;
}

/** Who asked, where, and with what. */
export interface Request<Input = CommandInput | ControlInput | FormInput> {
  /** An interaction that arrives twice has the same id both times. */
  readonly id: string;
  readonly user: Person;
  /** The locale of the user's client, such as `de` or `en-GB`. */
  readonly locale: string;
  readonly place: Place;
  /** A DM counts as `text`. */
  readonly channelKind: ChannelKind;
  readonly isModerator: boolean;
  /** Not set in a DM. */
  readonly member?: Member | undefined;
  /** The permissions that the bot needs here and does not have. */
  readonly lacking: readonly Permission[];
  /** Set only in a server that has the bot's commands and not the bot. This link adds the bot. */
  readonly inviteLink?: string | undefined;
  readonly input: Input;
}

export interface Suggestion {
  readonly name: string;
  readonly value: string | number;
}

/** A text in each language. */
export type Localised = { readonly en: string; readonly [language: Language]: string };

export interface OptionDefinition {
  readonly name: string;
  readonly description: Localised;
  /** A `channel` is any in which, or in whose threads, a table can be. A `text-channel` takes plain messages. */
  readonly type: 'string' | 'integer' | 'boolean' | 'user' | 'channel' | 'text-channel';
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly { readonly value: string; readonly name: Localised }[];
  readonly min?: number;
  readonly max?: number;
}

export interface CommandDefinition {
  readonly name: string;
  readonly description: Localised;
  /** Offered only on a server, and by default only to those with Manage Server. */
  readonly isForManagers?: boolean | undefined;
  /** Set for a command in a member's Apps menu, on a server. It gets that member as its option `player`. */
  readonly menuLabel?: Localised | undefined;
  /** With none, the command is run by itself, and has no options. */
  readonly subcommands: readonly {
    readonly name: string;
    readonly description: Localised;
    readonly options: readonly OptionDefinition[];
  }[];
}

/** What a front end uses to run commands. Its functions never reject. */
export interface RequestHandler {
  readonly commands: readonly CommandDefinition[];
  /**
   * Every reply is private. It replaces the message whose control was used, or opened the form, if that is itself a
   * private reply, and is a new message otherwise.
   */
  answer(request: Request): Promise<Message>;
  /** Ask this first, and use `answer` only if it gives null. A control that opens a form gives the form, or a reply that says why not. */
  openForm(request: Request): Promise<Reply> | null;
  /** Autocomplete for the option named `focused`, whose value is the text typed so far. */
  suggest(request: Request<CommandInput>, focused: string): Promise<Suggestion[]>;
}
