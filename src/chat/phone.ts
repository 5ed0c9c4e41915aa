// About how much room a message takes on a phone of 390×720, in pixels.
import { LIMITS } from './limits.js';
import {
  type Attachment,
  type Block,
  type Button,
  type LinkButton,
  type Message,
  type MessagePart,
  message,
} from './message.js';

const WIDTH = 330;
/** What is left between the channel's header and the box for typing, less the message's own footer. */
const HEIGHT = 572;
const GAP = 8;
const BUTTON = { padding: 32, height: 44 };
const MENU_HEIGHT = 52;
/** Cyrillic letters are wider than Latin ones by about this much. */
const CYRILLIC_EXTRA = 0.8;
/** Bold letters are wider than plain ones by about this much. */
const BOLD_EXTRA = 1.2;
/** `scale` compares its letters with a button's. */
const TEXT = { scale: 1.02, height: 22 };
const SMALL_PRINT = { scale: 0.88, height: 18 };
const WIDTHS: readonly [RegExp, number][] = [
  // An emoji is a picture of 22 px in a text. On a button it is smaller, but has a wider gap after it.
  [/\p{Extended_Pictographic}/gu, 21.5],
  [/[→—]/g, 14],
  [/[\p{L}\d+]/gu, 7.8],
  [/[ \u00a0,.:·()]/g, 3.9],
];

function widthOf(text: string): number {
  return WIDTHS.reduce((sum, [pattern, width]) => sum + (text.match(pattern)?.length ?? 0) * width, 0);
}

/** The items in their order, in as few lines as fit across a phone. */
function wrap<Item>(
  items: readonly Item[],
  itemWidth: (item: Item) => number,
  gap: number,
  most = Infinity,
): Item[][] {
  const lines: Item[][] = [];
  for (const item of items) {
    const line = lines.at(-1) ?? [];
    const width = line.reduce((sum, other) => sum + itemWidth(other) + gap, itemWidth(item));
    if (line.length > 0 && line.length < most && width <= WIDTH) line.push(item);
    else lines.push([item]);
  }
  return lines;
}

/** Rows that do not wrap. One that is too wide would leave half a line empty. */
export function packButtons<Control extends Button | LinkButton>(buttons: readonly Control[]): Control[][] {
  return wrap(buttons, ({ label }) => widthOf(label) + BUTTON.padding, GAP, LIMITS.buttonsPerRow);
}

const styleOf = (line: string) => (line.startsWith('-# ') ? SMALL_PRINT : TEXT);

/** How many lines a phone breaks this one into. */
export function linesOnPhone(line: string): number {
  const { scale } = styleOf(line);
  // A timestamp is shown as a date of about twice its length. Each bold letter is marked with a star.
  const words = line
    .replace(/<t:\d+:f>/g, '$& $&')
    .replace(/\*\*(.+?)\*\*/g, (_, bold: string) => bold.replace(/\S/gu, '$&*'))
    .split(' ');
  const count = (word: string, pattern: RegExp) => word.match(pattern)?.length ?? 0;
  const wordWidth = (word: string) =>
    widthOf(word) + count(word, /\p{Script=Cyrillic}/gu) * CYRILLIC_EXTRA + count(word, /\*/g) * BOLD_EXTRA;
  return wrap(words, (word) => wordWidth(word) * scale, widthOf(' ') * scale).length;
}

/** A picture is as wide as the message. */
export function fittedHeight(width: number, height: number): number {
  return (WIDTH * height) / width;
}

/** A PNG's header gives its shape. */
function pictureHeight({ data }: Attachment): number {
  const header = Buffer.from(data.subarray(0, 24));
  return header.includes('IHDR') ? fittedHeight(header.readUInt32BE(16), header.readUInt32BE(20)) : 0;
}

function heightOf(block: Block): number {
  switch (block.kind) {
    case 'text':
      return block.text.split('\n').reduce((sum, line) => sum + linesOnPhone(line) * styleOf(line).height, 0);
    case 'buttons':
      return packButtons(block.buttons).length * BUTTON.height;
    case 'menu':
      return MENU_HEIGHT;
    case 'files':
      return Math.max(...block.files.map(pictureHeight));
  }
}

/** The pixels that are left on the screen. Negative if the message does not fit. */
export function roomBeside({ blocks }: Message): number {
  return blocks.reduce((left, block) => left - heightOf(block), HEIGHT);
}

export function fitsPhone(whole: Message): boolean {
  return roomBeside(whole) >= 0;
}

export function heightOnPhone(...parts: readonly MessagePart[]): number {
  return HEIGHT - roomBeside(message(...parts));
}
