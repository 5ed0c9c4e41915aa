import type { Person } from '../../chat/request.js';
import type { Seat } from '../../games/game.js';
import { at } from '../../lists.js';
import { andThen, done, type Phrase, type Result, refuse } from '../../result.js';
import type { PersonActor, Seating } from '../intents.js';
import { cleanPerson, naming } from '../names.js';
import { checkInvited, type Seated } from '../permissions.js';
import { isClosed, peopleAt, type StartedTable, seatOf, type Table, turnOf } from '../table.js';
import type { Change } from './change.js';
import { showLobby } from './lobby.js';
import { newPlayer, seatingOf } from './opening.js';
import { cancel, reopenTurn } from './turns.js';

/** Gives a seat in a running game to its next holder. */
function reseat({ table, seat }: Seated, next: Seating, forfeit: boolean): void {
  const { person, vacated } = at(table.players, seat);
  if (person) table.play.departed.push({ person, seat, forfeit: forfeit && !vacated });
  table.players[seat] = { ...newPlayer(next), vacated: true };
  if (turnOf(table) === seat) reopenTurn(table);
}

/** Takes a person out of their seat. The table closes if no person is left, and gets a new maker if need be. */
function unseat(
  { table, seat }: Seated<Table>,
  forfeit: boolean,
  news: Phrase,
  change: Change,
): Result<void> {
  if (table.play) reseat({ table, seat }, { holder: 'normal', language: table.language }, forfeit);
  else table.players.splice(seat, 1);

  const [firstPerson] = peopleAt(table);
  if (!firstPerson) return cancel(table, { code: 'remark-deserted' }, change);
  if (table.makerId !== null && seatOf(table, table.makerId) === null) table.makerId = firstPerson.id;
  if (!table.play) return showLobby(change);
  change.remark(news, { offers: 'join' });
  return done;
}

export function leave(seated: Seated<Table>, person: Person, change: Change): Result<void> {
  return unseat(seated, true, { code: 'remark-left', args: naming(seated.table, person) }, change);
}

/** Someone who has held one seat has seen its hand, so they may not sit in any other. */
function maySit({ play }: StartedTable, userId: string, seat: Seat): boolean {
  return play.departed.every((gone) => gone.person.id !== userId || gone.seat === seat);
}

export function takeOver(table: StartedTable, actor: PersonActor, change: Change): Result<void> {
  const { id } = actor.person;
  if (seatOf(table, id) !== null) return refuse('table-already-seated');
  const seat = table.players.findIndex(
    (player, index) => player.vacated && !player.person && maySit(table, id, index),
  );
  if (seat < 0) return refuse('table-no-free-seat');
  return andThen(checkInvited(table, id), () => {
    reseat({ table, seat }, seatingOf(actor), false);
    if (table.status === 'dormant') table.status = 'playing';
    change.remark({ code: 'remark-took-over', args: naming(table, actor.person) });
    return done;
  });
}

/** Frees a player's seat. In a running game the computer plays it until another person takes it over. */
export function replace(table: Table, manager: Person, playerId: string, change: Change): Result<void> {
  const seat = seatOf(table, playerId);
  const person = seat === null ? null : at(table.players, seat).person;
  if (seat === null || !person) return refuse('table-no-such-player');
  // Stored remarks call the manager `keeper`.
  const keeper = naming(table, manager).name;
  const { name } = naming(table, person);
  // Replacing yourself counts as leaving.
  const forfeit = playerId === manager.id;
  return unseat({ table, seat }, forfeit, { code: 'remark-replaced', args: { keeper, name } }, change);
}

/** A nickname belongs to a server, so only a request from the table's own server can change a player's name. */
export function refreshName(table: Table, { person, serverId }: PersonActor): void {
  const player = table.players.find((each) => each.person?.id === person.id);
  if (player?.person && serverId === table.place.serverId) player.person = cleanPerson(person);
}

/** Takes every trace of a person out of a table, open or closed. */
export function erasePerson(table: Table, userId: string, change: Change): Result<void> {
  const seat = seatOf(table, userId);
  if (seat !== null) {
    if (isClosed(table)) table.players[seat] = { ...at(table.players, seat), person: null };
    else unseat({ table, seat }, false, { code: 'remark-erased' }, change);
  }
  if (table.play) table.play.departed = table.play.departed.filter(({ person }) => person.id !== userId);
  table.invited &&= table.invited.filter((id) => id !== userId);
  if (table.makerId === userId) table.makerId = null;
  change.emit({ type: 'player-erased' });
  return done;
}
