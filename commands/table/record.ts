import type { Attachment } from '../../src/chat/message.js';
import type { WrittenRecord } from '../../src/games/record.js';
import type { Result } from '../../src/result.js';
import type { Table } from '../../src/tables/table.js';
import type { Context } from '../shared/context.js';
import { firstNamesOf, nameOfMover } from './player-names.js';

export function recordOf(
  { tables, t }: Pick<Context, 'tables' | 't'>,
  table: Table,
): Promise<Result<WrittenRecord>> {
  const computer = t('name-computer', { level: t('level-normal') });
  return tables.record(table, {
    players: table.play ? firstNamesOf(table, t) : [],
    makerOf: (turn) => (table.play && turn.by !== 'clock' ? nameOfMover(table, turn, t) : computer),
  });
}

export function recordFile(table: Table, record: WrittenRecord): Attachment {
  return { name: `${table.game.id}-${table.id}.json`, data: Buffer.from(`${JSON.stringify(record)}\n`) };
}
