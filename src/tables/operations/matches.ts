// Tables that the system opens for other people.
import { at } from '../../lists.js';
import { andThen, done, ok, type Result, refuse } from '../../result.js';
import type { MatchIntent, OpenIntent } from '../intents.js';
import { MISSES_ALLOWED } from '../limits.js';
import { naming } from '../names.js';
import { placesOf } from '../results.js';
import { isClosed, peopleAt, type StartedTable, type Table } from '../table.js';
import type { Change } from './change.js';
import { showLobby, start } from './lobby.js';
import { newLobby } from './opening.js';
import { erasePerson, forfeit } from './seats.js';
import { close } from './turns.js';

export function openMatch(intent: OpenIntent, change: Change): Result<Table> {
  if (intent.type !== 'match') return refuse('table-not-allowed');
  const { settings, place, players, arranged } = intent;
  const { max } = settings.game.seats(settings.options);
  if (players.length > max) return refuse('table-full', { seats: max });
  const lobby = newLobby(settings, place, null, players);
  const ids = peopleAt(lobby).map(({ id }) => id);
  if (new Set(ids).size < ids.length) return refuse('table-guest-seated');
  if (arranged) {
    Object.assign(lobby, { id: arranged.id, match: { ...arranged.terms, openedAt: change.now } });
    change.remark(arranged.call, { pings: ids });
  }
  if (lobby.match?.choosingTime === 0) return start(lobby, change);
  return andThen(showLobby(change), () => ok(lobby));
}

/** A seat can be forfeited, and a result given, only in a game that has begun. */
export function startedIfMatch(table: Table, change: Change): Result<Table> {
  return table.match && table.status === 'lobby' ? start(table, change) : ok(table);
}

/** Someone who has let the computer make every one of their turns is not placed by what it made of them. */
function markNoShows({ players, play }: StartedTable): void {
  for (const [seat, player] of players.entries()) {
    const turnsHad = Math.ceil((play.turns - seat) / players.length);
    if (player.missed > 0 && player.missed >= turnsHad) player.missed = MISSES_ALLOWED;
  }
}

function conclude(
  table: StartedTable,
  { reason, places }: Extract<MatchIntent, { type: 'conclude' }>,
  change: Change,
): Result<void> {
  if (isClosed(table)) return refuse('table-over');
  if (!places) markNoShows(table);
  table.play.verdict = [...(places ?? placesOf(table))];
  change.remark(reason);
  return close(table, 'finished', change);
}

export function editMatch(table: Table, intent: MatchIntent, change: Change): Result<void> {
  if (!table.match || !table.play) return refuse('table-not-allowed');
  if (intent.type === 'conclude') return conclude(table, intent, change);
  const { seat, erases } = intent;
  const { person } = at(table.players, seat);
  const first = person ?? table.play.departed.find((departure) => departure.seat === seat)?.person;
  if (erases) return first ? erasePerson(table, first.id, change) : done;
  if (!person || isClosed(table)) return refuse('table-no-such-player');
  return forfeit({ table, seat }, { code: 'remark-forfeits', args: naming(table, person) }, change);
}
