import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { packagePath } from '../package-path.js';

export const EMOJI_FOLDER = packagePath('assets', 'emoji');
export const EMOJI_LIST = packagePath('assets', 'emoji.json');

const emojiSchema = z.object({ game: z.string(), symbol: z.string(), name: z.string() });

/** One of the bot's own emoji. In its game's messages, it takes the place of the standard emoji `symbol`. */
export type OwnEmoji = z.infer<typeof emojiSchema>;

export function emojiPath(name: string): string {
  return join(EMOJI_FOLDER, `${name}.png`);
}

/** It is of the shipped file, so it is the same on every machine. */
export function digestOf({ name }: OwnEmoji): string {
  return createHash('sha256')
    .update(readFileSync(emojiPath(name)))
    .digest('hex')
    .slice(0, 6);
}

/** The emoji that `npm run emoji` has drawn. */
export function readOwnEmoji(): OwnEmoji[] {
  return z.array(emojiSchema).parse(JSON.parse(readFileSync(EMOJI_LIST, 'utf8')));
}
