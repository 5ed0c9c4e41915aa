// What a tournament does by itself, given only what it has stored and the time.
import type { Chance } from '../games/chance.js';
import { at } from '../lists.js';
import { DAY } from '../time-units.js';
import { cancel, newPairing, start, tell, withdraw } from './changes.js';
import { BLOCKED_DAYS, FORFEITS_ALLOWED, MIN_ENTRANTS, SIGN_UP_DAYS } from './limits.js';
import { nameOfEntrant } from './names.js';
import type { PairedRound, SwissRound } from './pairing/swiss.js';
import { standingsOf } from './standings.js';
import {
  activeEntrants,
  begunPairings,
  hasForfeited,
  nextToOpen,
  type Pairing,
  type Tournament,
} from './tournament.js';

export function signUpEndsAt({ startsAt, since }: Tournament): number {
  return startsAt ?? since + SIGN_UP_DAYS * DAY;
}

/** For a pairing that has no table. Its game goes ahead if two players are left. */
export function dropWithdrawn({ entrants }: Tournament, pairing: Pairing): void {
  const isOut = pairing.players.map((entrant) => at(entrants, entrant).withdrawn);
  const staying = pairing.players.filter((_, seat) => !isOut[seat]);
  if (staying.length > 1) pairing.players = staying;
  else {
    pairing.stage = 'over';
    pairing.forfeits = [...isOut.keys()].filter((seat) => isOut[seat]);
    pairing.result = { places: isOut.map((out) => (out ? staying.length + 1 : 1)), ending: 'unplayed' };
  }
}

function withdrawForForfeits(tournament: Tournament): void {
  for (const entrant of activeEntrants(tournament)) {
    const count = tournament.pairings.filter((pairing) => hasForfeited(pairing, entrant)).length;
    if (count < FORFEITS_ALLOWED) continue;
    withdraw(tournament, entrant, {
      code: 'tournament-news-forfeits',
      args: { name: nameOfEntrant(tournament, entrant), count },
    });
  }
}

function isRoundOver(tournament: Tournament): boolean {
  return tournament.status === 'running' && begunPairings(tournament).every(({ stage }) => stage === 'over');
}

function hasRoundLeft(tournament: Tournament): boolean {
  return tournament.round < tournament.rounds && activeEntrants(tournament).length > 1;
}

function beginRound(tournament: Tournament): void {
  const { rules, rounds } = tournament;
  tournament.round = rules.allAtOnce ? rounds : tournament.round + 1;
  tournament.roundEndsAt = null;
  if (!rules.allAtOnce)
    tell(tournament, { code: 'tournament-news-round', args: { round: tournament.round, rounds } });
}

/** What has to be paired before the tournament can go on, if anything. That takes time, so it is done elsewhere. */
export function swissRoundDue(tournament: Tournament): Omit<SwissRound, 'seed'> | null {
  const { rules, pairings, entrants } = tournament;
  if (rules.format !== 'swiss' || !isRoundOver(tournament) || !hasRoundLeft(tournament)) return null;
  return {
    players: standingsOf(tournament).flatMap(({ entrant, points }) =>
      at(entrants, entrant).withdrawn ? [] : [{ entrant, points }],
    ),
    // Someone whose rival withdrew before their game has in effect had a bye.
    history: pairings.map(({ players, forfeits, result }) =>
      players.filter((_, seat) => result?.ending !== 'unplayed' || !forfeits.includes(seat)),
    ),
    tableSize: rules.tableSize,
    roundsLeft: tournament.rounds - tournament.round,
    plan: tournament.plan,
  };
}

export function beginSwissRound(tournament: Tournament, { tables, plan }: PairedRound): void {
  tournament.plan = plan;
  beginRound(tournament);
  for (const players of tables) {
    tournament.pairings.push(newPairing(tournament.round, players));
    const person = players.length === 1 && at(tournament.entrants, at(players, 0)).person;
    if (person) tell(tournament, { code: 'tournament-news-bye' }, [person.id]);
  }
}

function closeSignUp(tournament: Tournament, now: number, chance: Chance): void {
  if (tournament.startsAt === null)
    cancel(tournament, { code: 'tournament-news-lapsed', args: { days: SIGN_UP_DAYS } }, now);
  else if (tournament.entrants.length >= MIN_ENTRANTS) start(tournament, now, chance);
  else cancel(tournament, { code: 'tournament-news-too-few', args: { min: MIN_ENTRANTS } }, now);
}

/** Makes every change that is due. It does not pair a new round of Swiss, because that is done on another thread. */
export function progress(tournament: Tournament, now: number, chance: Chance): void {
  if (tournament.status === 'sign-up' && signUpEndsAt(tournament) <= now)
    closeSignUp(tournament, now, chance);
  if (tournament.status !== 'running') return;
  const { rules } = tournament;
  withdrawForForfeits(tournament);
  for (const pairing of tournament.pairings)
    if (pairing.stage === 'waiting' && !pairing.table) dropWithdrawn(tournament, pairing);
  while (rules.format === 'round-robin' && isRoundOver(tournament) && hasRoundLeft(tournament))
    beginRound(tournament);

  if (!nextToOpen(tournament)) tournament.blocked = null;
  if (isRoundOver(tournament) && !hasRoundLeft(tournament)) {
    tournament.status = 'finished';
    tournament.since = now;
  } else if (tournament.blocked && tournament.blocked.since + BLOCKED_DAYS * DAY <= now)
    cancel(tournament, { code: 'tournament-news-given-up', args: { days: BLOCKED_DAYS } }, now);
  else if (rules.roundTime !== null && !isRoundOver(tournament) && !nextToOpen(tournament))
    tournament.roundEndsAt ??= now + rules.roundTime;
}
