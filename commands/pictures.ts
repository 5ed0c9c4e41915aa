import type { Cast, Picture } from '../renderer/painter.js';
import type { Attachment } from '../src/chat/message.js';
import type { Kit } from './kit.js';
import type { Workshop } from './work/workshop.js';

export function drawAll(
  workshop: Workshop,
  kit: Kit,
  pictures: readonly Picture[],
  cast: Cast,
): Promise<Attachment[]> {
  return Promise.all(
    pictures.map(async (picture, index) => {
      const { data, alt } = await workshop.run('draw', kit, { picture, cast });
      const name = `${'scene' in picture ? 'board' : 'picture'}${index > 0 ? `-${index + 1}` : ''}.png`;
      return { name, data, alt };
    }),
  );
}
