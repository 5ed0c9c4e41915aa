import type { Place } from '../../chat/request.js';
import { ok, unwrap } from '../../result.js';
import { readRanking } from '../../store/rankings.js';
import { type Store, StoreDown } from '../../store/store.js';
import { HOUR, SECOND } from '../../tables/limits.js';
import type { TableService } from '../../tables/table-service.js';
import { LEASE_TERM, LeaseLost } from '../../tables/worker/lease.js';
import { BUCKET, DUE, type TournamentRef } from '../storage/keys.js';
import type { TournamentRepository } from '../storage/repository.js';
import type { Tournament } from '../tournament.js';
import { type LeaseOptions, TournamentLease } from './lease.js';
import { doubtShown } from './posting.js';
import { runTournament } from './run.js';
import type { RunContext, RunOptions } from './run-context.js';

/** How often the store is asked what is due. Changes that this process makes need no asking. */
const POLL_INTERVAL = 10 * SECOND;
const RETRY_SOON = 2 * SECOND;
const RUNNING_AT_ONCE = 16;

export interface TournamentWorkerOptions extends Omit<RunOptions, 'tables'>, LeaseOptions {
  tablesOn(store: Store): TableService;
  readonly stopping: AbortSignal;
  serves(place: Place): Promise<boolean>;
}

/** Runs the tournaments that have work due, each under a lease. Any process can serve any tournament. */
export class TournamentWorker {
  readonly #dueAt = new Map<TournamentRef, number>();
  readonly #running = new Map<TournamentRef, Promise<void>>();
  /** Those whose lease this process has lost in the middle of a run. */
  readonly #lost = new Set<TournamentRef>();
  #polledAt: number | null = null;

  constructor(private readonly options: TournamentWorkerOptions) {}

  get isIdle(): boolean {
    return this.#running.size === 0;
  }

  /** For a tournament that has just changed. */
  wake(ref: TournamentRef): void {
    this.#dueAt.set(ref, Number.NEGATIVE_INFINITY);
    this.#startDue();
  }

  /** Call this often. It touches the store only when a poll is due, or with `isForced`. */
  async tick(isForced = false): Promise<void> {
    const { store, now } = this.options;
    // A start may follow a restore, which can lack a running tournament's newest tables.
    if (this.#polledAt === null) await this.runAll(now() + HOUR);
    if (isForced || this.#polledAt === null || Math.abs(now() - this.#polledAt) >= POLL_INTERVAL) {
      this.#polledAt = now();
      for (const { member, score } of await readRanking(
        store,
        { bucket: BUCKET, name: DUE },
        now() + POLL_INTERVAL,
      ))
        if (!this.#dueAt.has(member) && !this.#running.has(member)) this.#dueAt.set(member, score);
    }
    this.#startDue();
  }

  /** Has the tournaments run now, as when the times in the store came from a clock that was ahead. */
  async runAll(dueBy?: number): Promise<void> {
    for (const { member } of await readRanking(this.options.store, { bucket: BUCKET, name: DUE }, dueBy))
      this.wake(member);
  }

  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.#running.values());
  }

  #startDue(): void {
    const { now, stopping } = this.options;
    for (const [ref, dueAt] of this.#dueAt) {
      if (stopping.aborted || this.#running.size >= RUNNING_AT_ONCE) return;
      // No wait is kept that is longer than an hour, so a longer one means that the clock was set back.
      if (this.#running.has(ref) || (dueAt > now() && dueAt <= now() + HOUR)) continue;
      this.#dueAt.delete(ref);
      const run = this.#serve(ref).then((next) => {
        this.#running.delete(ref);
        if (next !== null && !this.#dueAt.has(ref)) this.#dueAt.set(ref, next);
        this.#startDue();
      });
      this.#running.set(ref, run);
    }
  }

  /** Never rejects. Gives the time at which to run again, or null if a poll will find that in time. */
  async #serve(ref: TournamentRef): Promise<number | null> {
    const { now, log, serves } = this.options;
    const lease = new TournamentLease(this.options, ref);
    const repository = this.options.repository.on(lease.fencedStore());
    let renewing: NodeJS.Timeout | undefined;
    try {
      if (!(await lease.take())) return now() + RETRY_SOON;
      renewing = setInterval(() => lease.renew().catch(() => {}), LEASE_TERM / 4);
      // Discord cannot refuse a late edit, which may have put older standings over newer ones.
      if (this.#lost.has(ref)) await repository.update(ref, (fresh) => ok(doubtShown(fresh)));
      this.#lost.delete(ref);
      const tournament = await repository.load(ref);
      let dueAt: number | 'expired' = 'expired';
      if (tournament)
        dueAt = (await serves(tournament.place))
          ? await runTournament(this.#contextOf(ref, tournament, lease, repository))
          : now() + HOUR;
      clearInterval(renewing);
      if (dueAt === 'expired') return await repository.delete(ref, tournament).then(() => null);
      if (!(await lease.release(dueAt))) return now();
      return dueAt <= now() + POLL_INTERVAL ? dueAt : null;
    } catch (error) {
      if (error instanceof LeaseLost) this.#lost.add(ref);
      if (error instanceof StoreDown || error instanceof LeaseLost) return now() + RETRY_SOON;
      log.error({ tournament: ref, err: error }, 'A tournament cannot be run; the others go on');
      clearInterval(renewing);
      return lease.release(now() + HOUR).then(
        () => null,
        () => null,
      );
    } finally {
      clearInterval(renewing);
    }
  }

  #contextOf(
    ref: TournamentRef,
    loaded: Tournament,
    lease: TournamentLease,
    repository: TournamentRepository,
  ): RunContext {
    const context = {
      ...this.options,
      repository,
      tables: this.options.tablesOn(repository.store),
      tournament: loaded,
      renewLease: () => lease.renew(),
      async save(edit: (tournament: Tournament) => void) {
        context.tournament = unwrap(await repository.update(ref, (fresh) => ok(edit(fresh))));
      },
    };
    return context;
  }
}
