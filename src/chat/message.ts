export interface Button {
  readonly kind: 'button';
  readonly id: string;
  readonly label: string;
  readonly style?: 'primary' | 'success' | 'danger';
  readonly disabled?: boolean;
  /** The game's emoji that the label starts with. Only this lets a front end swap it, as a label may start with a name. */
  readonly symbol?: string;
  /** Set by a front end: the bot's own emoji that takes the symbol's place, as `<:name:id>`. */
  readonly emoji?: string;
}

export interface LinkButton {
  readonly kind: 'link';
  readonly label: string;
  readonly url: string;
}

export interface MenuOption {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly emoji?: string;
}

export interface Menu {
  readonly kind: 'menu';
  readonly id: string;
  readonly placeholder: string;
  readonly options: readonly MenuOption[];
}

export type Row = Menu | readonly (Button | LinkButton)[];

export interface Attachment {
  /** Its ending says what it is: `.png`, `.gif` or `.json`. */
  readonly name: string;
  readonly data: Uint8Array;
  readonly alt?: string;
}

export interface Files {
  readonly kind: 'files';
  readonly files: readonly Attachment[];
}

export type Block =
  /** Discord's Markdown: bold, italics, code, `-#` small print, `###` headings, lists, links, and the tags in `markup.ts`. */
  | { readonly kind: 'text'; readonly text: string }
  | Files
  | { readonly kind: 'buttons'; readonly buttons: readonly (Button | LinkButton)[] }
  | Menu;

export interface Message {
  /** In the order in which they are to be read. */
  readonly blocks: readonly Block[];
  /**
   * Shows the blocks in their order, with room for more text and rows. Otherwise all the text comes first, then
   * the files, then the controls. Such a message cannot notify: its push notice would be empty.
   */
  readonly inOrder?: boolean | undefined;
  /** The only users whom a mention in the text may ping. */
  readonly pings?: readonly string[] | undefined;
  /** Arrives with no sound and no push notice. */
  readonly silent?: boolean | undefined;
  /** For a note that a front end has to add, such as that a picture was refused. */
  readonly language?: string | undefined;
  /** The id of the one game that it is about. A front end may then swap that game's standard emoji for the bot's own. */
  readonly game?: string | undefined;
}

/** A string is a block of text, and a list of buttons is a row. Anything empty is left out. */
export type MessagePart = Block | Row | string | false | null | undefined;

function blocksOf(part: MessagePart): Block[] {
  if (!part) return [];
  if (typeof part === 'string') return [{ kind: 'text', text: part }];
  if (!('kind' in part)) return part.length > 0 ? [{ kind: 'buttons', buttons: part }] : [];
  const isEmpty =
    part.kind === 'menu' ? part.options.length === 0 : part.kind === 'files' && part.files.length === 0;
  return isEmpty ? [] : [part];
}

export function message(...parts: readonly MessagePart[]): Message {
  return { blocks: parts.flatMap(blocksOf) };
}

export function attach(...files: readonly Attachment[]): Files {
  return { kind: 'files', files };
}

/** Lays a message out as Discord shows a plain one: all the text, then the files, then the controls. */
export function flatten({ blocks, pings = [] }: Message) {
  return {
    text: blocks.flatMap((block) => (block.kind === 'text' ? block.text : [])).join('\n'),
    files: blocks.flatMap((block) => (block.kind === 'files' ? block.files : [])),
    rows: blocks.flatMap((block): Row[] =>
      block.kind === 'menu' ? [block] : block.kind === 'buttons' ? [block.buttons] : [],
    ),
    pings,
  };
}

/** The same message, shown in order but looking as it would otherwise. */
export function inPlainOrder(original: Message): Message {
  const { text, files, rows } = flatten(original);
  return original.inOrder
    ? original
    : { ...original, ...message(text, attach(...files), ...rows), inOrder: true };
}

/** In a message that is shown in order, each text would otherwise count as a component, and stand apart from the next. */
export function withTextsJoined(blocks: readonly Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (block.kind === 'text' && last?.kind === 'text')
      joined.splice(-1, 1, { kind: 'text', text: `${last.text}\n${block.text}` });
    else joined.push(block);
  }
  return joined;
}

/** Adds a line where it will be seen: before the first text. */
export function withFirstLine(line: string, original: Message): Message {
  const index = Math.max(
    0,
    original.blocks.findIndex(({ kind }) => kind === 'text'),
  );
  return { ...original, blocks: original.blocks.toSpliced(index, 0, { kind: 'text', text: line }) };
}

export function button(label: string, id: string, style?: Button['style']): Button {
  return { kind: 'button', id, label, style };
}
