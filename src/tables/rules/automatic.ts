// The changes that the bot makes by itself.

import type { GameTypes } from '../../games/game.js';
import { andThen, done, type Result, refuse } from '../../result.js';
import { type Intent, systemIntent } from '../intents.js';
import { MISSES_ALLOWED } from '../limits.js';
import { naming } from '../names.js';
import type { Change } from '../operations/change.js';
import { assumeConsent } from '../operations/proposals.js';
import { forfeit, offerWin } from '../operations/seats.js';
import { cancel, followOrder, playActions, reopenTurn } from '../operations/turns.js';
import { checkOpen, checkUnderWay } from '../permissions.js';
import { idleDaysAllowed } from '../scheduler/expiry.js';
import { awaitedPerson, isAbsent, moverOf, playerToMove, type StartedTable, turnOf } from '../table.js';

/** The scheduler chose its work by looking at one revision of the table, so the work is stale at any other. */
export function atRevision(revision: number, work: Intent): Intent {
  return {
    ...work,
    apply: (table, ...rest) =>
      table.revision === revision ? work.apply(table, ...rest) : refuse('table-out-of-date'),
  };
}

function inRunningGame(edit: (table: StartedTable, change: Change) => Result<void>): Intent {
  return systemIntent((table, change) => andThen(checkUnderWay(table), (started) => edit(started, change)));
}

/** It outlasts any change that leaves the position alone, so that no waiting player can make the computer think again. */
export const computerMove = (positionId: number, actions: readonly GameTypes['action'][]) =>
  inRunningGame((table, change) => {
    const mover = moverOf(table);
    const isComputers = mover === 'computer' || mover === 'clock';
    return isComputers && table.play.positionId === positionId
      ? playActions(table, actions, mover, change)
      : refuse('table-out-of-date');
  });

export const playOrder = inRunningGame((table, change) =>
  moverOf(table) === 'order' ? followOrder(table, change) : refuse('table-out-of-date'),
);

/** For a proposal that has gone unanswered for long enough. */
export const takeSilenceAsYes = inRunningGame(assumeConsent);

export const remind = inRunningGame(({ play: { clock, turns } }, change) => {
  if (!clock || clock.reminded) return refuse('table-out-of-date');
  clock.reminded = true;
  change.emit({ type: 'reminder-due', turn: turns });
  return done;
});

/** Gives this one turn to the computer. After too many missed turns, the computer keeps the seat. */
export const timeOut = inRunningGame((table, change) => {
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
});

export const abandon = systemIntent((table, change) =>
  andThen(checkOpen(table), () =>
    cancel(table, { code: 'remark-abandoned', args: { days: idleDaysAllowed(table) } }, change),
  ),
);

/** Discord may show turns that are newer than the restored data, so the table says again where it stands. */
export const announceRestore = systemIntent((table, change) =>
  andThen(checkOpen(table), () => {
    change.emit({ type: 'table-restored' });
    if (!table.play) return change.showLobby();
    reopenTurn(table);
    if (!awaitedPerson(table)) change.remark({ code: 'remark-restored' });
    else table.play.remarks.push({ code: 'remark-restored' });
    return done;
  }),
);

/** The table goes on by DM. A lobby is shown again, which takes it off the notice board. */
export const loseChannel: Intent = {
  ...systemIntent((table, change) =>
    andThen(checkOpen(table), () => {
      table.channelDeleted = true;
      return table.play ? done : change.showLobby();
    }),
  ),
  isUpkeep: true,
};
