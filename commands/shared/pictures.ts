import type { Cast, Picture } from '../../renderer/painter.js';
import type { Attachment } from '../../src/chat/message.js';
import type { WorkerPools } from '../../src/threads/worker-pools.js';
import type { GameModule } from './game-module.js';

export function drawAll(
  pools: WorkerPools,
  gameModule: GameModule,
  pictures: readonly Picture[],
  cast: Cast,
): Promise<Attachment[]> {
  return Promise.all(
    pictures.map(async (picture, index) => {
      const { data, alt } = await pools.run('draw', gameModule, { picture, cast });
      const name = `${'scene' in picture ? 'board' : 'picture'}${index > 0 ? `-${index + 1}` : ''}.png`;
      return { name, data, alt };
    }),
  );
}
