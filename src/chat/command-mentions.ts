import { fitsTextLimit } from './limits.js';
import type { Message } from './message.js';

/** By a command's whole name, such as `game join`: the id that its top command is registered with. */
export type CommandIds = ReadonlyMap<string, string>;

/** Texts name a command as code, with or without options. A user's own backticks are escaped, so they never match. */
const NAMED_COMMAND = /(?<!\\)`\/([a-z-]+(?: [a-z-]+(?=[ `]))?)(?: ([^`\\]+))?`/g;

/** The whole names of the commands that a message names. */
export function commandsNamedIn({ blocks }: Message): string[] {
  const texts = blocks.flatMap((block) => (block.kind === 'text' ? block.text : []));
  return texts.flatMap((text) => [...text.matchAll(NAMED_COMMAND)].flatMap(([, name]) => name ?? []));
}

function mentioning(text: string, ids: CommandIds): string {
  return text.replace(NAMED_COMMAND, (code, name: string, options: string | undefined) => {
    const id = ids.get(name);
    return id ? `</${name}:${id}>${options ? ` \`${options}\`` : ''}` : code;
  });
}

/** Turns the commands that a message names into mentions that can be tapped, unless that would make it too long. */
export function withCommandMentions(message: Message, ids: CommandIds): Message {
  const blocks = message.blocks.map((block) =>
    block.kind === 'text' ? { ...block, text: mentioning(block.text, ids) } : block,
  );
  return fitsTextLimit({ ...message, blocks }) ? { ...message, blocks } : message;
}
