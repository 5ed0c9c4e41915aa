import type { Person } from '../../chat/request.js';
import { at } from '../../lists.js';
import { done, type Phrase, type Result } from '../../result.js';
import { fingerprintOf } from '../fingerprint.js';
import type { PersonActor, Seating } from '../intents.js';
import { cleanPerson, naming } from '../names.js';
import { departuresOf, type Seated } from '../permissions.js';
import { isFirstRoundOver, mayTakeWin } from '../results.js';
import { type Ruling, rulingOnLeaving } from '../rulings.js';
import {
  type Departure,
  isClosed,
  peopleAt,
  type StartedTable,
  seatOf,
  type Table,
  turnOf,
} from '../table.js';
import type { Change } from './change.js';
import { showLobby } from './lobby.js';
import { newPlayer, seatingOf } from './opening.js';
import { cancel, close, reopenTurn } from './turns.js';

/** How a person comes to lose their seat. */
interface Exit {
  readonly ruling: Ruling;
  readonly isOwnChoice: boolean;
  readonly news: Phrase;
}

/** Gives a seat in a running game to its next holder. Those who had agreed to a proposal may now think otherwise. */
function reseat({ table, seat }: Seated, next: Seating, vacated: boolean, change: Change): void {
  const { proposedAt } = at(table.players, seat);
  table.players[seat] = { ...newPlayer(next), vacated, proposedAt };
  if (table.play.proposal) change.remark({ code: 'remark-proposal-lapsed' });
  table.play.proposal = null;
  if (turnOf(table) !== seat) return;
  table.play.hint = null;
  reopenTurn(table);
}

function resultOf({ table, seat }: Seated, { ruling, isOwnChoice }: Exit): Departure['result'] {
  if (at(table.players, seat).vacated) return 'none';
  if (ruling === 'loss') return 'loss';
  return isOwnChoice ? 'early' : 'excused';
}

function depart(seated: Seated, person: Person, exit: Exit, change: Change): void {
  const { table, seat } = seated;
  const fingerprint = fingerprintOf(table.place.serverId, person.id);
  table.play.departed.push({
    person,
    fingerprint,
    seat,
    until: table.play.turns,
    result: resultOf(seated, exit),
  });
  reseat(seated, { holder: 'normal', language: table.language }, true, change);
}

/** Nobody takes over a seat in a match, so the last person left has won. */
function goOnWithout(table: StartedTable, news: Phrase, change: Change): Result<void> {
  const isDecided = peopleAt(table).length < 2;
  const more: Phrase[] = [{ code: 'remark-counts-as-loss' }];
  change.remark(news, { more: isDecided ? more : [...more, { code: 'remark-seat-for-computer' }] });
  return isDecided ? close(table, 'finished', change) : done;
}

/** Takes a person out of their seat. The table closes if no person is left, and gets a new maker if need be. */
function unseat({ table, seat }: Seated<Table>, exit: Exit, change: Change): Result<void> {
  const { person } = at(table.players, seat);
  if (table.play && person) depart({ table, seat }, person, exit, change);
  else table.players.splice(seat, 1);

  const result: Phrase[] = table.play
    ? [{ code: exit.ruling === 'loss' ? 'remark-counts-as-loss' : 'remark-no-result' }]
    : [];
  if (table.play && table.match) return goOnWithout(table, exit.news, change);
  const isTold = table.play !== null || !exit.isOwnChoice;
  const [firstPerson] = peopleAt(table);
  if (!firstPerson) {
    const deserted: Phrase = { code: 'remark-deserted' };
    return isTold ? cancel(table, exit.news, change, [...result, deserted]) : cancel(table, deserted, change);
  }
  if (table.makerId !== null && seatOf(table, table.makerId) === null) table.makerId = firstPerson.id;
  if (!table.play) {
    if (isTold) change.remark(exit.news);
    return showLobby(change);
  }
  const more: Phrase[] = [
    ...result,
    { code: table.inviteOnly ? 'remark-seat-for-guest' : 'remark-seat-for-anyone' },
  ];
  if (!mayTakeWin(table, seatOf(table, firstPerson.id))) change.remark(exit.news, { more, offers: ['join'] });
  else {
    more.push({ code: 'remark-may-take-win', args: naming(table, firstPerson) });
    change.remark(exit.news, { more, offers: ['take-win', 'join'] });
  }
  return done;
}

export function leave(seated: Seated<Table>, person: Person, ruling: Ruling, change: Change): Result<void> {
  const { table } = seated;
  if (table.play && ruling === 'win') return close(table, 'finished', change);
  return unseat(
    seated,
    { ruling, isOwnChoice: true, news: { code: 'remark-has-left', args: naming(table, person) } },
    change,
  );
}

export function forfeit(seated: Seated, news: Phrase, change: Change): Result<void> {
  return unseat(seated, { ruling: 'loss', isOwnChoice: false, news }, change);
}

/** Someone who comes back to the seat that they began in plays for a result again, unless they left early to wait and see. */
export function takeOver(seated: Seated, actor: PersonActor, change: Change): Result<void> {
  const { table } = seated;
  const restored = departuresOf(table, actor.person.id).find(
    ({ result }) =>
      result === 'loss' || result === 'excused' || (result === 'early' && !isFirstRoundOver(table)),
  );
  if (restored) restored.result = 'none';
  reseat(seated, seatingOf(actor), !restored, change);
  if (table.status === 'dormant') table.status = 'playing';
  const args = naming(table, actor.person);
  if (restored) change.remark({ code: 'remark-returned', args });
  else change.remark({ code: 'remark-took-over', args }, { more: [{ code: 'remark-not-counted' }] });
  return done;
}

/** Frees another player's seat, and keeps them out until they are invited. */
export function remove(seated: Seated<Table>, manager: Person, ruling: Ruling, change: Change): Result<void> {
  const { table, seat } = seated;
  const { person } = at(table.players, seat);
  if (!person) throw new Error('Only a person can be removed from a seat');
  const args = { manager: naming(table, manager).name, name: naming(table, person).name };
  table.invited = table.invited.filter((id) => id !== person.id);
  table.barred.push(fingerprintOf(table.place.serverId, person.id));
  return unseat(seated, { ruling, isOwnChoice: false, news: { code: 'remark-removed', args } }, change);
}

/** A nickname belongs to a server, so only a request from the table's own server can change a player's name. */
export function refreshName(table: Table, { person, serverId }: PersonActor): void {
  const player = table.players.find((each) => each.person?.id === person.id);
  if (player?.person && serverId === table.place.serverId) player.person = cleanPerson(person);
}

/** Takes a person's id and name out of a table, open or closed. */
export function erasePerson(table: Table, userId: string, change: Change): Result<void> {
  const seat = seatOf(table, userId);
  if (seat !== null && isClosed(table)) table.players[seat] = { ...at(table.players, seat), person: null };
  else if (seat !== null) {
    // The last person left gives up a win that they could have taken.
    const ruling = rulingOnLeaving({ table, seat }) === 'loss' ? 'loss' : 'no-result';
    unseat({ table, seat }, { ruling, isOwnChoice: true, news: { code: 'remark-someone-left' } }, change);
  }
  for (const departure of table.play?.departed ?? [])
    if (departure.person?.id === userId) departure.person = null;
  table.invited = table.invited.filter((id) => id !== userId);
  if (table.makerId === userId) table.makerId = null;
  change.emit({ type: 'player-erased' });
  return done;
}
