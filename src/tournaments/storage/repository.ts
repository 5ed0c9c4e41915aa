import { randomBytes } from 'node:crypto';
import { chunks } from '../../lists.js';
import { ok, type Result, refuse } from '../../result.js';
import { readMembers } from '../../store/rankings.js';
import type { Expectation, Store, Write } from '../../store/store.js';
import { nullIfUnreadable, readText } from '../../store/stored-kind.js';
import { DUE_NOW, dueWrite } from '../../worker/jobs.js';
import type { Tournament } from '../tournament.js';
import {
  BUCKET,
  channelName,
  namesOf,
  playerTournamentsName,
  refOf,
  SIGN_UPS_LISTED,
  signUpsName,
  TOURNAMENT_JOBS,
  type TournamentRef,
} from './keys.js';
import { tournamentKind } from './tournament-kind.js';

const READS_AT_ONCE = 32;

export const refTo = ({ place, id }: Tournament) => refOf(place.serverId, id);

function peopleIn(tournament: Tournament | null): string[] {
  if (!tournament) return [];
  const { entrants, organiserId, news } = tournament;
  return [
    ...entrants.map(({ person }) => person?.id),
    organiserId,
    ...news.flatMap(({ pings }) => pings),
  ].flatMap((id) => id ?? []);
}

/** Keeps each person's list of tournaments true, because erasing a person finds them by it. */
function listWrites(member: TournamentRef, before: readonly string[], after: readonly string[]): Write[] {
  return [
    ...after
      .filter((id) => !before.includes(id))
      .map((id): Write => ({ op: 'rank', name: playerTournamentsName(id), member, score: 0 })),
    ...before
      .filter((id) => !after.includes(id))
      .map((id): Write => ({ op: 'unrank', name: playerTournamentsName(id), member })),
  ];
}

function signUpWrite({ place, id, status, since }: Tournament): Write {
  const listed = { name: signUpsName(place.serverId), member: id };
  return status === 'sign-up' ? { op: 'rank', ...listed, score: since } : { op: 'unrank', ...listed };
}

function dueNow(ref: TournamentRef): Write[] {
  return [
    { op: 'put', name: namesOf(ref).mark, value: randomBytes(9).toString('base64url') },
    dueWrite({ kind: TOURNAMENT_JOBS, id: ref }, DUE_NOW),
  ];
}

export interface Alongside {
  readonly expected: readonly Expectation[];
  readonly writes: readonly Write[];
}

/** Loads tournaments, and stores them by compare-and-set. */
export class TournamentRepository {
  /** `wake` has this process run a tournament soon. */
  constructor(
    readonly store: Store,
    private readonly wake: (ref: TournamentRef) => void,
  ) {}

  on(store: Store): TournamentRepository {
    return new TournamentRepository(store, this.wake);
  }

  load(ref: TournamentRef): Promise<Tournament | null> {
    return tournamentKind.read(this.store, { bucket: BUCKET, name: namesOf(ref).tournament });
  }

  /** Holds until the tournament is next given work. */
  async unchanged(ref: TournamentRef): Promise<Expectation> {
    const name = namesOf(ref).mark;
    return { name, value: await readText(this.store, { bucket: BUCKET, name }) };
  }

  latestIdIn(serverId: string, channelId: string): Promise<string | null> {
    return readText(this.store, { bucket: BUCKET, name: channelName(serverId, channelId) });
  }

  refsOf(userId: string): Promise<TournamentRef[]> {
    return readMembers(this.store, { bucket: BUCKET, name: playerTournamentsName(userId) });
  }

  /** Oldest first. */
  async signUpsOn(serverId: string): Promise<Tournament[]> {
    const ids = await readMembers(this.store, { bucket: BUCKET, name: signUpsName(serverId) });
    return this.#signingUp(ids.map((id) => refOf(serverId, id)));
  }

