import { type Button, type Message, type MessagePart, message } from '../../src/chat/message.js';
import type { OptionValues, Permission, Person, Request, Suggestion } from '../../src/chat/request.js';
import type { MessageId, Phrase } from '../../src/result.js';
import type { LobbyTable, StartedTable } from '../../src/tables/table.js';
import type { OptionSpec } from '../any-game/game-module.js';
import type { Context } from './context.js';
import type { Control } from './controls.js';

/** What a reply about a table is showing. Its own button is then left out. */
export type Showing = 'board' | 'history' | undefined;

interface PanelScreen {
  readonly showsHint: boolean;
  readonly showsOverview: boolean;
}

/** A line of a list, and the button that goes with it. */
export interface Listed {
  readonly text: string;
  readonly button: Button;
}

/** The buttons that a feature adds to replies that others write. They stand in the order of the features. */
export interface Offers {
  /** In the row under any private reply about a game that has begun. */
  status?(context: Context, table: StartedTable, showing: Showing): Button | false | undefined;
  /** Below that row. */
  belowStatus?(context: Context, table: StartedTable): MessagePart[];
  /** In the last row of the turn's panel. */
  panel?(
    context: Context,
    table: StartedTable,
    screen: PanelScreen,
  ): Button | false | undefined | Promise<Button | false>;
  /** Under a private reply to someone who has a seat in a lobby. */
  lobby?(context: Context, table: LobbyTable): Button[];
  /** On the home panel, among what the user can join. Each text is one line. */
  toJoin?(context: Context): Promise<Listed[]>;
  /** In the last rows of the home panel. */
  home?(context: Context): Button[] | Promise<Button[]>;
}

/** Something that a user can do. Its file declares its controls, and where they are offered. */
export interface Feature {
  readonly controls?: readonly Control[];
  readonly offers?: Offers;
}

export interface Subcommand extends Feature {
  readonly name: string;
  readonly description: MessageId;
  readonly options?: readonly OptionSpec[];
  run(context: Context, options: OptionValues): Promise<Message>;
  suggest?(context: Context, focused: string, options: OptionValues): Promise<Suggestion[]>;
}

export interface Command {
  readonly name: string;
  readonly description: MessageId;
  readonly isForManagers?: boolean;
  /** Puts it in a member's Apps menu, with its description as the label. */
  readonly isInAppsMenu?: boolean;
  /** For a command that has no subcommands. */
  run?(context: Context, options: OptionValues): Promise<Message>;
  readonly features: readonly (Feature | Subcommand)[];
}

export function subcommandsOf({ features }: Command): Subcommand[] {
  return features.filter((feature) => 'run' in feature);
}

/** A reply of one sentence. */
export function textReply({ t }: Context, phrase: Phrase | MessageId): Message {
  return message(t(phrase));
}

export function textOption(options: OptionValues, name: string): string | undefined {
  const value = options[name];
  return value === undefined || typeof value === 'object' ? undefined : String(value);
}

export function personOption(options: OptionValues, name: string): Person | undefined {
  const value = options[name];
  return typeof value === 'object' && 'handle' in value ? value : undefined;
}

/** Commands arrive from a private thread that the bot is not in, and seem to have every permission. */
export async function isOutsidePrivateThread({ request, messenger }: Context): Promise<boolean> {
  return request.channelKind === 'private-thread' && messenger.isHidden(request.place);
}

/** The permissions that the bot lacks, and without which the channel gets no board. */
export function missingToPost({ lacking }: Request): Permission[] {
  return lacking.filter((permission) => permission !== 'create-threads');
}
