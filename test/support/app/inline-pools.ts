import { runJob } from '../../../src/threads/jobs.js';
import { WorkerPools } from '../../../src/threads/worker-pools.js';

/**
 * The real queues, with their jobs run on the test's own thread. Without `pictures`, a picture is the JSON of
 * what would be drawn. `before` is awaited ahead of each job, so that a test can delay or fail it.
 */
export function inlinePools({ pictures = false, gameModules, before = (_task): unknown => undefined }) {
  return new WorkerPools({
    capacity: (pool) => (pool === 'drawing' ? 2 : 1),
    async run(_pool, task) {
      const { job, url, input } = task;
      await before(task);
      const gameModule = gameModules.find((each) => each.url === url);
      if (pictures || !['draw', 'drawTournament', 'animate'].includes(job))
        return runJob(job, gameModule, input);
      const data = Buffer.from(JSON.stringify(input.picture ?? null));
      return job === 'animate' ? data : { data, alt: 'A picture' };
    },
    async close() {},
  });
}
