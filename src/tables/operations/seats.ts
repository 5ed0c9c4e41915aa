import type { Person } from '../../chat/request.js';
import type { Seat } from '../../games/game.js';
import { at } from '../../lists.js';
import { fingerprintAt } from '../../players/fingerprint.js';
import { done, type Phrase, type Result } from '../../result.js';
import type { PersonActor } from '../actors.js';
import { cleanPerson, naming } from '../names.js';
import { departuresOf, type Seated } from '../permissions.js';
import { isFirstRoundOver, lastContenderOf, mayClaimWin, onlyRivalOf } from '../results.js';
import { isLoss, type Ruling, rulingOnLeaving } from '../rulings.js';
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
import { newPlayer, type Seating, seatingOf } from './opening.js';
import { cancel, close, reopenTurn } from './turns.js';

/** How a person comes to lose their seat. */
interface Exit {
  readonly ruling: Ruling;
  /** `replaced` frees the seat for another person, so it never ends a game that someone is left to play. */
  readonly cause: 'left' | 'replaced' | 'banned' | 'forfeited';
  readonly news: Phrase;
}

/** Gives a seat in a running game to its next holder. Those who had agreed to a proposal may now think otherwise. */
function reseat({ table, seat }: Seated, next: Seating, vacated: boolean, change: Change): void {
  const { proposedAt } = at(table.players, seat);
  table.players[seat] = { ...newPlayer(next), vacated, proposedAt };
  if (table.play.proposal) change.remark({ code: 'remark-proposal-lapsed' });
  table.play.proposal = null;
  // Whoever is left may not be the one who was at their panel.
  table.play.presence = null;
  if (turnOf(table) !== seat) return;
  table.play.hint = null;
  reopenTurn(table);
}

function resultOf({ table, seat }: Seated, { ruling, cause }: Exit): Departure['result'] {
  if (at(table.players, seat).vacated) return 'none';
  if (isLoss(ruling)) return 'loss';
  return cause === 'left' ? 'early' : 'excused';
}

function depart(seated: Seated, person: Person, exit: Exit, change: Change): void {
  const { table, seat } = seated;
  const fingerprint = fingerprintAt(table.place, person.id);
  table.play.departed.push({
    person,
    fingerprint,
    seat,
    until: table.play.turns,
    result: resultOf(seated, exit),
  });
  reseat(seated, { holder: 'normal', language: table.language }, true, change);
}

/** Says who may claim the win, if anyone may. */
export function offerWin(table: StartedTable, change: Change): void {
  const seat = lastContenderOf(table);
  const person = seat !== null && mayClaimWin(table, seat) && at(table.players, seat).person;
  if (person)
    change.remark({ code: 'remark-may-take-win', args: naming(table, person) }, { offers: ['take-win'] });
}

/**
 * Nobody takes over a seat in a match, so the last person left has won. If they have missed their own last turn, they
 * must first show that they are there, unless their rival resigned.
 */
function goOnWithout(table: StartedTable, { news, cause }: Exit, change: Change): Result<void> {
  const [first, ...others] = table.players.filter(({ person }) => person);
  const isDecided = !first || (others.length === 0 && (first.missed === 0 || cause === 'left'));
  const more: Phrase[] = [{ code: 'remark-counts-as-loss' }];
  change.remark(news, { more: isDecided ? more : [...more, { code: 'remark-seat-for-computer' }] });
  if (isDecided) return close(table, 'finished', change);
  offerWin(table, change);
  return done;
}

/** The one person who is left is not made to play the computer. They have won if a rival's going was a loss. */
function endWithout(table: StartedTable, news: Phrase, result: Phrase, change: Change): Result<void> {
  if (lastContenderOf(table) === null) {
    change.remark(news, { more: [result, { code: 'remark-no-rival' }], offers: ['play-on'] });
    return close(table, 'cancelled', change);
  }
  change.remark(news);
  return close(table, 'finished', change);
}

function passOnMaker(table: Table): void {
  const [heir] = peopleAt(table);
  if (heir && table.makerId !== null && seatOf(table, table.makerId) === null) table.makerId = heir.id;
}

function leaveLobby(table: Table, seat: Seat, { cause, news }: Exit, change: Change): Result<void> {
  table.players.splice(seat, 1);
  passOnMaker(table);
  const deserted: Phrase = { code: 'remark-deserted' };
  if (peopleAt(table).length === 0)
    return cause === 'left' ? cancel(table, deserted, change) : cancel(table, news, change, [deserted]);
  if (cause !== 'left') change.remark(news);
  return change.showLobby();
}

/** Takes a person out of their seat. The table closes if no rivals are left, and gets a new maker if need be. */
function unseat({ table, seat }: Seated<Table>, exit: Exit, change: Change): Result<void> {
  const { person } = at(table.players, seat);
  if (!table.play || !person) return leaveLobby(table, seat, exit, change);
  const endsGame = exit.cause !== 'replaced' && onlyRivalOf(table, seat) !== null;
  depart({ table, seat }, person, exit, change);
  passOnMaker(table);

  const { news } = exit;
  const result: Phrase = { code: isLoss(exit.ruling) ? 'remark-counts-as-loss' : 'remark-no-result' };
  if (table.match) return goOnWithout(table, exit, change);
  if (peopleAt(table).length === 0) return cancel(table, news, change, [result, { code: 'remark-deserted' }]);
  if (endsGame) return endWithout(table, news, result, change);
  const seatNews: Phrase = { code: table.inviteOnly ? 'remark-seat-for-guest' : 'remark-seat-for-anyone' };
  change.remark(news, { more: [result, seatNews], offers: ['join'] });
  offerWin(table, change);
  return done;
}

export function leave(seated: Seated<Table>, person: Person, ruling: Ruling, change: Change): Result<void> {
  const { table } = seated;
  if (table.play && ruling === 'win') return close(table, 'finished', change);
  const code = ruling === 'resign' ? 'remark-resigns' : 'remark-has-left';
  return unseat(seated, { ruling, cause: 'left', news: { code, args: naming(table, person) } }, change);
}

export function forfeit(seated: Seated, news: Phrase, change: Change): Result<void> {
  return unseat(seated, { ruling: 'loss', cause: 'forfeited', news }, change);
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
export function remove(
  seated: Seated<Table>,
  manager: Person,
  ruling: Ruling,
  change: Change,
  cause: 'replaced' | 'banned' = 'replaced',
): Result<void> {
  const { table, seat } = seated;
  const { person } = at(table.players, seat);
  if (!person) throw new Error('Only a person can be removed from a seat');
  const args = { manager: naming(table, manager).name, name: naming(table, person).name };
  table.invited = table.invited.filter((id) => id !== person.id);
  table.barred.push(fingerprintAt(table.place, person.id));
  return unseat(seated, { ruling, cause, news: { code: 'remark-removed', args } }, change);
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
    const ruling = isLoss(rulingOnLeaving({ table, seat })) ? 'loss' : 'no-result';
    unseat({ table, seat }, { ruling, cause: 'left', news: { code: 'remark-someone-left' } }, change);
  }
  for (const departure of table.play?.departed ?? [])
    if (departure.person?.id === userId) departure.person = null;
  table.invited = table.invited.filter((id) => id !== userId);
  if (table.makerId === userId) table.makerId = null;
  change.emit({ type: 'player-erased' });
  return done;
}
