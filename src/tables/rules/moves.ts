import type { GameTypes } from '../../games/game.js';
import { at } from '../../lists.js';
import { andThen, done, type Result, refuse } from '../../result.js';
import type { Actions, GameIntent } from '../game-intent.js';
import { personIntent } from '../intents.js';
import { naming } from '../names.js';
import type { Change } from '../operations/change.js';
import { playActions, setPosition } from '../operations/turns.js';
import { checkMayHint, checkMayMove, checkPlaying, checkTurn, type Seated } from '../permissions.js';
import { readPosition } from '../storage/table-kind.js';
import { isAbsent, turnOf, viewOf } from '../table.js';

export interface Move {
  /** The position that the player was looking at. Null if any will do. */
  readonly positionId: number | null;
  /** Allowed out of turn, as standing orders are. Actions still need the turn. */
  readonly anyTime: boolean;
  /** It comes from a slash command, and not from a control. */
  readonly isTyped?: boolean;
  /** Called with the player's view and standing orders, once the player is known to be allowed to move. */
  interpret(view: GameTypes['view'], order: GameTypes['order'] | null): Result<GameIntent>;
}

/** A player who does anything is present: the seat is theirs again, and a dormant table goes on. */
function markPresent({ table, seat }: Seated, change: Change): Result<void> {
  const player = at(table.players, seat);
  if (player.person && isAbsent(player)) {
    change.remark({ code: 'remark-back', args: naming(table, player.person) });
  }
  player.missed = 0;
  const { proposal } = table.play;
  if (proposal && !proposal.accepted.includes(seat)) proposal.silentSince = change.now;
  if (table.status === 'dormant') table.status = 'playing';
  return done;
}

function giveOrder({ table, seat }: Seated, order: GameTypes['order'] | null): Result<void> {
  const player = at(table.players, seat);
  if (!order && !player.order) return refuse('table-no-order');
  if (turnOf(table) === seat) {
    const first = order && table.game.followOrder?.(viewOf(table, seat), order);
    const stop = first && 'lapse' in first ? first : null;
    // An order that would end at once is a mistake, so the player is told now and the channel is not.
    if (stop && !stop.wait) return { ok: false, refusal: stop.lapse };
    table.play.orderWaits = stop !== null;
  }
  player.order = order;
  return done;
}

function play(seated: Seated, actions: Actions, change: Change): Result<void> {
  const { table, seat } = seated;
  const { turns } = table.play;
  const played = playActions(table, actions.play, 'player', change);
  if (!played.ok || !actions.next || table.play.turns > turns) return played;
  return andThen(actions.next(viewOf(table, seat)), (more) => play(seated, more, change));
}

function move(seated: Seated, { interpret, isTyped = false }: Move, change: Change): Result<void> {
  const { order } = at(seated.table.players, seated.seat);
  return andThen(interpret(viewOf(seated.table, seated.seat), order), (meant) => {
    change.gameIntent = meant;
    if ('draft' in meant) return done;
    markPresent(seated, change);
    seated.table.play.presence = { at: change.now, isTyping: isTyped };
    if ('order' in meant) return giveOrder(seated, meant.order);
    return andThen(checkTurn(seated), () => play(seated, meant, change));
  });
}

export const playMove = (wanted: Move) =>
  personIntent((table, change, { person }) =>
    andThen(checkMayMove(table, person.id, wanted), (seated) => move(seated, wanted, change)),
  );

/** Takes back a seat that the computer has been keeping. */
export const retakeSeat = personIntent((table, change, { person }) =>
  andThen(checkPlaying(table, person.id), (seated) => markPresent(seated, change)),
);

/** Keeps a hint for the rest of the turn. */
export const keepHint = (positionId: number, actions: readonly GameTypes['action'][]) =>
  personIntent((table, _, { person }) =>
    andThen(checkMayHint(table, person.id, positionId), ({ table: { play } }) => {
      play.hint = { after: play.moves.length, actions: [...actions] };
      return done;
    }),
  );

function undo(seated: Seated, change: Change): Result<void> {
  const { table } = seated;
  const last = table.play.moves.pop();
  if (!last) return refuse('table-nothing-to-undo');
  if (last.before === undefined) return refuse('table-cannot-undo');
  setPosition(table, readPosition(table, last.before));
  const { hint, moves } = table.play;
  // A hint that was given after this action does not fit what the player may do instead.
  if (hint && hint.after > moves.length) hint.actions = [];
  return markPresent(seated, change);
}

/** `positionId` names the position that the player was looking at, or null if any will do. */
export const undoMove = (positionId: number | null) =>
  personIntent((table, change, { person }) =>
    andThen(checkMayMove(table, person.id, { positionId }), (seated) => undo(seated, change)),
  );