  /** Lists the sign-ups that a release without such lists has stored, and wakes them. Every tournament has a job, so it is found by that. */
  async listEarlierSignUps(): Promise<void> {
    if ((await readText(this.store, { bucket: BUCKET, name: SIGN_UPS_LISTED })) !== null) return;
    const refs = await readMembers(this.store, { bucket: BUCKET, name: TOURNAMENT_JOBS.due });
    if (refs.length === 0) return;
    for (const batch of chunks(refs, READS_AT_ONCE))
      for (const tournament of await this.#signingUp(batch)) {
        await this.store.commit(BUCKET, [], [signUpWrite(tournament)]);
        await this.makeDue(refTo(tournament));
      }
    await this.store.commit(BUCKET, [], [{ op: 'put', name: SIGN_UPS_LISTED, value: 'yes' }]);
  }

  async #signingUp(refs: readonly TournamentRef[]): Promise<Tournament[]> {
    const loading = refs.map((ref) => this.load(ref).catch(nullIfUnreadable('damaged', 'newer')));
    return (await Promise.all(loading)).flatMap((each) => (each?.status === 'sign-up' ? each : []));
  }

  /** The commit that stores a new tournament, if its channel's latest is still `previousId`. */
  insertion(tournament: Tournament, previousId: string | null): Alongside {
    const ref = refTo(tournament);
    const name = channelName(tournament.place.serverId, tournament.place.channelId);
    return {
      expected: [{ name, value: previousId }],
      writes: [
        tournamentKind.put(namesOf(ref).tournament, tournament),
        { op: 'put', name, value: tournament.id },
        signUpWrite(tournament),
        ...listWrites(ref, [], peopleIn(tournament)),
        ...dueNow(ref),
      ],
    };
  }

  async insert(tournament: Tournament, previousId: string | null): Promise<boolean> {
    const { expected, writes } = this.insertion(tournament, previousId);
    const isWritten = await this.store.commit(BUCKET, expected, writes);
    if (isWritten) this.wake(refTo(tournament));
    return isWritten;
  }

  /** `edit` changes a fresh copy, and may be called again. `alongside` gives more to commit with a change. */
  async update(
    ref: TournamentRef,
    edit: (tournament: Tournament) => Result<unknown>,
    alongside?: (tournament: Tournament) => Promise<Alongside>,
  ): Promise<Result<Tournament>> {
    const name = namesOf(ref).tournament;
    for (;;) {
      const text = await readText(this.store, { bucket: BUCKET, name });
      if (text === null) return refuse('tournament-gone');
      const tournament = tournamentKind.decode(text, name);
      const [before, people] = [tournamentKind.encode(tournament), peopleIn(tournament)];
      const edited = edit(tournament);
      if (!edited.ok) return edited;
      const value = tournamentKind.encode(tournament);
      if (value === before) return ok(tournament);
      const { expected = [], writes = [] } = (await alongside?.(tournament)) ?? {};
      const own: Write[] = [
        { op: 'put', name, value },
        signUpWrite(tournament),
        ...listWrites(ref, people, peopleIn(tournament)),
        ...dueNow(ref),
      ];
      if (!(await this.store.commit(BUCKET, [{ name, value: text }, ...expected], [...own, ...writes])))
        continue;
      this.wake(ref);
      return ok(tournament);
    }
  }

  /** Wakes the tournament, in whichever process runs it. */
  async makeDue(ref: TournamentRef): Promise<void> {
    await this.store.commit(BUCKET, [], dueNow(ref));
    this.wake(ref);
  }

  /** Also clears what is left of a tournament that is gone already. */
  async delete(ref: TournamentRef, tournament: Tournament | null): Promise<void> {
    if (tournament) {
      const name = channelName(tournament.place.serverId, tournament.place.channelId);
      await this.store.commit(BUCKET, [{ name, value: tournament.id }], [{ op: 'remove', name }]);
    }
    await this.store.commit(
      BUCKET,
      [],
      [
        ...Object.values(namesOf(ref)).map((name): Write => ({ op: 'remove', name })),
        ...listWrites(ref, peopleIn(tournament), []),
      ],
    );
  }
}
