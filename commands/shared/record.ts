import type { Attachment } from '../../src/chat/message.js';
import type { WrittenRecord } from '../../src/games/record.js';
import type { Result } from '../../src/result.js';
import type { Table } from '../../src/tables/table.js';
import type { Context } from './context.js';
import { namesOf } from './words.js';

export function recordOf(
  { tables, t }: Pick<Context, 'tables' | 't'>,
  table: Table,
): Promise<Result<WrittenRecord>> {
  return tables.record(table, namesOf(table, t));
}

export function recordFile(table: Table, record: WrittenRecord): Attachment {
  return { name: `${table.game.id}-${table.id}.json`, data: Buffer.from(`${JSON.stringify(record)}\n`) };
}
