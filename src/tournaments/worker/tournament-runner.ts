import type { Place } from '../../chat/request.js';
import { ok, unwrap } from '../../result.js';
import { HOUR } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import { LeaseLost } from '../../worker/lease.js';
import { afterFailure, type Failure } from '../../worker/retries.js';
import type { Job, Runner } from '../../worker/run-job.js';
import type { TournamentRef } from '../storage/keys.js';
import type { Tournament } from '../tournament.js';
import { doubtShown } from './posting.js';
import { runTournament } from './run.js';
import type { RunContext, RunOptions } from './run-context.js';

interface TournamentRunnerOptions extends RunOptions {
  serves(place: Place): Promise<boolean>;
}

/** Runs a tournament's job. */
export function tournamentRunner(options: TournamentRunnerOptions): Runner {
  const { serves, now } = options;
  /** The tournaments whose lease this process has lost in the middle of a run. */
  const lost = new Set<TournamentRef>();
  /** The tournaments whose last run had a part that failed. */
  const failures = new Map<TournamentRef, Failure>();

  function contextOf({ id, lease }: Job, loaded: Tournament): RunContext {
    const repository = options.repository.on(lease.store);
    const lastFailure = failures.get(id);
    failures.delete(id);
    const context = {
      ...options,
      repository,
      tables: options.tables.on(lease.store),
      tournament: loaded,
      renewLease: () => lease.renew(),
      async save(edit: (tournament: Tournament) => void) {
        context.tournament = unwrap(await repository.update(id, (fresh) => ok(edit(fresh))));
      },
      noteFailure() {
        const failure = afterFailure(lastFailure, false, now());
        failures.set(id, failure);
        return failure.retryAt;
      },
    };
    return context;
  }

  async function run(job: Job): Promise<number> {
    const { id, lease } = job;
    const repository = options.repository.on(lease.store);
    const unchanged = await repository.unchanged(id);
    // Discord cannot refuse a late edit, which may have put older standings over newer ones.
    if (lost.has(id)) await repository.update(id, (fresh) => ok(doubtShown(fresh)));
    lost.delete(id);
    const tournament = await repository.load(id);
    let dueAt = NEVER;
    if (tournament)
      dueAt = (await serves(tournament.place))
        ? await runTournament(contextOf(job, tournament))
        : now() + HOUR;
    if (dueAt === NEVER) await repository.delete(id, tournament);
    await lease.release(dueAt, { expected: dueAt === NEVER ? [] : [unchanged] });
    return dueAt;
  }

  return (job) =>
    job.slowly(run(job)).catch((error) => {
      if (error instanceof LeaseLost) lost.add(job.id);
      throw error;
    });
}
