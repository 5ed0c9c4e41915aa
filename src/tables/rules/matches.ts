// Tables that the system opens for other people.

import type { Place } from '../../chat/request.js';
import type { Seat } from '../../games/game.js';
import { at } from '../../lists.js';
import { andThen, done, ok, type Phrase, type Result, refuse } from '../../result.js';
import { type Intent, type OpenIntent, systemIntent } from '../intents.js';
import { MISSES_ALLOWED } from '../limits.js';
import { naming } from '../names.js';
import type { Change } from '../operations/change.js';
import { newLobby, type Seating, startGame } from '../operations/opening.js';
import { erasePerson, forfeit } from '../operations/seats.js';
import { close } from '../operations/turns.js';
import { placesOf } from '../results.js';
import {
  isClosed,
  type MatchTerms,
  peopleAt,
  type StartedTable,
  type Table,
  type TableSettings,
} from '../table.js';

interface Match {
  readonly settings: TableSettings;
  readonly place: Place;
  readonly players: readonly Seating[];
  /** With this it starts by itself, and its players move in the order given. */
  readonly arranged?: OpenIntent['arranged'] & {
    readonly terms: Omit<MatchTerms, 'openedAt'>;
    /** Opens the message that calls the players. */
    readonly call: Phrase;
  };
}

/** A table with no maker, and with these players seated. */
export const newMatch = (match: Match): OpenIntent => ({
  ...match,
  open: (_, change, actor) =>
    actor.role === 'system' ? openMatch(match, change) : refuse('table-not-allowed'),
});

function openMatch({ settings, place, players, arranged }: Match, change: Change): Result<Table> {
  const { max } = settings.game.seats(settings.options);
  if (players.length > max) return refuse('table-full', { seats: max });
  const lobby = newLobby(settings, place, null, players);
  const ids = peopleAt(lobby).map(({ id }) => id);
  if (new Set(ids).size < ids.length) return refuse('table-guest-seated');
  if (arranged) {
    Object.assign(lobby, { id: arranged.id, match: { ...arranged.terms, openedAt: change.now } });
    change.remark(arranged.call, { pings: ids });
  }
  if (lobby.match?.choosingTime === 0) return startGame(lobby, change);
  return andThen(change.showLobby(), () => ok(lobby));
}

/** A seat can be forfeited, and a result given, only in a game that has begun. */
export function afterMatchStart(
  table: Table,
  change: Change,
  edit: (table: Table) => Result<void>,
): Result<Table> {
  const started: Result<Table> =
    table.match && table.status === 'lobby' ? startGame(table, change) : ok(table);
  return andThen(started, (ready) => andThen(edit(ready), () => ok(ready)));
}

function matchIntent(edit: (table: StartedTable, change: Change) => Result<void>): Intent {
  return systemIntent((table, change) =>
    afterMatchStart(table, change, (ready) =>
      ready.match && ready.play ? edit(ready, change) : refuse('table-not-allowed'),
    ),
  );
}

/** Someone who has let the computer make every one of their turns is not placed by what it made of them. */
function markNoShows({ players, play }: StartedTable): void {
  for (const [seat, player] of players.entries()) {
    const turnsHad = Math.ceil((play.turns - seat) / players.length);
    if (player.missed > 0 && player.missed >= turnsHad) player.missed = MISSES_ALLOWED;
  }
}

/** Ends the game with these places by seat, or without them as it stands. */
export const concludeMatch = (reason: Phrase, places?: readonly number[]) =>
  matchIntent((table, change) => {
    if (isClosed(table)) return refuse('table-over');
    if (!places) markNoShows(table);
    table.play.verdict = [...(places ?? placesOf(table))];
    change.remark(reason);
    return close(table, 'finished', change);
  });

export const forfeitSeat = (seat: Seat) =>
  matchIntent((table, change) => {
    const { person } = at(table.players, seat);
    if (!person || isClosed(table)) return refuse('table-no-such-player');
    return forfeit({ table, seat }, { code: 'remark-forfeits', args: naming(table, person) }, change);
  });

/** Takes the name of whoever began in a seat out of the table. If they still hold the seat, they forfeit it. */
export const eraseSeat = (seat: Seat) =>
  matchIntent((table, change) => {
    const first =
      at(table.players, seat).person ?? table.play.departed.find((each) => each.seat === seat)?.person;
    return first ? erasePerson(table, first.id, change) : done;
  });
