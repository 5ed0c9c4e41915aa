// The changes that the bot makes by itself.

import { andThen, done, type Result, refuse } from '../../result.js';
import type { ScheduledWork } from '../intents.js';
import { MISSES_ALLOWED } from '../limits.js';
import { naming } from '../names.js';
import { checkUnderWay } from '../permissions.js';
import { idleDaysAllowed } from '../scheduler/expiry.js';
import {
  awaitedPerson,
  isAbsent,
  moverOf,
  playerToMove,
  type StartedTable,
  type Table,
  turnOf,
} from '../table.js';
import type { Change } from './change.js';
import { showLobby } from './lobby.js';
import { assumeConsent } from './proposals.js';
import { forfeit, offerWin } from './seats.js';
import { cancel, followOrder, playActions, reopenTurn } from './turns.js';

function remind(table: StartedTable, change: Change): Result<void> {
  const { clock, turns } = table.play;
  if (!clock || clock.reminded) return refuse('table-out-of-date');
  clock.reminded = true;
  change.emit({ type: 'reminder-due', turn: turns });
  return done;
}

function restartClock({ play: { clock } }: StartedTable, change: Change): Result<void> {
  if (!clock) return refuse('table-out-of-date');
  clock.startedAt = change.now;
  return done;
}

/** Gives this one turn to the computer. After too many missed turns, the computer keeps the seat. */
function timeOut(table: StartedTable, change: Change): Result<void> {
  const { clock } = table.play;
  const person = awaitedPerson(table);
  if (!clock || !person) return refuse('table-out-of-date');
  const player = playerToMove(table);
  clock.expired = true;
  player.missed++;
  if (isAbsent(player) && table.match) {
    const args = { ...naming(table, person), count: MISSES_ALLOWED };
    return forfeit({ table, seat: turnOf(table) }, { code: 'remark-forfeits-on-time', args }, change);
  }
  if (isAbsent(player) && !table.players.every(isAbsent)) {
    change.remark(
      { code: 'remark-seat-kept', args: { count: MISSES_ALLOWED } },
      { more: [{ code: 'remark-seat-may-be-freed' }], pings: [person.id], offers: ['turn'] },
    );
    offerWin(table, change);
  }
  return done;
}

export function doScheduledWork(table: Table, work: ScheduledWork, change: Change): Result<void> {
  if (work.type === 'abandon')
    return cancel(table, { code: 'remark-abandoned', args: { days: idleDaysAllowed(table) } }, change);
  const mover = moverOf(table);
  return andThen(checkUnderWay(table), (started) => {
    if (work.type === 'computer-move' && (mover === 'computer' || mover === 'clock'))
      return playActions(started, work.actions, mover, change);
    if (work.type === 'follow-order' && mover === 'order') return followOrder(started, change);
    if (work.type === 'assume-consent') return assumeConsent(started, change);
    if (work.type === 'restart-clock') return restartClock(started, change);
    if (work.type === 'remind') return remind(started, change);
    return work.type === 'time-out' ? timeOut(started, change) : refuse('table-out-of-date');
  });
}

/** Discord may show turns that are newer than the backup, so the table says again where it stands. */
export function announceRestore(table: Table, change: Change): Result<void> {
  change.emit({ type: 'table-restored' });
  if (!table.play) return showLobby(change);
  reopenTurn(table);
  if (!awaitedPerson(table)) change.remark({ code: 'remark-restored' });
  else table.play.remarks.push({ code: 'remark-restored' });
  return done;
}

/** The table goes on by DM. A lobby is shown again, which takes it off the notice board. */
export function loseChannel(table: Table, change: Change): Result<void> {
  table.channelDeleted = true;
  return table.play ? done : showLobby(change);
}
