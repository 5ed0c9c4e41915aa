import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { explain, Failure } from '../failure.js';
import { readTextFile } from '../text-file.js';

/** Removes quotes, which Docker and Windows' `set` keep, and invisible characters from pasted text. */
export function unquote(text: string): string {
  const visible = text.replace(/\p{Cf}/gu, '').trim();
  return visible.replace(/^["'“‘„«<](.*)["'”’“»>]$/s, '$1').trim();
}

/** Rewrites a line, such as one from a Windows shell, so that dotenv reads it correctly. */
function normaliseLine(line: string): string {
  return (
    unquote(line)
      .replace(/^(set\s+|\$env:)/i, '')
      // In double quotes dotenv would turn the \n of "D:\new" into a line break.
      .replace(/=\s*"([^"']*\\[^"']*)"/, "='$1'")
      // Without quotes, dotenv would read a # in a password as the start of a comment.
      .replace(/=\s*([^\s"'#]+#\S*)/, "='$1'")
  );
}

/**
 * Parses each line separately, because dotenv silently skips bad lines. If it skipped REDIS_URL, the bot
 * would open the wrong store and find no games.
 */
function parseLines(text: string): Record<string, string> {
  const lines = text.split(/\r\n?|\n/).map(normaliseLine);
  const entries = lines.flatMap((line, index) => {
    if (line === '' || line.startsWith('#')) return [];
    const [entry] = Object.entries(parse(line));
    if (!entry) throw new Failure(`Line ${index + 1} is not NAME=value. Correct it, or put # before it.`);
    return [[entry[0].toUpperCase(), entry[1]]];
  });
  return Object.fromEntries(entries);
}

export function readEnvFile(folder: string): Record<string, string> {
  const path = join(folder, '.env');
  if (!existsSync(path)) {
    if (!existsSync(`${path}.txt`)) return {};
    throw new Failure('The settings were saved as .env.txt. Rename that file to .env.');
  }
  try {
    return parseLines(readTextFile(path, 1));
  } catch (error) {
    throw new Failure(`${path}: ${explain(error)}`);
  }
}
