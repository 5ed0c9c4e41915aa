// What people may ask of a tournament, and what each request does to it.
import type { Chance } from '../games/chance.js';
import { at } from '../lists.js';
import { andThen, done, ok, type Result, refuse } from '../result.js';
import { fingerprintOf } from '../tables/fingerprint.js';
import type { PersonActor } from '../tables/intents.js';
import { cleanPerson } from '../tables/names.js';
import { cancel, start, tell, withdraw } from './changes.js';
import { MIN_ENTRANTS } from './limits.js';
import { nameOfEntrant, nameOfPerson } from './names.js';
import { entrantOf, isOver, type Tournament } from './tournament.js';

export type TournamentIntent =
  | { readonly type: 'join' | 'start' | 'cancel' }
  /** `mayForfeit` is set once the person has been warned that it has started. */
  | { readonly type: 'leave'; readonly mayForfeit: boolean }
  | { readonly type: 'remove'; readonly userId: string }
  /** `order` has user ids, the best first. Those left out share the last place. */
  | { readonly type: 'set-result'; readonly table: number; readonly order: readonly string[] };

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
    const count = tournament.entrants.push({ person: cleanPerson(person), language, withdrawn: false });
    if (count >= tournament.rules.size) start(tournament, now, chance);
    return done;
  });
}

function leave({ tournament, actor }: Situation, mayForfeit: boolean): Result<void> {
  const entrant = activeEntrantOf(tournament, actor.person.id);
  if (entrant === null) return refuse('tournament-not-in');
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
    const args = { name: nameOfEntrant(tournament, entrant), manager: nameOfPerson(actor.person) };
    tournament.barred.push(fingerprintOf(tournament.place.serverId, userId));
    withdraw(tournament, entrant, { code: 'tournament-news-removed', args });
    return done;
  });
}

function setResult(situation: Situation, number: number, order: readonly string[]): Result<void> {
  const { tournament, actor } = situation;
  if (!isNeutralModerator(situation)) return refuse('tournament-not-referee');
  const pairing = tournament.pairings.find(
    (each) => each.number === number && each.table && each.stage !== 'waiting',
  );
  if (!pairing) return refuse('tournament-no-such-table', { number });
  const ids = pairing.players.map((entrant) => at(tournament.entrants, entrant).person?.id ?? '');
  if (new Set(order).size < order.length || !order.every((id) => ids.includes(id)))
    return refuse('tournament-bad-order', { number });
  const places = ids.map((id) => order.indexOf(id) + 1 || order.length + 1);
  pairing.result = { places, ending: 'ruled' };
  const [first] = order;
  const args = { number, manager: nameOfPerson(actor.person) };
  if (first === undefined) tell(tournament, { code: 'tournament-news-ruled-level', args });
  else {
    const name = nameOfEntrant(tournament, at(pairing.players, ids.indexOf(first)));
    tell(tournament, { code: 'tournament-news-ruled', args: { ...args, name } });
  }
  return done;
}

/** Edits `situation.tournament`, which must be a copy. */
export function applyRequest(situation: Situation, intent: TournamentIntent): Result<void> {
  const { tournament, actor, now, chance } = situation;
  if (isOver(tournament)) return refuse('tournament-over');
  switch (intent.type) {
    case 'join':
      return join(situation);
    case 'leave':
      return leave(situation, intent.mayForfeit);
    case 'remove':
      return remove(situation, intent.userId);
    case 'set-result':
      return setResult(situation, intent.table, intent.order);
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
