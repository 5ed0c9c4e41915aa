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

interface Situation {
  readonly tournament: Tournament;
  readonly actor: PersonActor;
  readonly now: number;
  readonly chance: Chance;
}

/** Edits `situation.tournament`, which must be a copy. */
export type TournamentIntent = (situation: Situation) => Result<void>;

/** A moderator of its channel or of one of its games' threads, who has no stake in it once it has started. */
function isNeutralModerator({ tournament, actor }: Situation): boolean {
  const { place, pairings, status } = tournament;
  const channels = [place.channelId, ...pairings.map(({ table }) => table?.threadId)];
  const hasStake = status !== 'sign-up' && entrantOf(tournament, actor.person.id) !== null;
  return actor.role === 'moderator' && channels.includes(actor.channelId) && !hasStake;
}

function runsIt(situation: Situation): boolean {
  return situation.tournament.organiserId === situation.actor.person.id || isNeutralModerator(situation);
}

function activeEntrantOf(tournament: Tournament, userId: string): number | null {
  const entrant = entrantOf(tournament, userId);
  return entrant === null || at(tournament.entrants, entrant).withdrawn ? null : entrant;
}

function whileOpen(intent: TournamentIntent): TournamentIntent {
  return (situation) => (isOver(situation.tournament) ? refuse('tournament-over') : intent(situation));
}

export const join = whileOpen(({ tournament, actor: { person, language }, now, chance }) => {
  if (activeEntrantOf(tournament, person.id) !== null) return refuse('tournament-already-in');
  if (tournament.barred.includes(fingerprintOf(tournament.place.serverId, person.id)))
    return refuse('tournament-barred');
  if (tournament.status !== 'sign-up') return refuse('tournament-started');
  tournament.entrants.push({ person: cleanPerson(person), language, withdrawn: false, isBanned: false });
  if (tournament.entrants.length >= tournament.rules.size) start(tournament, now, chance);
  return done;
});

export const startNow = whileOpen((situation) => {
  const { tournament, now, chance } = situation;
  if (tournament.status !== 'sign-up') return refuse('tournament-started');
  if (!runsIt(situation)) return refuse('tournament-not-organiser');
  if (tournament.entrants.length < MIN_ENTRANTS) return refuse('tournament-too-few', { min: MIN_ENTRANTS });
  return ok(start(tournament, now, chance));
});

export const callOff = whileOpen((situation) => {
  const { tournament, actor, now } = situation;
  if (!runsIt(situation)) return refuse('tournament-not-organiser');
  const args = { name: nameOfPerson(actor.person) };
  return ok(cancel(tournament, { code: 'tournament-news-cancelled', args }, now));
});

/** `mayForfeit` is set once the person has been warned that it has started. */
export function leave({ mayForfeit }: { readonly mayForfeit: boolean }): TournamentIntent {
  return whileOpen(({ tournament, actor }) => {
    const entrant = activeEntrantOf(tournament, actor.person.id);
    if (entrant === null) return refuse('tournament-not-in');
    if (!hasGameLeft(tournament, entrant)) return refuse('tournament-you-are-done');
    if (tournament.status === 'running' && !mayForfeit) return refuse('tournament-started');
    const args = { name: nameOfEntrant(tournament, entrant) };
    return ok(withdraw(tournament, entrant, { code: 'tournament-news-left', args }));
  });
}

export function remove(userId: string): TournamentIntent {
  return whileOpen((situation) => {
    const { tournament, actor } = situation;
    const entrant = activeEntrantOf(tournament, userId);
    if (entrant === null) return refuse('tournament-no-such-player');
    if (tournament.status === 'running' && entrantOf(tournament, actor.person.id) !== null)
      return refuse('tournament-not-neutral');
    if (!runsIt(situation)) return refuse('tournament-not-organiser');
    if (!hasGameLeft(tournament, entrant)) return refuse('tournament-player-is-done');
    const args = { name: nameOfEntrant(tournament, entrant), manager: nameOfPerson(actor.person) };
    tournament.barred.push(fingerprintOf(tournament.place.serverId, userId));
    return ok(withdraw(tournament, entrant, { code: 'tournament-news-removed', args }));
  });
}

/** Changes nothing. It is refused unless the actor may set results. */
export const referee: TournamentIntent = (situation) => {
  const { tournament, now } = situation;
  if (tournament.status === 'cancelled') return refuse('tournament-over');
  if (correctableUntil(tournament) <= now)
    return refuse('tournament-results-final', { days: CORRECTION_DAYS });
  return isNeutralModerator(situation) ? done : refuse('tournament-not-referee');
};

export function setResult(ruling: Ruling): TournamentIntent {
  return (situation) =>
    andThen(referee(situation), () =>
      applyRuling(situation.tournament, ruling, nameOfPerson(situation.actor.person)),
    );
}
