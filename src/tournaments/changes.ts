// Edits that both people and the tournament's own run make. Each works on a copy, which is then committed.
import { randomBytes, randomInt } from 'node:crypto';
import type { ServerPlace } from '../chat/request.js';
import { type Chance, shuffled } from '../games/chance.js';
import { at } from '../lists.js';
import type { Phrase } from '../result.js';
import { roundRobin } from './pairing/round-robin.js';
import { swissRounds } from './pairing/swiss.js';
import { hasGameLeft, type Pairing, type Rules, type Tournament } from './tournament.js';

interface Founding {
  readonly requestId: string;
  readonly place: ServerPlace;
  readonly organiserId: string | null;
  readonly rules: Rules;
  readonly startsAt: number | null;
}

export function newTournament(founding: Founding, now: number): Tournament {
  return {
    ...founding,
    id: randomInt(36 ** 9).toString(36),
    season: 1,
    previousId: null,
    status: 'sign-up',
    since: now,
    entrants: [],
    barred: [],
    round: 0,
    rounds: 0,
    roundEndsAt: null,
    pairings: [],
    plan: [],
    opensAfter: 0,
    blocked: null,
    news: [],
    shown: { card: null, standings: null, podium: null },
    notice: null,
    noticesPosted: 0,
    isWoundUp: false,
  };
}

export function tell(
  { news }: Tournament,
  phrase: Phrase,
  pings: readonly string[] = [],
  threadId: string | null = null,
): void {
  news.push({ id: randomBytes(9).toString('base64url'), phrase, pings: [...pings], threadId });
}

export function userIdsOf({ entrants }: Tournament, chosen: readonly number[]): string[] {
  return chosen.flatMap((entrant) => at(entrants, entrant).person?.id ?? []);
}

/** Queues news of one game, for its thread and for the channel. */
export function tellPlayers(tournament: Tournament, { players, table }: Pairing, phrase: Phrase): void {
  tell(tournament, phrase, userIdsOf(tournament, players), table?.threadId);
}

export function newPairing(round: number, players: number[]): Pairing {
  const pairing: Pairing = {
    round,
    players,
    number: null,
    table: null,
    stage: 'waiting',
    forfeits: [],
    result: null,
  };
  return players.length > 1
    ? pairing
    : { ...pairing, stage: 'over', result: { places: [1], ending: 'unplayed' } };
}

/** Closes the sign-up. The first round is begun by the tournament's run. */
export function start(tournament: Tournament, now: number, chance: Chance): void {
  const { format, tableSize, rounds } = tournament.rules;
  const entrants = shuffled(tournament.entrants, chance);
  const schedule = format === 'round-robin' ? roundRobin(entrants.length) : null;
  tournament.entrants = entrants;
  tournament.status = 'running';
  tournament.since = now;
  tournament.rounds = schedule?.length ?? swissRounds(entrants.length, tableSize, rounds);
  tournament.pairings = (schedule ?? []).flatMap((pairs, index) =>
    pairs.map((pair) => newPairing(index + 1, pair)),
  );
}

/** Games that are under way are played out, because they are rated. */
export function cancel(tournament: Tournament, reason: Phrase, now: number): void {
  tournament.status = 'cancelled';
  tournament.since = now;
  tournament.blocked = null;
  tell(tournament, reason);
}

/**
 * Takes someone off the sign-up. Once it has started they keep their row, and their games are forfeited. With no game
 * left there is nothing to withdraw from, and nobody's points may change.
 */
export function withdraw(tournament: Tournament, entrant: number, news: Phrase): void {
  if (tournament.rounds === 0) {
    tournament.entrants.splice(entrant, 1);
    return;
  }
  if (!hasGameLeft(tournament, entrant)) return;
  const leaver = at(tournament.entrants, entrant);
  if (!leaver.withdrawn && tournament.status === 'running') tell(tournament, news);
  leaver.withdrawn = true;
}
