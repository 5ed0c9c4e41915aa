/** Discord's limits, which every front end keeps to. */
export const LIMITS = {
  text: 2000,
  rows: 5,
  buttonsPerRow: 5,
  label: 80,
  options: 25,
  option: 100,
} as const;

export interface Button {
  readonly kind: 'button';
  readonly id: string;
  readonly label: string;
  readonly style?: 'primary' | 'success' | 'danger';
  readonly disabled?: boolean;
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

export interface Message {
  /** Discord's Markdown: bold, italics, code, `-#` small print, `###` headings, lists, links and the tags in `markup.ts`. */
  readonly text: string;
  readonly files?: readonly Attachment[];
  readonly rows?: readonly Row[];
  /** The only users whom a mention in the text may ping. */
  readonly pings?: readonly string[];
}

export function button(label: string, id: string, style?: Button['style']): Button {
  return { kind: 'button', id, label, style };
}
