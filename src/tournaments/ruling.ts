// A result that a moderator sets, and all that follows from it.
import { at } from '../lists.js';
import { done, type Phrase, type Result, refuse } from '../result.js';
import { escapeMarkdown } from '../text/user-text.js';
import { tell, tellPlayers, userIdsOf } from './changes.js';
import { PINGS_IN_A_MESSAGE } from './limits.js';
import { entrantNames } from './names.js';
import { medallistsOf } from './standings.js';
import { gameAt, type Pairing, type Tournament } from './tournament.js';

export interface Ruling {
  /** The table's number. */
  readonly table: number;
  /** Seats, the best first. Those left out share the last place. */
  readonly order: readonly number[];
}

function placesBy({ players }: Pairing, order: readonly number[]): number[] {
  return players.map((_, seat) => order.indexOf(seat) + 1 || order.length + 1);
}

/** The result in words. */
export function outcomeOf(tournament: Tournament, pairing: Pairing, order: readonly number[]): Phrase {
  if (order.length === 0) return { code: 'tournament-outcome-level' };
  const names = entrantNames(tournament, '?');
  const places = placesBy(pairing, order)
    .map((place, seat) => `${place}. **${escapeMarkdown(at(names, at(pairing.players, seat)))}**`)
    .sort();
  return { code: 'tournament-outcome-places', args: { places: places.join(', ') } };
}

function medalsOf(tournament: Tournament): Map<number, number> {
  const medallists = tournament.status === 'finished' ? medallistsOf(tournament) : [];
  return new Map(medallists.map(({ entrant, place }) => [entrant, place]));
}

/** `manager` is the moderator's name. */
export function applyRuling(tournament: Tournament, { table, order }: Ruling, manager: string): Result<void> {
  const pairing = gameAt(tournament, table);
  if (!pairing) return refuse('tournament-no-such-table', { number: table });
  if (new Set(order).size < order.length || !order.every((seat) => seat in pairing.players))
    return refuse('tournament-bad-order', { number: table });
  const places = placesBy(pairing, order);
  if (pairing.result?.ending === 'ruled' && pairing.result.places.join() === places.join())
    return refuse('tournament-same-result', { number: table });

  const before = medalsOf(tournament);
  const code = pairing.result ? 'tournament-news-corrected' : 'tournament-news-decided';
  pairing.result = { places, ending: 'ruled' };
  tournament.isWoundUp = false;
  const args = { number: table, manager, outcome: outcomeOf(tournament, pairing, order) };
  tellPlayers(tournament, pairing, { code, args });

  const after = medalsOf(tournament);
  const moved = [...tournament.entrants.keys()].filter(
    (entrant) => before.get(entrant) !== after.get(entrant),
  );
  if (moved.length > 0)
    tell(
      tournament,
      { code: 'tournament-news-podium' },
      userIdsOf(tournament, moved).slice(0, PINGS_IN_A_MESSAGE),
    );
  return done;
}
