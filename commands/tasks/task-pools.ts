import PQueue from 'p-queue';
import type { GameModule } from '../any-game/game-module.js';
import type { TaskInput, TaskName, TaskResult } from './tasks.js';
import type { Task } from './thread.js';
import { type PoolName, type TaskRunner, threadRunner } from './thread-runner.js';

const POOL_OF: Readonly<Record<TaskName, PoolName>> = {
  draw: 'drawing',
  drawOpening: 'drawing',
  drawTournament: 'drawing',
  drawRatings: 'drawing',
  animate: 'drawing',
  plan: 'thinking',
  review: 'reviewing',
  pair: 'reviewing',
};

/** A `low` task waits while any `normal` one is waiting for the same pool. */
export type Priority = 'normal' | 'low';

/** Queues the work that is too slow for the thread that answers players. */
export class TaskPools {
  readonly #queues: Record<PoolName, PQueue>;
  /** One replay at a time, or replays could take every place in the drawing pool. */
  readonly #replays = new PQueue({ concurrency: 1 });
  /** By user id: the thinking of each person who has some waiting or running. */
  readonly #shares = new Map<string, PQueue>();

  constructor(private readonly runner: TaskRunner = threadRunner()) {
    const queueFor = (pool: PoolName) => new PQueue({ concurrency: runner.capacity(pool) });
    this.#queues = {
      drawing: queueFor('drawing'),
      thinking: queueFor('thinking'),
      reviewing: queueFor('reviewing'),
    };
  }

  run<Name extends TaskName>(
    name: Name,
    { url }: Pick<Task, 'url'>,
    input: TaskInput<Name>,
    priority: Priority = 'normal',
  ): Promise<Awaited<TaskResult<Name>>> {
    const pool = POOL_OF[name];
    const enqueue = () =>
      this.#queues[pool].add(() => this.runner.run(pool, { name, url, input }), {
        priority: priority === 'low' ? -1 : 0,
      });
    // The result has come from another thread, so the compiler cannot know its type.
    return (name === 'animate' ? this.#replays.add(enqueue) : enqueue()) as Promise<
      Awaited<TaskResult<Name>>
    >;
  }

  /** A thread's first picture is slow, so it is drawn while the games and the rest of the bot load. */
  warmUp(): void {
    // If drawing fails, the first picture that a player needs reports it.
    this.run('drawOpening', { url: null }, 'en').catch(() => {});
  }

  /**
   * Thinks for a person. Nobody has more plans in the pool's queue than the pool has threads, so people take turns,
   * however many tables each of them has. A hint goes ahead of the same person's computer turns.
   */
  planFor(
    personId: string,
    purpose: 'hint' | 'computer-turn',
    gameModule: GameModule,
    input: TaskInput<'plan'>,
  ): Promise<TaskResult<'plan'>> {
    let share = this.#shares.get(personId);
    if (!share) {
      share = new PQueue({ concurrency: this.runner.capacity('thinking') });
      share.on('idle', () => this.#shares.delete(personId));
      this.#shares.set(personId, share);
    }
    return share.add(() => this.run('plan', gameModule, input), { priority: purpose === 'hint' ? 1 : 0 });
  }

  close(): Promise<void> {
    return this.runner.close();
  }
}
