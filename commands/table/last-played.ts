import type { Level } from '../../src/games/game.js';
import { at } from '../../src/lists.js';
import type { StartedTable, Table } from '../../src/tables/shape.js';
import type { Variant } from '../any-game/variants.js';
import { levelIn, variantsOf } from '../any-game/variants.js';
import type { Context } from '../shared/context.js';
import { moduleOf } from '../shared/context.js';
import { ownTables } from './find-table.js';

/** The games that the user has or had a seat in, the latest first. */
export async function playedTables(context: Context): Promise<StartedTable[]> {
  const tables = await Promise.all([ownTables(context, 'open'), ownTables(context, 'closed')]);
  return tables
    .flat()
    .filter((table) => table.play !== null)
    .sort((one, other) => other.changedAt - one.changedAt);
}

/** The latest of these games, and the level of the latest computer opponent. With none, a beginner's. */
export function lastPlayed(context: Context, played: readonly Table[]): { variant: Variant; level: Level } {
  const [last] = played;
  const levels = played.flatMap(({ players }) =>
    players.flatMap(({ level, vacated }) => (level && !vacated ? level : [])),
  );
  const variant = last
    ? { gameModule: moduleOf(context, last), options: last.options }
    : at(variantsOf(context.gameModules), 0);
  return { variant, level: levelIn(variant, levels[0] ?? 'easy') };
}
