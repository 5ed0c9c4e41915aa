import PQueue from 'p-queue';
import type { GameModule } from '../../commands/shared/game-module.js';
import type { Job, JobInput, JobResult } from './jobs.js';
import { type PoolName, type TaskRunner, threadRunner } from './thread-runner.js';

const POOL_OF: Readonly<Record<Job, PoolName>> = {
  draw: 'drawing',
  drawTournament: 'drawing',
  animate: 'drawing',
  plan: 'thinking',
  review: 'reviewing',
  pair: 'reviewing',
  puzzle: 'reviewing',
};

/** A `low` job waits while any `normal` one is waiting for the same pool. */
export type Priority = 'normal' | 'low';

/** Queues the work that is too slow for the thread that answers players. */
export class WorkerPools {
  readonly #queues: Record<PoolName, PQueue>;
  /** One replay at a time, or replays could take every place in the drawing pool. */
  readonly #replays = new PQueue({ concurrency: 1 });

  constructor(private readonly runner: TaskRunner = threadRunner()) {
    const queueFor = (pool: PoolName) => new PQueue({ concurrency: runner.capacity(pool) });
    this.#queues = {
      drawing: queueFor('drawing'),
      thinking: queueFor('thinking'),
      reviewing: queueFor('reviewing'),
    };
  }

  run<J extends Job>(
    job: J,
    { url }: GameModule,
    input: JobInput<J>,
    priority: Priority = 'normal',
  ): Promise<Awaited<JobResult<J>>> {
    const pool = POOL_OF[job];
    const enqueue = () =>
      this.#queues[pool].add(() => this.runner.run(pool, { job, url, input }), {
        priority: priority === 'low' ? -1 : 0,
      });
    // The result has come from another thread, so the compiler cannot know its type.
    return (job === 'animate' ? this.#replays.add(enqueue) : enqueue()) as Promise<Awaited<JobResult<J>>>;
  }

  close(): Promise<void> {
    return this.runner.close();
  }
}
