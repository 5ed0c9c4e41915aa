import type { Place } from '../../chat/request.js';
import { HOUR } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import type { Runner } from '../../worker/run-job.js';
import { tableNames } from '../storage/keys.js';
import { Progress } from './progress.js';
import { TableRun, type TableRunOptions } from './table-run.js';

interface TableRunnerOptions extends TableRunOptions {
  serves(place: Place): Promise<boolean>;
}

/** Runs a table's job: its handlers and its scheduler. */
export function tableRunner(options: TableRunnerOptions): Runner {
  const { repository, serves, now } = options;
  return async (job) => {
    const { id, lease } = job;
    const snapshot = await repository.snapshot(id);
    if (!snapshot) await lease.release(NEVER, { expected: [{ name: tableNames(id).table, value: null }] });
    else if (!(await serves(snapshot.table.place))) await lease.release(now() + HOUR);
    else return new TableRun(options, job, new Progress(options, lease, snapshot)).run();
    return NEVER;
  };
}
