import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Kit } from '../kit.js';
import { type Job, type JobInput, runJob } from './jobs.js';

export interface Task {
  readonly job: Job;
  readonly module: string;
  readonly input: JobInput<Job>;
}

export default async function work({ job, module, input }: Task): Promise<unknown> {
  // Queued tasks are otherwise taken with no turn of the event loop between them, and a canvas frees its
  // pixels only in such a turn: a busy thread would grow by 5 MB a picture.
  await nextTurn();
  const { kit }: { kit: Kit } = await import(module);
  return runJob(job, kit, input);
}
