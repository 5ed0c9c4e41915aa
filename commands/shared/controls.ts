import { type Button, button } from '../../src/chat/message.js';
import { isTableId } from '../../src/tables/keys.js';

/** Buttons stay in channels for ever, so a verb is never renamed, and never changes its meaning. */
const TABLE_VERBS = [
  'join',
  'leave',
  'start',
  'add-bot',
  'remove-bot',
  'choose',
  'pick',
  'turn',
  'quick',
  'play',
  'undo',
  'withdraw',
  'hint',
  'board',
  'history',
  'rules',
  'rematch',
  'review',
  'thread',
  'confirm',
] as const;
const OWN_VERBS = ['list', 'setting', 'forget', 'teach', 'dismiss'] as const;

export type TableVerb = (typeof TABLE_VERBS)[number];
export type OwnVerb = (typeof OWN_VERBS)[number];

/** `number` is the step or turn that the control was made for, or a page. */
export interface Detail {
  readonly number: number | null;
  readonly argument: string;
}

export type Control = Detail &
  ({ readonly verb: TableVerb; readonly tableId: string } | { readonly verb: OwnVerb });

export function controlId(
  verb: TableVerb | OwnVerb,
  tableId: string,
  { number, argument }: Partial<Detail> = {},
) {
  return [verb, tableId, number ?? '', argument ?? ''].join(':');
}

export function parseControl(id: string): Control | null {
  const [, word, tableId = '', digits, argument = ''] =
    /^([a-z-]+):(\w*):(\d{0,9}):(.{0,100})$/.exec(id) ?? [];
  const detail = { number: digits ? Number(digits) : null, argument };
  const own = OWN_VERBS.find((verb) => verb === word);
  if (own) return { verb: own, ...detail };
  const verb = TABLE_VERBS.find((known) => known === word);
  return verb && isTableId(tableId) ? { verb, tableId, ...detail } : null;
}

/** Buttons to the pages on either side, where there are such. */
export function pager(
  page: number,
  pages: number,
  labels: [string, string],
  idOf: (page: number) => string,
): Button[] {
  return [
    ...(page > 0 ? [button(`◀ ${labels[0]}`, idOf(page - 1))] : []),
    ...(page < pages - 1 ? [button(`${labels[1]} ▶`, idOf(page + 1))] : []),
  ];
}
