import { type Message, message } from '../../src/chat/message.js';
import type { OptionValues, Permission, Person, Request, Suggestion } from '../../src/chat/request.js';
import type { Phrase } from '../../src/result.js';
import type { MessageId } from '../../src/text/message-id.js';
import type { OptionSpec } from '../any-game/game-module.js';
import type { Context } from './context.js';

export interface Subcommand {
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
  readonly subcommands: readonly Subcommand[];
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

/** Gives the channel's id. */
export function channelOption(options: OptionValues, name: string): string | undefined {
  const value = options[name];
  return typeof value === 'object' && 'channelId' in value ? value.channelId : undefined;
}

/** Commands arrive from a private thread that the bot is not in, and seem to have every permission. */
export async function isOutsidePrivateThread({ request, messenger }: Context): Promise<boolean> {
  return (
    request.channelKind === 'private-thread' && request.place !== null && messenger.isHidden(request.place)
  );
}

/** The permissions that the bot lacks, and without which the channel gets no board. */
export function missingToPost({ lacking }: Request): Permission[] {
  return lacking.filter((permission) => permission !== 'create-threads');
}
