import type { GameTypes, TableGame } from '../../games/game.js';
import { parseStored, StoredKind, Unreadable } from '../../store/stored-kind.js';
import { type Table, tableSchema } from '../shape.js';
import { perGame } from './schemas.js';
import { TABLE_MIGRATIONS } from './table-migrations.js';

const tableKind = perGame((game) => new StoredKind(tableSchema(game), TABLE_MIGRATIONS));

export function readPosition(
  { id, game, options, players }: Pick<Table, 'id' | 'game' | 'options' | 'players'>,
  written: unknown,
): GameTypes['position'] {
  const position = game.readPosition(written, options, players.length);
  if (!position.ok) throw new Unreadable('damaged', `A position of table ${id}`);
  return position.value;
}

export function decodeTable(text: string, key: string, games: readonly TableGame[]): Table {
  const parsed = parseStored(text, key);
  const game = games.find(({ id }) => id === parsed.game);
  // A game that we do not know, or a table with a later layout, comes from a newer build.
  if (!game)
    throw new Unreadable(parsed.game === undefined && parsed.format === 1 ? 'damaged' : 'newer', key);
  const table = { ...tableKind(game).fromParsed(parsed, key), game };
  return table.play
    ? { ...table, play: { ...table.play, position: readPosition(table, table.play.position) } }
    : table;
}

export function encodeTable(table: Table): string {
  const { game } = table;
  const stored = table.play
    ? { ...table, play: { ...table.play, position: game.writePosition(table.play.position) } }
    : table;
  return tableKind(game).encode({ ...stored, game: game.id });
}
