// A control's id is `verb:table:number:words`. Buttons stay in channels for ever, so a verb is never renamed, and its
// fields never change their meaning.

import { type ZodTuple, type ZodType, z } from 'zod';
import type { Reply } from '../../src/chat/form.js';
import { type Button, button, message, type Row } from '../../src/chat/message.js';
import { at, chunks } from '../../src/lists.js';
import { isTableId } from '../../src/tables/storage/keys.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import type { Context } from './context.js';
import { visibleTables } from './visible-tables.js';

/** The parts of an id that follow its verb. */
export interface IdParts {
  readonly tableId: string;
  readonly number: number | undefined;
  readonly words: readonly string[];
}

/** A button or a menu. A verb of two words, such as `tournament join`, has its second word first among the id's words. */
export interface Control<Verb extends string = string, Data extends unknown[] = never> {
  readonly verb: Verb;
  readonly opensForm?: true;
  id(...data: Data): string;
  /** Null if the id's data does not fit. */
  answer(context: Context, id: IdParts): Promise<Reply> | null;
}

/** The schemas of a control's data. Only the first can be a number, and only the last can hold a comma. */
type Fields = readonly ZodType[];
type DataOf<F extends Fields> = z.output<ZodTuple<F, null>>;
type TableRef = Pick<Table, 'id'>;

export const PAGE = z.int().optional();
/** A list of words, as a last field. */
export const WORDS = z
  .string()
  .transform((text) => text.split(','))
  .default([]);

function writeId(verb: string, data: readonly unknown[]): string {
  const [name, ...secondWord] = verb.split(' ');
  const rest = [...data];
  const tableId = typeof rest[0] === 'object' ? (rest.shift() as TableRef).id : '';
  const number = typeof rest[0] === 'number' || rest[0] === undefined ? rest.shift() : undefined;
  return [name, tableId, number, [...secondWord, ...rest.flat()].join()].join(':');
}

function readData<F extends Fields>(fields: F, { number, words }: IdParts): DataOf<F> | undefined {
  const numbers = fields[0]?.safeParse(0).success ? [number] : [];
  const count = fields.length - numbers.length;
  const texts = Array.from({ length: count }, (_, index) =>
    index < count - 1 ? words[index] : words.slice(index).join(),
  );
  const values = [...numbers, ...texts.map((text) => text || undefined)];
  const read = fields.map((field, index) => field.safeParse(values[index]));
  return read.every(({ success }) => success) ? (read.map(({ data }) => data) as DataOf<F>) : undefined;
}

export function control<Verb extends string, const F extends Fields>(
  verb: Verb,
  fields: F,
  press: (context: Context, ...data: DataOf<F>) => Promise<Reply>,
): Control<Verb, DataOf<F>> {
  return {
    verb,
    id: (...data) => writeId(verb, data),
    answer(context, id) {
      const data = readData(fields, id);
      return data ? press(context, ...data) : null;
    },
  };
}

/** Loads a table that a control names. A list or a notice board can be read by someone who cannot see the table now. */
export async function atTable<R extends Reply>(
  context: Context,
  id: string,
  run: (table: Table) => Promise<R>,
) {
  const { t, request } = context;
  const table = await context.tables.load(id);
  if (!table) return message(t('table-gone'));
  if (!(await context.serves(table.place))) return message(t('request-server-not-served'));
  const isHidden = request.place.serverId !== null && (await visibleTables(context, [table])).length === 0;
  return isHidden ? message(t('table-out-of-sight')) : run(table);
}

/** A control whose id also names a table. It works wherever it is pressed. */
export function tableControl<Verb extends string, const F extends Fields>(
  verb: Verb,
  fields: F,
  press: (context: Context, table: Table, ...data: DataOf<F>) => Promise<Reply>,
): Control<Verb, [TableRef, ...DataOf<F>]> {
  return {
    verb,
    id: (...data) => writeId(verb, data),
    answer(context, id) {
      const data = readData(fields, id);
      if (!data || !isTableId(id.tableId)) return null;
      return atTable(context, id.tableId, (table) => press(context, table, ...data));
    },
  };
}

/** The `id` of a control whose file imports the caller's. The caller then needs only its type, so the imports form no cycle. */
export function idMaker<C extends Control>(verb: C['verb']): C['id'] {
  return (...data) => writeId(verb, data);
}

/** The option that was picked, if the request comes from a menu. */
export function pickedOption({ request: { input } }: Context): string | undefined {
  return input.kind === 'control' ? input.value : undefined;
}

/** Gives each control of a game's panel an id that is made from its code. */
export function withIds(row: Row, idOf: (code: string) => string): Row {
  if ('kind' in row) return { ...row, id: idOf(row.id) };
  return row.map((each) => (each.kind === 'button' ? { ...each, id: idOf(each.id) } : each));
}

/** Buttons to the pages before and after this one, where there are such. */
export function pager(
  t: Translate,
  page: number,
  pages: number,
  idOf: (page: number) => string,
  [before, after] = [t('button-previous'), t('button-next')],
): Button[] {
  return [
    ...(page > 0 ? [button(`◀ ${before}`, idOf(page - 1))] : []),
    ...(page < pages - 1 ? [button(`${after} ▶`, idOf(page + 1))] : []),
  ];
}

/** One page of a list that is not empty, with its buttons. If the list has shrunk, a page past its end gives the last. */
export function pageOf<T>(
  t: Translate,
  items: readonly T[],
  size: number,
  page: number,
  idOf: (page: number) => string,
) {
  const pages = chunks(items, size);
  const number = Math.min(page, pages.length - 1);
  return { shown: at(pages, number), buttons: pager(t, number, pages.length, idOf) };
}
