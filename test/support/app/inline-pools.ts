import { TaskPools } from '../../../commands/tasks/task-pools.js';
import { runTask } from '../../../commands/tasks/tasks.js';

/**
 * The real queues, with their tasks run on the test's own thread. Without `pictures`, a picture is the JSON of
 * what would be drawn. `before` is awaited ahead of each task, so that a test can delay or fail it.
 */
export function inlinePools({ pictures = false, gameModules, before = (_task): unknown => undefined }) {
  return new TaskPools({
    capacity: (pool) => (pool === 'drawing' ? 2 : 1),
    async run(_pool, task) {
      const { name, url, input } = task;
      await before(task);
      const gameModule = gameModules.find((each) => each.url === url);
      if (pictures || !['draw', 'drawTournament', 'drawRatings', 'animate'].includes(name))
        return runTask(name, gameModule, input);
      const data = Buffer.from(JSON.stringify(input.picture ?? null));
      return name === 'animate' ? data : { data, alt: 'A picture' };
    },
    async close() {},
  });
}
