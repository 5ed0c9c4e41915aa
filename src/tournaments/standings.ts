import { at, total } from '../lists.js';
import { buchholz, type RoundScore, type Scorecard, sonnebornBerger, totalOf } from './tie-breaks.js';
import { hasForfeited, type Pairing, type Tournament } from './tournament.js';

export interface Standing {
  readonly entrant: number;
  /** From 1. Those whom nothing tells apart share one. */
  readonly place: number;
  readonly points: number;
  /** Buchholz in Swiss, and Sonneborn–Berger in a round robin. */
  readonly tieBreak: number;
  /** Withdrew with games left to play. */
  readonly hasQuit: boolean;
}

/** From 1 for the first place down to 0 for the last, in even steps. Equals share, and a forfeit scores nothing. */
export function pointsAt({ result, forfeits }: Pairing, seat: number): number | null {
  if (!result) return null;
  if (forfeits.includes(seat) && result.ending !== 'ruled') return 0;
  const own = at(result.places, seat);
  const others = result.places.toSpliced(seat, 1);
  return others.length === 0
    ? 1
    : others.reduce((sum, place) => sum + (Math.sign(place - own) + 1) / 2, 0) / others.length;
}

/** In a round robin, the games of someone who withdrew before playing them all count for nobody. */
export function annulledEntrants({ rules, entrants, pairings }: Tournament): number[] {
  if (rules.format !== 'round-robin') return [];
  const isUnfinished = (pairing: Pairing, entrant: number) =>
    pairing.players.includes(entrant) && (!pairing.result || hasForfeited(pairing, entrant));
  return entrants.flatMap(({ withdrawn }, entrant) =>
    withdrawn && pairings.some((pairing) => isUnfinished(pairing, entrant)) ? [entrant] : [],
  );
}

export function countedPairings(tournament: Tournament): Pairing[] {
  const annulled = annulledEntrants(tournament);
  return tournament.pairings.filter(
    ({ result, players }) => result && !players.some((entrant) => annulled.includes(entrant)),
  );
}

function scorecardOf(
  { rules, round }: Tournament,
  own: readonly Pairing[],
  entrant: number,
  isWithdrawn: boolean,
): Scorecard {
  const isSwiss = rules.format === 'swiss';
  const scores = own.map((pairing): RoundScore => {
    const wasMet = (other: number) =>
      !isSwiss || !(hasForfeited(pairing, other) || hasForfeited(pairing, entrant));
    return {
      points: pointsAt(pairing, pairing.players.indexOf(entrant)) ?? 0,
      opponents: pairing.players.filter((other) => other !== entrant && wasMet(other)),
    };
  });
  return { scores, missed: isSwiss && isWithdrawn ? round - own.length : 0 };
}

/** What an entrant scored against those who are level with them. It counts only if all of those have met. */
function headToHead(counted: readonly Pairing[], entrant: number, level: readonly number[]): number {
  const between = (one: number, other: number) =>
    counted.filter(({ players }) => players.includes(one) && players.includes(other));
  if (!level.every((one) => level.every((other) => between(one, other).length > 0))) return 0;
  const placeOf = ({ players, result }: Pairing, who: number) => result?.places[players.indexOf(who)] ?? 0;
  const margins = level.flatMap((other) =>
    between(entrant, other).map((pairing) => Math.sign(placeOf(pairing, other) - placeOf(pairing, entrant))),
  );
  return total(margins);
}

function compare(one: readonly number[], other: readonly number[]): number {
  const index = one.findIndex((value, index) => value !== other[index]);
  return index < 0 ? 0 : at(other, index) - at(one, index);
}

/** Best first. Someone who has withdrawn with games left comes after all who stayed. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { entrants, rules, rounds } = tournament;
  const counted = countedPairings(tournament);
  const annulled = annulledEntrants(tournament);
  const rows = entrants.map(({ withdrawn }, entrant) => {
    const own = counted.filter(({ players }) => players.includes(entrant));
    const hasQuit =
      rules.format === 'swiss'
        ? withdrawn && (own.length < rounds || own.slice(-1).some((last) => hasForfeited(last, entrant)))
        : annulled.includes(entrant);
    return { entrant, hasQuit, card: scorecardOf(tournament, own, entrant, withdrawn) };
  });
  const cards = rows.map(({ card }) => card);
  const keyed = rows.map(({ entrant, hasQuit, card }) => {
    const tieBreaks = [
      ...(rules.format === 'swiss' ? [buchholz(card, cards)] : []),
      sonnebornBerger(card, cards),
    ];
    return {
      entrant,
      hasQuit,
      points: totalOf(card),
      tieBreak: at(tieBreaks, 0),
      key: [Number(!hasQuit), totalOf(card), ...tieBreaks],
    };
  });
  const settled = keyed.map((row) => {
    const level = keyed.filter(({ key }) => compare(key, row.key) === 0).map(({ entrant }) => entrant);
    return { ...row, key: [...row.key, level.length > 1 ? headToHead(counted, row.entrant, level) : 0] };
  });
  return settled
    .toSorted((one, other) => compare(one.key, other.key))
    .map(({ key, ...row }) => ({
      ...row,
      place: 1 + settled.filter((other) => compare(other.key, key) < 0).length,
    }));
}

function hasOnlyForfeited({ pairings }: Tournament, entrant: number): boolean {
  const games = pairings.filter(
    ({ players, result }) => players.includes(entrant) && result?.ending !== 'unplayed',
  );
  return (
    games.length > 0 && games.every((game) => hasForfeited(game, entrant) && game.result?.ending !== 'ruled')
  );
}

/** Those in the first three places who saw it through. A title is kept through a ban, to be shown again after it. */
export function titleHoldersOf(tournament: Tournament): Standing[] {
  return standingsOf(tournament).filter(
    ({ entrant, place, hasQuit }) => place <= 3 && !hasQuit && !hasOnlyForfeited(tournament, entrant),
  );
}

/** Those on the podium. A banned player's step stays empty, so that nobody gains by a ban. */
export function medallistsOf(tournament: Tournament): Standing[] {
  return titleHoldersOf(tournament).filter(({ entrant }) => !at(tournament.entrants, entrant).isBanned);
}
