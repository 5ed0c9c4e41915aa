import type { Picture } from '../../renderer/painter.js';
import { attach, type Files } from '../../src/chat/message.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import type { JobInput } from '../../src/threads/jobs.js';
import type { Priority, WorkerPools } from '../../src/threads/worker-pools.js';
import { moduleOf, type Services } from './context.js';
import type { GameModule } from './game-module.js';
import { castOf } from './player-names.js';

export async function drawPictures(
  pools: WorkerPools,
  gameModule: GameModule,
  pictures: readonly Picture[],
  cast: JobInput<'draw'>['cast'],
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
