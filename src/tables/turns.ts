import type { GameTypes, Seat } from '../games/game.js';
import { MAX_ACTIONS } from '../games/record.js';
import { at } from '../lists.js';
import { type Phrase, type Result, refuse, unwrap } from '../result.js';
import { escapeMarkdown } from '../text/user-text.js';
import { type Change, done } from './change.js';
import { checkOnTurn, checkPlaying } from './checks.js';
import {
  isAbsent,
  isClosed,
  type Mover,
  moverOf,
  playerToMove,
  playOf,
  readPosition,
  type Table,
  turnOf,
  viewOf,
} from './table.js';

type Action = GameTypes['action'];

/** Plays actions for the seat to move, stopping at the end of its turn. */
export function playActions(change: Change, actions: readonly Action[], by: Mover): Result<void> {
  const { table } = change;
  const { game } = table;
  const play = playOf(table);
  const seat = turnOf(table);
  for (const action of actions) {
    const applied = game.apply(play.position, action, change.chance);
    if (!applied.ok) return applied;
    const step = applied.value;
    const undoable = by === 'player' && !step.reveals;
    const before = undoable ? game.writePosition(play.position) : undefined;
    play.moves.push({
      action: { ...step.action },
      events: step.events.map((event) => ({ ...event })),
      before,
    });
    play.position = step.position;
    play.step++;
    if (by === 'player') change.played.push(...(step.privateEvents ?? step.events));
    if (!step.endsTurn) continue;
    logTurn(change, seat, by);
    if (by === 'player') at(table.players, seat).caughtUp = play.turns;
    if (viewOf(table, null).winner !== null) close(change, 'finished');
    break;
  }
  return done;
}

function logTurn(change: Change, seat: Seat, by: Mover): void {
  const play = playOf(change.table);
  const actions = play.moves.map(({ action }) => action);
  change.log({ seat, by, actions, events: play.moves.flatMap(({ events }) => events) });
  Object.assign(play, { turns: play.turns + 1, moves: [], opened: false, clock: null });
  play.actions += actions.length;
}

function close(change: Change, status: 'finished' | 'cancelled'): void {
  const { table } = change;
  table.status = status;
  change.owe(table.play ? { kind: 'end', from: table.play.announced } : { kind: 'lobby' });
}

export function cancel(change: Change, reason: Phrase): Result<void> {
  const { table } = change;
  if (table.play?.moves.length) logTurn(change, turnOf(table), moverOf(table) ?? 'player');
  change.say(reason);
  close(change, 'cancelled');
  return done;
}

/** Any action shows that a player is here: their seat is theirs again, and a dormant table wakes. */
export function markPresent(change: Change, seat: Seat): void {
  const { table } = change;
  const player = at(table.players, seat);
  if (player.person && isAbsent(player)) {
    change.say({ code: 'remark-back', args: { name: escapeMarkdown(player.person.name) } });
  }
  player.missed = 0;
  if (table.status === 'dormant') table.status = 'playing';
}

/** `step` is that of the control used; a slash command has none. */
function beginAction(change: Change, userId: string, step: number | null): Result<void> {
  const seat = checkOnTurn(change.table, userId);
  if (!seat.ok) return seat;
  if (step !== null && step !== playOf(change.table).step) return refuse('table-out-of-date');
  markPresent(change, seat.value);
  return done;
}

export function act(change: Change, userId: string, step: number | null, actions: readonly Action[]) {
  const begun = beginAction(change, userId, step);
  return begun.ok ? playActions(change, actions, 'player') : begun;
}

export function canUndo(table: Table): boolean {
  return playOf(table).moves.at(-1)?.before !== undefined;
}

export function undo(change: Change, userId: string, step: number | null): Result<void> {
  const begun = beginAction(change, userId, step);
  if (!begun.ok) return begun;
  const play = playOf(change.table);
  const last = play.moves.pop();
  if (!last) return refuse('table-nothing-to-undo');
  if (last.before === undefined) return refuse('table-cannot-undo');
  play.position = readPosition(change.table, last.before);
  play.step++;
  return done;
}

export function giveOrder(change: Change, userId: string, order: GameTypes['order'] | null): Result<void> {
  const { table } = change;
  const seat = checkPlaying(table, userId);
  if (!seat.ok) return seat;
  markPresent(change, seat.value);
  // An order that would lapse at once is a mistake to point out now, not news for the channel.
  const first =
    order && turnOf(table) === seat.value && table.game.followOrder?.(viewOf(table, seat.value), order);
  if (first && 'lapse' in first) return { ok: false, refusal: first.lapse };
  at(table.players, seat.value).order = order && { ...order };
  return done;
}

/** Follows the standing orders of the seat to move, for one turn at most. */
export function followOrder(change: Change): Result<void> {
  const { table } = change;
  if (moverOf(table) !== 'order') return refuse('table-out-of-date');
  const play = playOf(table);
  const player = playerToMove(table);
  for (const turn = play.turns; player.order && play.turns === turn; ) {
    const outcome = table.game.followOrder?.(viewOf(table, turnOf(table)), player.order);
    if (outcome && 'action' in outcome) {
      unwrap(playActions(change, [outcome.action], 'order'));
      continue;
    }
    player.order = null;
    play.opened = false;
    if (outcome) play.remarks.push(outcome.lapse);
  }
  return done;
}

/** Runs after every operation: makes what is forced, and opens the turn once a person has to act. */
export function settle(change: Change): void {
  const { table } = change;
  const { play, game } = table;
  if (!play || isClosed(table)) return;
  // The margin leaves room for a whole turn, so that the record stays within its own limit.
  if (play.actions > MAX_ACTIONS - 100) {
    cancel(change, { code: 'remark-too-long', args: { limit: MAX_ACTIONS } });
    return;
  }
  if (table.status === 'playing' && table.players.every(isAbsent)) {
    halt(change, 'dormant');
    change.say({ code: 'remark-dormant' }, { offers: 'turn' });
  }
  if (moverOf(table) !== 'player') return;

  const forced = game.forcedAction?.(viewOf(table, turnOf(table)));
  if (forced) unwrap(playActions(change, [forced], 'order'));
  if (play.opened) return;
  change.owe({
    kind: 'board',
    position: game.writePosition(play.position),
    step: play.step,
    from: play.announced,
    to: play.turns,
    events: play.moves.flatMap(({ events }) => events),
    remarks: play.remarks,
    startsClock: play.clock === null,
  });
  play.clock ??= { startedAt: change.now, reminded: false, expired: false };
  Object.assign(play, { announced: play.turns, opened: true, remarks: [] });
}

/** When play goes on, the turn is opened afresh with a full clock. */
export function reopenTurn(table: Table): void {
  Object.assign(playOf(table), { opened: false, clock: null });
}

export function halt(change: Change, status: 'paused' | 'dormant'): void {
  change.table.status = status;
  reopenTurn(change.table);
}
