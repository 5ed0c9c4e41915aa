// Every intent is paired here with the check that it must pass and the operation that carries it out.
import { andThen, done, ok, type Result, refuse } from '../../result.js';
import type { Actor, Intent, PersonActor } from '../intents.js';
import {
  checkInLobby,
  checkLobby,
  checkManager,
  checkMayHint,
  checkMayJoin,
  checkMayMove,
  checkMayNudge,
  checkMaySeatComputers,
  checkMayStart,
  checkOpen,
  checkPlaying,
  checkSeated,
  checkUnderWay,
} from '../permissions.js';
import { mayClaimWin } from '../results.js';
import { rulingOnExpelling } from '../rulings.js';
import type { Table } from '../table.js';
import { announceRestore, doScheduledWork, loseChannel } from './automatic.js';
import type { Change } from './change.js';
import { addComputer, choose, join, removeComputer, showLobby, start } from './lobby.js';
import { invite, manage, nudge } from './managing.js';
import { editMatch, startedIfMatch } from './matches.js';
import { keepHint, markPresent, move, undo } from './moves.js';
import { answer } from './proposals.js';
import { erasePerson, refreshName, remove, takeOver } from './seats.js';
import { close } from './turns.js';

const NEEDS_BEGUN_MATCH: readonly Intent['type'][] = ['erase', 'forfeit', 'conclude'];

function editAsPerson(table: Table, actor: PersonActor, intent: Intent, change: Change): Result<void> {
  const { person } = actor;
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
    case 'nudge':
      return andThen(
        andThen(checkMayNudge(table, person.id), () => checkUnderWay(table)),
        (started) => nudge(started, intent.turn, change),
      );
    case 'note-absence':
      return andThen(
        andThen(checkOpen(table), () => checkSeated(table, person.id)),
        () => {
          change.emit({ type: 'absence-changed', userId: person.id });
          return done;
        },
      );
    case 'join':
      if (change.banned.has(person.id)) return refuse('table-banned');
      return andThen(checkMayJoin(table, person.id), (seat) =>
        table.play ? takeOver({ table, seat }, actor, change) : join(table, actor, change),
      );
    case 'add-computer':
      return andThen(checkMaySeatComputers(table, person.id), (lobby) =>
        addComputer(lobby, intent.level, change),
      );
    case 'remove-computer':
      return andThen(checkMaySeatComputers(table, person.id), (lobby) => removeComputer(lobby, change));
    case 'choose':
      return andThen(checkInLobby(table, person.id), (seated) => choose(seated, intent, change));
    case 'invite':
      return andThen(checkManager(table, actor), () => invite(table, person, intent.userId, change));
    case 'leave':
    case 'replace':
    case 'cancel':
    case 'pause':
    case 'resume':
      return manage(table, actor, intent, change);
    case 'answer':
      return andThen(checkPlaying(table, person.id), (seated) => answer(seated, person, intent, change));
    case 'take-win':
      return andThen(checkPlaying(table, person.id), (seated) =>
        mayClaimWin(seated.table, seated.seat)
          ? close(seated.table, 'finished', change)
          : refuse('table-no-win'),
      );
    case 'expel':
      return andThen(rulingOnExpelling(table, actor, intent.userId), (ruling) =>
        andThen(checkSeated(table, intent.userId), (seated) =>
          remove(seated, person, ruling, change, 'banned'),
        ),
      );
    case 'erase':
      return erasePerson(table, person.id, change);
    default:
      return refuse('table-not-allowed');
  }
}

function editAsSystem(table: Table, intent: Intent, change: Change): Result<void> {
  if (intent.type === 'restore') return andThen(checkOpen(table), () => announceRestore(table, change));
  if (intent.type === 'lose-channel') return andThen(checkOpen(table), () => loseChannel(table, change));
  if (intent.type === 'show-lobby') return andThen(checkLobby(table), () => showLobby(change));
  if (intent.type === 'forfeit' || intent.type === 'conclude') return editMatch(table, intent, change);
  if (!('revision' in intent)) return refuse('table-not-allowed');
  if (intent.revision !== table.revision) return refuse('table-out-of-date');
  return andThen(checkOpen(table), () => doScheduledWork(table, intent, change));
}

/** Edits `table`, which must be a copy, and gives the result. After a refusal, throw the copy away. */
export function applyIntent(table: Table, actor: Actor, intent: Intent, change: Change): Result<Table> {
  if (actor.role !== 'system') refreshName(table, actor);
  if (intent.type === 'start') {
    const allowed = actor.role === 'system' ? ok(table) : checkMayStart(table, actor.person.id);
    return andThen(allowed.ok ? checkLobby(table) : allowed, (lobby) => start(lobby, change));
  }
  return andThen(
    NEEDS_BEGUN_MATCH.includes(intent.type) ? startedIfMatch(table, change) : ok(table),
    (ready) => {
      const edited =
        actor.role === 'system'
          ? editAsSystem(ready, intent, change)
          : editAsPerson(ready, actor, intent, change);
      return andThen(edited, () => ok(ready));
    },
  );
}
