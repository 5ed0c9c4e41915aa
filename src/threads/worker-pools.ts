import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { GameModule } from '../../commands/shared/game-module.js';
import type { Job, JobInput, JobResult } from './jobs.js';
import type { Task } from './worker.js';

export interface WorkerPools {
  run<J extends Job>(job: J, gameModule: GameModule, input: JobInput<J>): Promise<Awaited<JobResult<J>>>;
  close(): Promise<void>;
}

function openPool(options: ConstructorParameters<typeof Piscina>[0]): Piscina {
  return new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.min(Math.max(1, Math.floor(availableParallelism() / 2)), 4),
    idleTimeout: 60_000,
    // An idle thread's event loop must turn too, which waiting on atomics would prevent.
    atomics: 'disabled',
    // Pixel buffers go at each young collection, so small and frequent ones keep them from piling up.
    // The ceiling is ten times what a thread needs, but V8 lets garbage stand in proportion to it.
    resourceLimits: { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 256 },
    // Where cores are short, the thread that answers players goes first.
    niceIncrement: 10,
    ...options,
  });
}

/** Pictures, thoughts and reviews have threads of their own, so that none waits for another. */
export function threadPools(): WorkerPools {
  // A replay is drawn a frame at a time between boards, which spares a second thread's backdrops.
  const drawing = openPool({ minThreads: 1, concurrentTasksPerWorker: 2, niceIncrement: 5 });
  const pools: Record<Job, Piscina> = {
    draw: drawing,
    animate: drawing,
    plan: openPool({}),
    review: openPool({ maxThreads: 1, idleTimeout: 5000 }),
  };
  let lastReplay: Promise<unknown> = Promise.resolve();
  return {
    run(job, { url }, input) {
      const run = () => pools[job].run({ job, url, input } satisfies Task);
      if (job !== 'animate') return run();
      // One at a time, or replays could take every place in the pool.
      const replay = lastReplay.then(run, run);
      lastReplay = replay;
      return replay;
    },
    async close() {
      await Promise.all([...new Set(Object.values(pools))].map((pool) => pool.destroy()));
    },
  };
}
