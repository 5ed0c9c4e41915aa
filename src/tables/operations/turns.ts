import { randomInt } from 'node:crypto';
import type { GameTypes, Seat } from '../../games/game.js';
import { MAX_ACTIONS } from '../../games/record.js';
import { at } from '../../lists.js';
import { done, type Phrase, type Result, unwrap } from '../../result.js';
import { RANDOM_IDS } from '../limits.js';
import {
  isAbsent,
  isClosed,
  type Mover,
  moverOf,
  playerToMove,
  type StartedTable,
  type Table,
  turnOf,
  viewOf,
} from '../table.js';
import type { Change } from './change.js';

/** The id is random. A count would repeat after a restore, and old controls would then fit new positions. */
export function setPosition({ play }: StartedTable, position: GameTypes['position']): void {
  play.position = position;
  play.positionId = randomInt(1, RANDOM_IDS);
}

/** Plays actions for the seat to move, and stops at the end of its turn. */
export function playActions(
  table: StartedTable,
  actions: readonly GameTypes['action'][],
  by: Mover,
  change: Change,
): Result<void> {
  const { game, play } = table;
  const seat = turnOf(table);
  for (const action of actions) {
    const applied = game.apply(play.position, game.withoutChance(action), change.chance);
    if (!applied.ok) return applied;
    const step = applied.value;
    const before = by === 'player' && !step.reveals ? game.writePosition(play.position) : undefined;
    const privateEvents = step.privateEvents && [...step.privateEvents];
    play.moves.push({ action: step.action, events: [...step.events], privateEvents, before });
    setPosition(table, step.position);
    if (by === 'player') change.played.push(...(step.privateEvents ?? step.events));
    if (!step.endsTurn) continue;
    finishTurn(table, seat, by, change);
    if (game.plansOneTurn) at(table.players, seat).plan = [];
    if (by === 'player') at(table.players, seat).caughtUp = play.turns;
    if (viewOf(table, null).winner !== null) close(table, 'finished', change);
    break;
  }
  return done;
}

function finishTurn({ play }: StartedTable, seat: Seat, by: Mover, change: Change): void {
  const actions = play.moves.map(({ action }) => action);
  change.finishedTurns.push({ seat, by, actions, events: play.moves.flatMap(({ events }) => events) });
  Object.assign(play, {
    turns: play.turns + 1,
    moves: [],
    hint: null,
    opened: false,
    orderWaits: false,
    turnMarks: [],
    clock: null,
  });
  play.actions += actions.length;
}

/** Ends a game. A turn that was begun joins the log as it is. */
export function close(table: StartedTable, status: 'finished' | 'cancelled', change: Change): Result<void> {
  if (table.play.moves.length > 0) finishTurn(table, turnOf(table), moverOf(table) ?? 'player', change);
  table.status = status;
  for (const player of table.players) player.plan = [];
  table.play.proposal = null;
  change.emit({ type: 'game-ended', from: table.play.announced });
  return done;
}

export function cancel(table: Table, reason: Phrase, change: Change, more?: readonly Phrase[]): Result<void> {
  change.remark(reason, { more });
  if (table.play) return close(table, 'cancelled', change);
  table.status = 'cancelled';
  change.emit({ type: 'lobby-changed' });
  return done;
}

/** Follows the standing orders of the seat to move, for one turn at most. */
export function followOrder(table: StartedTable, change: Change): Result<void> {
  const { play } = table;
  const player = playerToMove(table);
  for (const turn = play.turns; player.order && !play.orderWaits && play.turns === turn; ) {
    const outcome = table.game.followOrder?.(viewOf(table, turnOf(table)), player.order);
    if (outcome && 'action' in outcome) {
      unwrap(playActions(table, [outcome.action], 'order', change));
      continue;
    }
    if (outcome?.wait) play.orderWaits = true;
    else player.order = null;
    play.opened = false;
    if (outcome) play.remarks.push(outcome.lapse);
  }
  return done;
}

/** The current turn gets a new turn message and a full clock, as soon as a person has to act. */
export function reopenTurn({ play }: StartedTable): void {
  play.opened = false;
  play.clock = null;
}

/** Runs after every operation. It makes a forced action, and opens the turn if a person has to act. */
export function settle(table: Table, change: Change): void {
  if (!table.play || isClosed(table)) return;
  const { play, game } = table;
  // The margin leaves room for a whole turn, so that the record stays within its own limit.
  if (play.actions > MAX_ACTIONS - 100) {
    cancel(table, { code: 'remark-too-long', args: { limit: MAX_ACTIONS } }, change);
    return;
  }
  const people = table.players.filter(({ person }) => person);
  // The last person in a match has won as soon as they show that they are there.
  if (table.match && people.length === 1 && people[0]?.missed === 0) {
    close(table, 'finished', change);
    return;
  }
  if (table.status === 'playing' && table.players.every(isAbsent)) {
    table.status = 'dormant';
    reopenTurn(table);
    change.remark({ code: 'remark-dormant' }, { offers: ['turn'] });
  }
  if (moverOf(table) !== 'player') return;

  const forced = game.forcedAction?.(viewOf(table, turnOf(table)));
  if (forced) unwrap(playActions(table, [forced], 'order', change));
  if (play.opened) return;
  change.emit({
    type: 'turn-opened',
    position: game.writePosition(play.position),
    positionId: play.positionId,
    from: play.announced,
    to: play.turns,
    events: play.moves.flatMap(({ events }) => events),
    remarks: play.remarks,
    startsClock: play.clock === null,
  });
  play.clock ??= { startedAt: change.now, reminded: false, expired: false };
  Object.assign(play, { announced: play.turns, opened: true, shownRemarks: play.remarks, remarks: [] });
}
