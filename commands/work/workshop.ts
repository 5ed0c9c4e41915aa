import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Kit } from '../kit.js';
import type { Job, JobInput, JobResult } from './jobs.js';
import type { Task } from './worker.js';

export interface Workshop {
  run<J extends Job>(job: J, kit: Kit, input: JobInput<J>): Promise<JobResult<J>>;
  close(): Promise<void>;
}

function openPool(minThreads: number): Piscina {
  return new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads,
    maxThreads: Math.min(Math.max(1, Math.floor(availableParallelism() / 2)), 4),
    idleTimeout: 60_000,
    // A canvas frees its pixels only when the thread's event loop turns, which atomics would prevent.
    atomics: 'disabled',
    // Pixel buffers go at each young collection, so small and frequent ones keep them from piling up.
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
    // Where cores are short, the thread that answers players goes first.
    niceIncrement: 10,
  });
}

/** Each kind of work has threads of its own, so that a board never waits for a thought, nor either for a replay. */
export function threadedWorkshop(): Workshop {
  const afterGames = openPool(0);
  const pools: Record<Job, Piscina> = {
    draw: openPool(1),
    plan: openPool(0),
    animate: afterGames,
    review: afterGames,
  };
  return {
    run: (job, { module }, input) => pools[job].run({ job, module, input } satisfies Task),
    async close() {
      await Promise.all([...new Set(Object.values(pools))].map((pool) => pool.destroy()));
    },
  };
}
