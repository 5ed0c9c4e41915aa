import type { Picture } from '../../renderer/painter.js';
import { attach, type Files } from '../../src/chat/message.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import type { GameModule } from '../any-game/game-module.js';
import { moduleOf, type Services } from '../shared/context.js';
import type { Priority, TaskPools } from '../tasks/task-pools.js';
import type { TaskInput } from '../tasks/tasks.js';
import { castOf } from './player-names.js';

export async function drawPictures(
  pools: TaskPools,
  gameModule: GameModule,
  pictures: readonly Picture[],
  cast: TaskInput<'draw'>['cast'],
  priority?: Priority,
): Promise<Files> {
  const files = pictures.map(async (picture, index) => {
    const { data, alt } = await pools.run('draw', gameModule, { picture, cast }, priority);
    const name = `${'scene' in picture ? 'board' : 'picture'}${index > 0 ? `-${index + 1}` : ''}.png`;
    return { name, data, alt };
  });
  return attach(...(await Promise.all(files)));
}

/** Draws with a table's game and its players' names. */
export function drawAtTable(
  drawing: Pick<Services, 'pools' | 'gameModules'> & { readonly t: Translate },
  table: Table,
  pictures: readonly Picture[],
  priority?: Priority,
): Promise<Files> {
  return drawPictures(drawing.pools, moduleOf(drawing, table), pictures, castOf(table, drawing.t), priority);
}
