import { Failure } from '../../failure.js';
import { limitPassedBy, MAX_NESTING } from '../../text/json-size.js';

/** About twice what the longest game needs. */
const MAX_ITEMS = 500_000;

function describeSyntaxError(text: string, { message }: Error): string {
  const [, problem, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (problem === undefined) return message.replace(/ is not valid JSON$/, '').replace(/\s+/g, ' ');
  const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
  return `${problem} at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

/** A record copied from a chat may still have its code fence. Line numbers do not change. */
function stripCodeFence(text: string): string {
  const fenced = text.trimStart().startsWith('```') && text.trimEnd().endsWith('```');
  return fenced
    ? text
        .trimEnd()
        .slice(0, -3)
        .replace(/```\w*/, '')
    : text;
}

export function parseJson(saved: string): unknown {
  const text = stripCodeFence(saved);
  if (text.trim() === '') throw new Failure('The file is empty. Save the record again.');
  const limit = limitPassedBy(text, MAX_ITEMS);
  if (limit === 'nesting') {
    throw new Failure(
      `The file nests more than ${MAX_NESTING} levels deep, which no record does. Check that it is the right one.`,
    );
  }
  if (limit === 'items') {
    throw new Failure(
      `The file holds more than ${MAX_ITEMS.toLocaleString('en')} items, which no record does. Check that it is the right one.`,
    );
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Failure(
      `The file is not valid JSON (${describeSyntaxError(text, error as SyntaxError)}). Correct it, or export the game again.`,
    );
  }
}
