import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { MINUTE } from '../../src/time-units.js';
import type { Task } from './thread.js';

export type PoolName = 'drawing' | 'thinking' | 'reviewing';

/** Runs tasks somewhere, and is given no more at a time than a pool's capacity. */
export interface TaskRunner {
  capacity(pool: PoolName): number;
  run(pool: PoolName, task: Task): Promise<unknown>;
  close(): Promise<void>;
}

const THREADS_PER_POOL = Math.min(Math.max(1, Math.floor(availableParallelism() / 2)), 4);
/** A replay is drawn a frame at a time between boards. A thread of its own would need its own backdrops. */
const DRAWINGS_PER_THREAD = 2;

function openPool(niceIncrement: number, options: ConstructorParameters<typeof Piscina>[0]): Piscina {
  return new Piscina({
    filename: new URL('./thread.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: THREADS_PER_POOL,
    idleTimeout: MINUTE,
    recordTiming: false,
    // An idle thread's event loop must keep running, and waiting on atomics would block it.
    atomics: 'disabled',
    // Pixel buffers are freed at each young collection, so small and frequent ones keep them from piling up.
    // The old limit is ten times what a thread needs. A higher one lets V8 keep more garbage.
    resourceLimits: { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 256 },
    // If there are few cores, the thread that answers players goes first.
    // Only Linux can do this. Windows throws for these values, and macOS would slow the whole process.
    niceIncrement: process.platform === 'linux' ? niceIncrement : 0,
    ...options,
  });
}

/** Drawing, thinking and reviewing each have their own threads, so that none waits for another. Idle ones stop, to free memory. */
export function threadRunner(): TaskRunner {
  const pools: Record<PoolName, Piscina> = {
    drawing: openPool(5, { idleTimeout: 8 * MINUTE, concurrentTasksPerWorker: DRAWINGS_PER_THREAD }),
    thinking: openPool(10, {}),
    reviewing: openPool(10, { maxThreads: 1, idleTimeout: 5000 }),
  };
  return {
    capacity: (pool) => pools[pool].maxThreads * (pool === 'drawing' ? DRAWINGS_PER_THREAD : 1),
    run: (pool, task) => pools[pool].run(task),
    async close() {
      await Promise.all(Object.values(pools).map((pool) => pool.destroy()));
    },
  };
}
