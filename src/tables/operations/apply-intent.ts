// Every intent is paired here with the check that it must pass and the operation that carries it out.
import { andThen, ok, type Result, refuse } from '../../result.js';
import type { Actor, Intent, PersonActor } from '../intents.js';
import {
  checkInLobby,
  checkLobby,
  checkManager,
  checkMayHint,
  checkMayMove,
  checkOpen,
  checkPlaying,
  checkSeated,
  checkUnderWay,
} from '../permissions.js';
import type { Table } from '../table.js';
import { announceRestore, doScheduledWork } from './automatic.js';
import type { Change } from './change.js';
import { addPlayer, choose, join, removeComputer, start } from './lobby.js';
import { cancelBy, invite, pause, resume } from './managing.js';
import { keepHint, markPresent, move, undo } from './moves.js';
import { erasePerson, leave, refreshName, replace, takeOver } from './seats.js';

function editAsPerson(table: Table, actor: PersonActor, intent: Intent, change: Change): Result<void> {
  const { person } = actor;
  const inLobby = () => checkInLobby(table, person.id);
  const asManager = () => checkManager(table, actor);
  switch (intent.type) {
    case 'move':
      return andThen(checkMayMove(table, person.id, intent), (seated) => move(seated, intent, change));
    case 'undo':
      return andThen(checkMayMove(table, person.id, intent), (seated) => undo(seated, change));
    case 'keep-hint':
      return andThen(checkMayHint(table, person.id, intent.step), (seated) =>
        keepHint(seated, intent.actions),
      );
    case 'come-back':
      return andThen(checkPlaying(table, person.id), (seated) => markPresent(seated, change));
    case 'join':
      return andThen(checkOpen(table), (open) =>
        open.play ? takeOver(open, actor, change) : join(open, actor, change),
      );
    case 'leave': {
      const open = intent.confirmed ? checkOpen(table) : checkLobby(table);
      const seated = andThen(open, () => checkSeated(table, person.id));
      return andThen(seated, (own) => leave(own, person, change));
    }
    case 'add-computer': {
      const seating = { holder: intent.level, language: table.language };
      return andThen(inLobby(), (seated) => addPlayer(seated.table, seating, person.id, change));
    }
    case 'remove-computer':
      return andThen(inLobby(), (seated) => removeComputer(seated.table, change));
    case 'choose':
      return andThen(inLobby(), (seated) => choose(seated, intent, change));
    case 'invite':
      return andThen(asManager(), () => invite(table, person, intent.userId, change));
    case 'replace':
      return andThen(asManager(), () => replace(table, person, intent.userId, change));
    case 'cancel':
      return andThen(asManager(), () => cancelBy(table, person, change));
    case 'pause':
      return andThen(andThen(asManager(), checkUnderWay), (started) => pause(started, person, change));
    case 'resume':
      return andThen(andThen(asManager(), checkUnderWay), (started) => resume(started, person, change));
    case 'erase':
      return erasePerson(table, person.id, change);
    default:
      return refuse('table-not-allowed');
  }
}

function editAsSystem(table: Table, intent: Intent, change: Change): Result<void> {
  if (intent.type === 'restore') return andThen(checkOpen(table), () => announceRestore(table, change));
  if (!('revision' in intent)) return refuse('table-not-allowed');
  if (intent.revision !== table.revision) return refuse('table-out-of-date');
  return andThen(checkOpen(table), () => doScheduledWork(table, intent, change));
}

/** Edits `table`, which must be a copy, and gives the result. After a refusal, throw the copy away. */
export function applyIntent(table: Table, actor: Actor, intent: Intent, change: Change): Result<Table> {
  if (actor.role !== 'system') refreshName(table, actor);
  if (intent.type === 'start') {
    const allowed = actor.role === 'system' ? ok(table) : checkInLobby(table, actor.person.id);
    return andThen(allowed.ok ? checkLobby(table) : allowed, (lobby) => start(lobby, change));
  }
  const edited =
    actor.role === 'system'
      ? editAsSystem(table, intent, change)
      : editAsPerson(table, actor, intent, change);
  return andThen(edited, () => ok(table));
}
