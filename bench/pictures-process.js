// The built bot's code and drawing threads, with no TypeScript loader to add to its memory.
// It draws each picture that bench/pictures.ts sends, and answers with its resident size.
import '../dist/src/cli/allocator.js';
import '../dist/src/cli/run-bot.js';
import { KITS } from '../dist/commands/catalog.js';
import { threadedWorkshop } from '../dist/commands/work/workshop.js';

const workshop = threadedWorkshop();
process.on('message', async ({ game, picture, cast }) => {
  const kit = KITS.find((offered) => offered.game.id === game);
  await workshop.run('draw', kit, { picture, cast });
  process.send(process.memoryUsage.rss());
});
process.on('disconnect', () => workshop.close());
process.send('ready');
