import { andThen, done, type Result, refuse } from '../../result.js';
import type { PersonActor } from '../actors.js';
import { personIntent } from '../intents.js';
import { naming } from '../names.js';
import type { Change } from '../operations/change.js';
import { answer, pause, propose } from '../operations/proposals.js';
import { leave, remove } from '../operations/seats.js';
import { cancel, close } from '../operations/turns.js';
import { checkPlaying, checkSeated, checkUnderWay } from '../permissions.js';
import { mayClaimWin } from '../results.js';
import { checkPower, type ManagingAction, type Ruling, rulingOn, rulingOnExpelling } from '../rulings.js';
import type { StartedTable, Table } from '../table.js';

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
  action: ManagingAction,
  change: Change,
): Result<void> {
  const { person } = actor;
  const args = naming(table, person);
  const leaverId = action.type === 'replace' ? action.userId : person.id;
  if (action.type === 'leave' || action.type === 'replace' || ruling === 'win') {
    const vacate = leaverId === person.id ? leave : remove;
    return andThen(checkSeated(table, leaverId), (seated) => vacate(seated, person, ruling, change));
  }
  const { type } = action;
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
export const manage = (action: ManagingAction) =>
  personIntent((table, change, actor) =>
    andThen(rulingOn(table, actor, action, change.now), (ruling) => {
      if ((action.warnedOf ?? ruling) !== ruling) return refuse('table-ruling-changed');
      change.ruling = ruling;
      return follow(ruling, table, actor, action, change);
    }),
  );

export const answerProposal = (proposalId: number, agrees: boolean) =>
  personIntent((table, change, { person }) =>
    andThen(checkPlaying(table, person.id), (seated) =>
      answer(seated, person, { proposalId, agrees }, change),
    ),
  );

/** For the one person whose rivals have all forfeited. */
export const claimWin = personIntent((table, change, { person }) =>
  andThen(checkPlaying(table, person.id), (seated) =>
    mayClaimWin(seated.table, seated.seat) ? close(seated.table, 'finished', change) : refuse('table-no-win'),
  ),
);

/** Frees the seat of someone who has been banned from the server. */
export const expel = (userId: string) =>
  personIntent((table, change, actor) =>
    andThen(rulingOnExpelling(table, actor, userId), (ruling) =>
      andThen(checkSeated(table, userId), (seated) => remove(seated, actor.person, ruling, change, 'banned')),
    ),
  );
