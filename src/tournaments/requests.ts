// What people may ask of a tournament, and what each request does to it.

import type { Chance } from '../games/chance.js';
import { at } from '../lists.js';
import { fingerprintOf } from '../players/fingerprint.js';
import { andThen, done, ok, type Result, refuse } from '../result.js';
import type { PersonActor } from '../tables/actors.js';
import { cleanPerson } from '../tables/names.js';
import { cancel, start, withdraw } from './changes.js';
import { CORRECTION_DAYS, MIN_ENTRANTS } from './limits.js';
import { nameOfEntrant, nameOfPerson } from './names.js';
import { applyRuling, type Ruling } from './ruling.js';
import { correctableUntil, entrantOf, hasGameLeft, isOver, type Tournament } from './tournament.js';

export type TournamentIntent =
  | { readonly type: 'join' | 'start' | 'cancel' }
  /** `mayForfeit` is set once the person has been warned that it has started. */
  | { readonly type: 'leave'; readonly mayForfeit: boolean }
  | { readonly type: 'remove'; readonly userId: string }
  | ({ readonly type: 'set-result' } & Ruling);

interface Situation {
  readonly tournament: Tournament;
  readonly actor: PersonActor;
  readonly now: number;
  readonly chance: Chance;
}

/** A moderator of its channel or of one of its games' threads, who has no stake in it once it has started. */
function isNeutralModerator({ tournament, actor }: Situation): boolean {
  const { place, pairings, status } = tournament;
  const channels = [place.channelId, ...pairings.map(({ table }) => table?.threadId)];
  const hasStake = status !== 'sign-up' && entrantOf(tournament, actor.person.id) !== null;
  return actor.role === 'moderator' && channels.includes(actor.channelId) && !hasStake;
}

function checkRuns(situation: Situation): Result<void> {
  const isOrganiser = situation.tournament.organiserId === situation.actor.person.id;
  return isOrganiser || isNeutralModerator(situation) ? done : refuse('tournament-not-organiser');
}

function checkSigningUp({ status }: Tournament): Result<void> {
  return status === 'sign-up' ? done : refuse('tournament-started');
}

function activeEntrantOf(tournament: Tournament, userId: string): number | null {
  const entrant = entrantOf(tournament, userId);
  return entrant === null || at(tournament.entrants, entrant).withdrawn ? null : entrant;
}

function join({ tournament, actor, now, chance }: Situation): Result<void> {
  const { person, language } = actor;
  if (activeEntrantOf(tournament, person.id) !== null) return refuse('tournament-already-in');
  if (tournament.barred.includes(fingerprintOf(tournament.place.serverId, person.id)))
    return refuse('tournament-barred');
  return andThen(checkSigningUp(tournament), () => {
    const count = tournament.entrants.push({
      person: cleanPerson(person),
      language,
      withdrawn: false,
      isBanned: false,
    });
    if (count >= tournament.rules.size) start(tournament, now, chance);
    return done;
  });
}

function leave({ tournament, actor }: Situation, mayForfeit: boolean): Result<void> {
  const entrant = activeEntrantOf(tournament, actor.person.id);
  if (entrant === null) return refuse('tournament-not-in');
  if (!hasGameLeft(tournament, entrant)) return refuse('tournament-you-are-done');
  if (tournament.status === 'running' && !mayForfeit) return refuse('tournament-started');
  withdraw(tournament, entrant, {
    code: 'tournament-news-left',
    args: { name: nameOfEntrant(tournament, entrant) },
  });
  return done;
}

function remove(situation: Situation, userId: string): Result<void> {
  const { tournament, actor } = situation;
  const entrant = activeEntrantOf(tournament, userId);
  if (entrant === null) return refuse('tournament-no-such-player');
  if (tournament.status === 'running' && entrantOf(tournament, actor.person.id) !== null)
    return refuse('tournament-not-neutral');
  return andThen(checkRuns(situation), () => {
    if (!hasGameLeft(tournament, entrant)) return refuse('tournament-player-is-done');
    const args = { name: nameOfEntrant(tournament, entrant), manager: nameOfPerson(actor.person) };
    tournament.barred.push(fingerprintOf(tournament.place.serverId, userId));
    withdraw(tournament, entrant, { code: 'tournament-news-removed', args });
    return done;
  });
}

function setResult(situation: Situation, ruling: Ruling): Result<void> {
  const { tournament, actor, now } = situation;
  if (tournament.status === 'cancelled') return refuse('tournament-over');
  if (correctableUntil(tournament) <= now)
    return refuse('tournament-results-final', { days: CORRECTION_DAYS });
  if (!isNeutralModerator(situation)) return refuse('tournament-not-referee');
  return applyRuling(tournament, ruling, nameOfPerson(actor.person));
}

/** Edits `situation.tournament`, which must be a copy. */
export function applyRequest(situation: Situation, intent: TournamentIntent): Result<void> {
  const { tournament, actor, now, chance } = situation;
  if (intent.type === 'set-result') return setResult(situation, intent);
  if (isOver(tournament)) return refuse('tournament-over');
  switch (intent.type) {
    case 'join':
      return join(situation);
    case 'leave':
      return leave(situation, intent.mayForfeit);
    case 'remove':
      return remove(situation, intent.userId);
    case 'start':
      return andThen(
        andThen(checkSigningUp(tournament), () => checkRuns(situation)),
        () =>
          tournament.entrants.length < MIN_ENTRANTS
            ? refuse('tournament-too-few', { min: MIN_ENTRANTS })
            : ok(start(tournament, now, chance)),
      );
    case 'cancel':
      return andThen(checkRuns(situation), () =>
        ok(
          cancel(
            tournament,
            { code: 'tournament-news-cancelled', args: { name: nameOfPerson(actor.person) } },
            now,
          ),
        ),
      );
  }
}
