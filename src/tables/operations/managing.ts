import type { Person } from '../../chat/request.js';
import { fingerprintOf } from '../../players/fingerprint.js';
import { andThen, done, type Result, refuse } from '../../result.js';
import type { ManagingIntent, PersonActor } from '../intents.js';
import { MAX_INVITED } from '../limits.js';
import { naming } from '../names.js';
import { checkFreeSeat, checkPlaying, checkSeated, checkUnderWay } from '../permissions.js';
import { checkPower, type Ruling, rulingOn } from '../rulings.js';
import { type StartedTable, seatOf, type Table } from '../table.js';
import type { Change } from './change.js';
import { showLobby } from './lobby.js';
import { answer, pause, propose } from './proposals.js';
import { leave, remove } from './seats.js';
import { cancel } from './turns.js';

/** A player who resumes speaks only for themselves, so another's missed turns still count. */
function resume(table: StartedTable, actor: PersonActor, change: Change): Result<void> {
  const speaksForAll = checkPower(table, actor).ok;
  table.status = 'playing';
  for (const player of table.players)
    if (speaksForAll || player.person?.id === actor.person.id) player.missed = 0;
  change.remark({ code: 'remark-resumed', args: naming(table, actor.person) });
  return done;
}

function follow(
  ruling: Ruling,
  table: Table,
  actor: PersonActor,
  intent: ManagingIntent,
  change: Change,
): Result<void> {
  const { person } = actor;
  const args = naming(table, person);
  const leaverId = intent.type === 'replace' ? intent.userId : person.id;
  if (intent.type === 'leave' || intent.type === 'replace' || ruling === 'win') {
    const vacate = leaverId === person.id ? leave : remove;
    return andThen(checkSeated(table, leaverId), (seated) => vacate(seated, person, ruling, change));
  }
  const { type } = intent;
  if (ruling === 'at-once') {
    if (type === 'cancel') return cancel(table, { code: 'remark-cancelled', args }, change);
    return andThen(checkUnderWay(table), (started) =>
      type === 'pause'
        ? pause(started, { code: 'remark-paused', args }, change)
        : resume(started, actor, change),
    );
  }
  return andThen(checkPlaying(table, person.id), (seated) =>
    ruling === 'propose' && type !== 'resume'
      ? propose(seated, person, type, change)
      : answer(seated, person, { agrees: ruling === 'accept' }, change),
  );
}

/** Leaves, frees a seat, cancels, pauses or resumes, as the rules of the table have it. */
export function manage(
  table: Table,
  actor: PersonActor,
  intent: ManagingIntent,
  change: Change,
): Result<void> {
  return andThen(rulingOn(table, actor, intent, change.now), (ruling) => {
    if ((intent.warnedOf ?? ruling) !== ruling) return refuse('table-ruling-changed');
    change.ruling = ruling;
    return follow(ruling, table, actor, intent, change);
  });
}

export function invite(table: Table, manager: Person, guestId: string, change: Change): Result<void> {
  if (seatOf(table, guestId) !== null) return refuse('table-guest-seated');
  if (change.banned.has(guestId)) return refuse('table-guest-banned');
  if (!checkFreeSeat(table, guestId).ok) return refuse('table-no-seat-for-guest');
  if (table.invited.includes(guestId)) return refuse('table-already-invited');
  if (table.invited.filter((id) => id !== table.makerId).length >= MAX_INVITED)
    return refuse('table-too-many-guests', { limit: MAX_INVITED });
  table.invited.push(guestId);
  table.barred = table.barred.filter((barred) => barred !== fingerprintOf(table.place.serverId, guestId));
  if (!table.play) showLobby(change);
  change.remark(
    { code: 'remark-invited', args: naming(table, manager) },
    { pings: [guestId], offers: ['join'] },
  );
  return done;
}

export function nudge({ play }: StartedTable, turn: number, change: Change): Result<void> {
  if (turn !== play.turns) return refuse('table-out-of-date');
  play.nudged = true;
  change.emit({ type: 'nudged', turn });
  return done;
}
