import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { explain, Failure } from './failure.js';
import { readTextFile } from './text-file.js';

/** Docker and `set` on Windows keep a value's quotes, and a paste can bring invisible characters. */
export function unquote(text: string): string {
  const visible = text.replace(/\p{Cf}/gu, '').trim();
  return visible.replace(/^["'“‘„«<](.*)["'”’“»>]$/s, '$1').trim();
}

/** A line as a Windows shell leaves it, in the form that dotenv reads as it was meant. */
function normaliseLine(line: string): string {
  return (
    unquote(line)
      .replace(/^(set\s+|\$env:)/i, '')
      // In double quotes dotenv would turn the \n of "D:\new" into a line break.
      .replace(/=\s*"([^"']*\\[^"']*)"/, "='$1'")
      // Unquoted, it would take a # in a password for the start of a comment.
      .replace(/=\s*([^\s"'#]+#\S*)/, "='$1'")
  );
}

/** Line by line, as dotenv passes over what it cannot read, and a lost REDIS_URL would hide every game. */
function parseLines(text: string): Record<string, string> {
  // PowerShell's `>>` appends UTF-16 to a UTF-8 file, which leaves a zero after each letter.
  const lines = text
    .replaceAll('\0', '')
    .split(/\r\n?|\n/)
    .map(normaliseLine);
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
