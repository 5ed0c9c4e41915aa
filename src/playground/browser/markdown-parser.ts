// Parses the part of Discord's Markdown that the bot uses. This file does not need the DOM.

export type Inline =
  | string
  | { readonly kind: 'strong' | 'em' | 'u' | 's'; readonly parts: readonly Inline[] }
  | { readonly kind: 'link'; readonly url: string; readonly parts: readonly Inline[] }
  | { readonly kind: 'code' | 'emoji'; readonly text: string }
  | { readonly kind: 'command'; readonly name: string }
  | { readonly kind: 'user' | 'channel'; readonly id: string }
  | { readonly kind: 'time'; readonly time: number; readonly style: string };

export type Block =
  | { readonly kind: 'line' | 'small' | 'heading' | 'quote'; readonly parts: readonly Inline[] }
  | { readonly kind: 'item'; readonly marker: string; readonly parts: readonly Inline[] }
  | { readonly kind: 'pre'; readonly text: string };

type Rule = readonly [RegExp, (first: string, second: string) => Inline];

const styled = (kind: 'strong' | 'em' | 'u' | 's') => (text: string) => ({ kind, parts: parseInlines(text) });
const bareLink = (url: string): Inline => ({ kind: 'link', url, parts: [url] });

const RULES: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)(.+?)\1/y, (_, text) => ({ kind: 'code', text })],
  [/<@!?(\d+)>/y, (id) => ({ kind: 'user', id })],
  [/<(\/[a-z -]+):\d+>/y, (name) => ({ kind: 'command', name })],
  [/(<:\w+:\d+>)/y, (text) => ({ kind: 'emoji', text })],
  [/<#(\d+)>/y, (id) => ({ kind: 'channel', id })],
  [/<t:(-?\d{1,12}):([fR])>/y, (seconds, style) => ({ kind: 'time', time: Number(seconds) * 1000, style })],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s()<>]+)>?\)/y,
    (text, url) => ({ kind: 'link', url, parts: parseInlines(text) }),
  ],
  [/<(https?:\/\/[^\s<>]+)>/y, bareLink],
  [/(https?:\/\/[^\s<]+[^\s<.,:;!?"')\]])/y, bareLink],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, styled('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, styled('u')],
  [/~~((?:\\.|[^\\])+?)~~/y, styled('s')],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/y, styled('em')],
  [/(?<![\p{L}\p{N}])_((?:\\.|[^\\_])+)_(?![\p{L}\p{N}])/uy, styled('em')],
];

function readInline(text: string, index: number): { part: Inline; length: number } {
  for (const [pattern, make] of RULES) {
    pattern.lastIndex = index;
    const match = pattern.exec(text);
    if (match) return { part: make(match[1] ?? '', match[2] ?? ''), length: match[0].length };
  }
  return { part: text.charAt(index), length: 1 };
}

function parseInlines(text: string): Inline[] {
  const parts: Inline[] = [];
  for (let index = 0; index < text.length; ) {
    const { part, length } = readInline(text, index);
    if (typeof part === 'string' && typeof parts.at(-1) === 'string') parts.push(`${parts.pop()}${part}`);
    else parts.push(part);
    index += length;
  }
  return parts;
}

function parseBlock(line: string): Block {
  const [, marker, rest = line] = /^ *(-#|#{1,3}|>|[-*]|\d{1,3}\.) +(.*)$/.exec(line) ?? [];
  const parts = parseInlines(rest);
  // An indented line continues the list item above it.
  if (!marker && /^ {2,}\S/.test(line))
    return { kind: 'item', marker: '', parts: parseInlines(line.trimStart()) };
  if (!marker) return { kind: 'line', parts };
  if (marker === '-#') return { kind: 'small', parts };
  if (marker === '>') return { kind: 'quote', parts };
  if (marker.startsWith('#')) return { kind: 'heading', parts };
  return { kind: 'item', marker: marker.endsWith('.') ? marker : '•', parts };
}

export function parseMarkdown(text: string): Block[] {
  // The capture group puts the code blocks at the odd indexes.
  return text.split(/\n?(?<!\\)```(?:\w*\n)?([\s\S]+?)\n?```\n?/).flatMap((piece, index): Block[] => {
    if (index % 2) return [{ kind: 'pre', text: piece }];
    return piece ? piece.split('\n').map(parseBlock) : [];
  });
}
