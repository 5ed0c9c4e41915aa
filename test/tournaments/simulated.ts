// A tournament's own rules, run with no tables: results and withdrawals are drawn by lot.
import { seededChance } from '../../src/games/chance.js';
import { placesByScore } from '../../src/games/places.js';
import { range } from '../../src/lists.js';
import { newTournament, start, withdraw } from '../../src/tournaments/changes.js';
import { pairSwiss } from '../../src/tournaments/pairing/swiss.js';
import { beginSwissRound, progress, swissRoundDue } from '../../src/tournaments/progress.js';
import { begunPairings } from '../../src/tournaments/tournament.js';

/** `onPaired` is shown each Swiss round with what it was made from. `stopAfter` leaves that round half played. */
export function simulate({
  players,
  seed,
  withdrawals = 0,
  forfeitsOneIn = 0,
  onPaired = (_due, _tables) => {},
  stopAfter = Infinity,
  nameOf = (index) => `Player ${index + 1}`,
  ...rules
}) {
  const chance = seededChance(seed);
  const usual = {
    name: 'Cup',
    game: 'cartagena',
    options: { mode: 'tortuga' },
    tableSize: 2,
    rounds: null,
    roundTime: null,
    turnTime: 60_000,
    maxAway: 0,
    language: 'en',
  };
  const tournament = newTournament({ rules: { ...usual, ...rules }, startsAt: null, organiserId: null }, 0);
  tournament.entrants = range(players).map((index) => ({
    person: { id: `${index}`, name: nameOf(index), handle: `handle${index}` },
    withdrawn: false,
  }));
  start(tournament, 0, chance);
  const leavingRounds = range(withdrawals).map(() => 1 + chance.below(tournament.rounds));

  for (progress(tournament, 0, chance); tournament.status === 'running'; progress(tournament, 0, chance)) {
    const due = swissRoundDue(tournament);
    if (due) {
      const paired = pairSwiss({ ...due, seed: chance.below(2 ** 31) });
      onPaired(due, paired.tables);
      beginSwissRound(tournament, paired);
    }
    for (const round of leavingRounds)
      if (round === tournament.round)
        withdraw(tournament, chance.below(players), { code: 'tournament-news-left' });
    for (const pairing of begunPairings(tournament).filter(({ stage }) => stage === 'waiting')) {
      pairing.table = { id: '', threadId: `${1e18 + tournament.pairings.indexOf(pairing) * 1000}` };
      pairing.stage = tournament.round >= stopAfter && chance.below(2) ? 'watched' : 'over';
      if (pairing.stage === 'watched') continue;
      pairing.forfeits = range(pairing.players.length).filter(
        (seat) =>
          tournament.entrants[pairing.players[seat]].withdrawn ||
          (forfeitsOneIn > 0 && chance.below(forfeitsOneIn) === 0),
      );
      const scores = pairing.players.map((_, seat) =>
        pairing.forfeits.includes(seat) ? -1 : chance.below(12),
      );
      pairing.result = { places: placesByScore(scores), ending: 'played' };
    }
    if (tournament.round >= stopAfter) break;
  }
  return tournament;
}
