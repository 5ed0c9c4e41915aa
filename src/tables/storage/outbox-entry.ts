import { StoredKind } from '../../store/stored-kind.js';
import { entrySchema, type OutboxEntry, tableEventSchema } from '../events.js';
import type { Table } from '../table.js';
import { ENTRY_MIGRATIONS } from './delivery-migrations.js';
import { perGame } from './schemas.js';

export const entryKind = perGame(
  (game) => new StoredKind<OutboxEntry, [Table]>(entrySchema(tableEventSchema(game)), ENTRY_MIGRATIONS),
);
