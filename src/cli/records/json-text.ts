import { Failure } from '../../failure.js';

/** About twice what the longest game needs. */
const MAX_ITEMS = 500_000;
const MAX_NESTING = 32;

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

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Failure(
      `The file is not valid JSON (${describeSyntaxError(text, error as SyntaxError)}). Correct it, or export the game again.`,
    );
  }
}

function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeperThan(levels - 1, item));
}

export function parseJson(saved: string): unknown {
  const text = stripCodeFence(saved);
  if (text.trim() === '') throw new Failure('The file is empty. Save the record again.');
  const notARecord = (how: string) =>
    new Failure(`The file ${how}, which no record does. Check that it is the right one.`);
  // A comma or a bracket comes before each item. Parsing millions of items would take hundreds of megabytes.
  if (text.split(/[,[{]/, MAX_ITEMS + 2).length > MAX_ITEMS + 1)
    throw notARecord(`holds more than ${MAX_ITEMS.toLocaleString('en')} items`);
  const value = parse(text);
  if (nestsDeeperThan(MAX_NESTING, value)) throw notARecord(`nests more than ${MAX_NESTING} levels deep`);
  return value;
}
