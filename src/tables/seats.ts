import type { Person } from '../chat/request.js';
import type { Seat } from '../games/game.js';
import { at } from '../lists.js';
import { type Phrase, type Result, refuse } from '../result.js';
import type { Language } from '../text/translate.js';
import { escapeMarkdown } from '../text/user-text.js';
import { type Change, done } from './change.js';
import { checkInvited, checkKeeper, checkOpen, checkSeated, checkUnderWay, type Keeper } from './checks.js';
import { newPlayer, showLobby } from './lobby.js';
import { isClosed, type Player, peopleAt, seatOf, type Table, turnOf } from './table.js';
import { cancel, reopenTurn } from './turns.js';

/** Hands a seat in a running game to its next holder. */
function reseat(change: Change, seat: Seat, next: Player, forfeit: boolean): void {
  const { table } = change;
  const { person, vacated } = at(table.players, seat);
  if (person) table.departed.push({ person, seat, forfeit: forfeit && !vacated });
  table.players[seat] = { ...next, vacated: true };
  if (turnOf(table) === seat) reopenTurn(table);
  if (next.person && table.status === 'dormant') table.status = 'playing';
}

/** Once someone has gone: the table passes to another person, or closes if there is none. */
function afterDeparture(change: Change, news: Phrase): Result<void> {
  const { table } = change;
  const [heir] = peopleAt(table);
  if (!heir) return cancel(change, { code: 'remark-deserted' });
  if (seatOf(table, table.makerId ?? '') === null) table.makerId = heir.id;
  if (!table.play) return showLobby(change);
  change.say(news, { offers: 'join' });
  return done;
}

function vacate(change: Change, seat: Seat, forfeit: boolean): void {
  const { table } = change;
  if (table.play) reseat(change, seat, newPlayer('normal', table.language), forfeit);
  else table.players.splice(seat, 1);
}

export function leave(change: Change, person: Person): Result<void> {
  const { table } = change;
  const open = checkOpen(table);
  const seat = open.ok ? checkSeated(table, person.id) : open;
  if (!seat.ok) return seat;
  vacate(change, seat.value, true);
  return afterDeparture(change, { code: 'remark-left', args: { name: escapeMarkdown(person.name) } });
}

/** Someone who has held one seat has seen its hand, so may sit in no other. */
function maySit(table: Table, userId: string, seat: Seat): boolean {
  return table.departed.every((gone) => gone.person.id !== userId || gone.seat === seat);
}

export function takeOver(change: Change, person: Person, language: Language): Result<void> {
  const { table } = change;
  const underWay = checkUnderWay(table);
  if (!underWay.ok) return underWay;
  if (seatOf(table, person.id) !== null) return refuse('table-already-seated');
  const seat = table.players.findIndex(
    (player, index) => player.vacated && !player.person && maySit(table, person.id, index),
  );
  if (seat < 0) return refuse('table-no-free-seat');
  const invited = checkInvited(table, person.id);
  if (!invited.ok) return invited;
  reseat(change, seat, newPlayer(person, language), false);
  change.say({ code: 'remark-took-over', args: { name: escapeMarkdown(person.name) } });
  return done;
}

/** Frees a player's seat. In a game the computer plays it until another person takes it over. */
export function replace(change: Change, keeper: Keeper, playerId: string): Result<void> {
  const { table } = change;
  const allowed = checkKeeper(table, keeper);
  if (!allowed.ok) return allowed;
  const seat = seatOf(table, playerId);
  if (seat === null) return refuse('table-no-such-player');
  const args = {
    keeper: escapeMarkdown(keeper.name),
    name: escapeMarkdown(at(table.players, seat).person?.name ?? ''),
  };
  // Replacing oneself is leaving by another door.
  vacate(change, seat, playerId === keeper.id);
  return afterDeparture(change, { code: 'remark-replaced', args });
}

/** Takes every trace of a person out of a table, open or closed. */
export function erasePerson(change: Change, userId: string): Result<void> {
  const { table } = change;
  const seat = seatOf(table, userId);
  if (seat !== null && isClosed(table)) at(table.players, seat).person = null;
  else if (seat !== null) {
    vacate(change, seat, false);
    afterDeparture(change, { code: 'remark-erased' });
  }
  table.departed = table.departed.filter(({ person }) => person.id !== userId);
  table.invited &&= table.invited.filter((id) => id !== userId);
  if (table.makerId === userId) table.makerId = null;
  change.callCourier();
  return done;
}
