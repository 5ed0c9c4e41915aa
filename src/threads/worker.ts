import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { GameModule } from '../../commands/shared/game-module.js';
import { type Job, type JobInput, runJob } from './jobs.js';

export interface Task {
  readonly job: Job;
  readonly url: string;
  readonly input: JobInput<Job>;
}

export default async function work({ job, url, input }: Task): Promise<unknown> {
  // A canvas frees its pixels only when the event loop runs. Without this pause between tasks, a busy thread
  // would grow by 2 MB for each picture.
  await yieldToEventLoop();
  const { gameModule }: { gameModule: GameModule } = await import(url);
  return runJob(job, gameModule, input);
}
