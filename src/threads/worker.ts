import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameModule } from '../../commands/shared/game-module.js';
import { type Job, type JobInput, runJob } from './jobs.js';

export interface Task {
  readonly job: Job;
  readonly url: string;
  readonly input: JobInput<Job>;
}

export default async function work({ job, url, input }: Task): Promise<unknown> {
  // Queued tasks are otherwise taken with no turn of the event loop between them, and a canvas frees its
  // pixels only in such a turn: a busy thread would grow by 5 MB a picture.
  await nextTurn();
  const { gameModule }: { gameModule: GameModule } = await import(url);
  return runJob(job, gameModule, input);
}
