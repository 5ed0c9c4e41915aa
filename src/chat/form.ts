import type { MenuOption, Message } from './message.js';

interface Labelled {
  /** The key of its answer. */
  readonly name: string;
  readonly label: string;
  /** Small print under the label. */
  readonly description?: string | undefined;
  /** What it holds when the form opens: one text, or the values or ids that are picked. */
  readonly values: readonly string[];
  readonly required?: boolean;
}

export type Field = Labelled &
  (
    | { readonly kind: 'text'; readonly maxLength: number; readonly placeholder?: string }
    /** One option is picked from a menu. */
    | { readonly kind: 'choice'; readonly options: readonly MenuOption[] }
    /** Any of at most 10 options are ticked. */
    | { readonly kind: 'checks'; readonly options: readonly MenuOption[] }
    /** Up to `max` are picked. The kinds of channel are those of a command's options. */
    | { readonly kind: 'user' | 'channel' | 'text-channel'; readonly max: number }
  );

/** What Discord calls a modal. It has one to five fields. */
export interface Form {
  readonly id: string;
  readonly title: string;
  readonly fields: readonly Field[];
}

export type Reply = Message | Form;

export function isForm(reply: Reply): reply is Form {
  return 'fields' in reply;
}
