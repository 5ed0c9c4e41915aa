import type { Kit } from '../kit.js';
import { type Job, type JobInput, runJob } from './jobs.js';

export interface Task {
  readonly job: Job;
  readonly module: string;
  readonly input: JobInput<Job>;
}

export default async function work({ job, module, input }: Task): Promise<unknown> {
  const { kit }: { kit: Kit } = await import(module);
  return runJob(job, kit, input);
}
