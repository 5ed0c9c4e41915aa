// What leaving, freeing a seat, cancelling, pausing and resuming would do, for one actor at one table.
import { timestamp } from '../chat/markup.js';
import { at } from '../lists.js';
import { andThen, ok, type Result, refuse } from '../result.js';
import { DAY } from '../time-units.js';
import type { PersonActor } from './actors.js';
import { PROPOSAL_DAYS, PROPOSAL_INTERVAL } from './limits.js';
import {
  checkManager,
  checkManagesServer,
  checkOpen,
  checkSeated,
  checkUnderWay,
  departuresOf,
  isModeratorAt,
  type Seated,
} from './permissions.js';
import { contendersOf, isFirstRoundOver, mayClaimWin, onlyRivalOf } from './results.js';
import { isAbsent, type Proposal, peopleAt, type StartedTable, seatOf, type Table } from './table.js';

/** A confirmation's button holds its ruling's index, so add only to the end. */
export const RULINGS = [
  'no-result',
  'loss',
  'win',
  'at-once',
  'propose',
  'accept',
  'decline',
  'resign',
] as const;
export type Ruling = (typeof RULINGS)[number];

/** With `warnedOf`, it is refused if it would now do something else than its confirmation said. */
export type ManagingAction = { readonly warnedOf?: Ruling | undefined } & (
  | { readonly type: 'leave' | 'pause' | 'resume' | 'cancel' }
  | { readonly type: 'replace'; readonly userId: string }
);

/** After a rated game's first round, no seated player may remove a rival or end the game alone. */
function isAmongEquals(table: Table): table is StartedTable {
  return table.play !== null && isFirstRoundOver(table) && table.play.rated;
}

function hasPlayed(table: StartedTable, { person }: PersonActor): boolean {
  return seatOf(table, person.id) !== null || departuresOf(table, person.id).length > 0;
}

/** Whether the actor may decide for everyone. */
export function checkPower(table: Table, actor: PersonActor): Result<unknown> {
  if (!isAmongEquals(table)) return checkManager(table, actor);
  return isModeratorAt(table, actor) && !hasPlayed(table, actor) ? ok(table) : refuse('table-not-outsider');
}

/** When silence becomes a yes. */
export function consentDueAt({ silentSince }: Proposal): number {
  return silentSince + PROPOSAL_DAYS * DAY;
}

function hasStake({ table, seat }: Seated<Table>): boolean {
  return (
    table.play !== null &&
    (table.match !== null || isFirstRoundOver(table)) &&
    contendersOf(table).includes(seat)
  );
}

export function rulingOnLeaving(seated: Seated<Table>): Ruling {
  const { table, seat } = seated;
  if (!table.play) return 'no-result';
  if (mayClaimWin(table, seat)) return 'win';
  if (!hasStake(seated)) return 'no-result';
  return onlyRivalOf(table, seat) === null ? 'loss' : 'resign';
}

export function isLoss(ruling: Ruling): boolean {
  return ruling === 'loss' || ruling === 'resign';
}

/** In an unrated game it is a loss only for someone who has stopped playing. */
function rulingOnFreeing(seated: Seated<Table>): Ruling {
  const { table, seat } = seated;
  return hasStake(seated) && (table.play?.rated || isAbsent(at(table.players, seat))) ? 'loss' : 'no-result';
}

function seatToFree(table: Table, userId: string): Result<Seated<Table>> {
  const seat = seatOf(table, userId);
  return seat === null ? refuse('table-no-such-player') : ok({ table, seat });
}

function rulingOnReplacing(table: Table, actor: PersonActor, userId: string): Result<Ruling> {
  return andThen(seatToFree(table, userId), (seated) => {
    if (userId === actor.person.id) return ok(rulingOnLeaving(seated));
    const power = checkPower(table, actor);
    const isRival = table.play !== null && seatOf(table, actor.person.id) !== null;
    if (power.ok || (isRival && isAbsent(at(table.players, seated.seat)))) return ok(rulingOnFreeing(seated));
    return isRival && isAmongEquals(table) ? refuse('table-seat-not-kept') : power;
  });
}

/** A ban frees every seat, but none in a rated game that the one who bans has played in. */
export function rulingOnExpelling(table: Table, actor: PersonActor, userId: string): Result<Ruling> {
  const serverId = checkManagesServer(actor);
  if (!serverId.ok || serverId.value !== table.place.serverId) return refuse('server-not-manager');
  if (table.match) return refuse('table-match');
  return andThen(
    andThen(checkOpen(table), () => seatToFree(table, userId)),
    (seated) =>
      isAmongEquals(table) && hasPlayed(table, actor)
        ? refuse('table-not-outsider')
        : ok(rulingOnFreeing(seated)),
  );
}

function rulingOnStopping(
  table: Table,
  actor: PersonActor,
  kind: Proposal['kind'],
  now: number,
): Result<Ruling> {
  const power = checkPower(table, actor);
  const seat = seatOf(table, actor.person.id);
  if (power.ok || !isAmongEquals(table) || seat === null) return andThen(power, () => ok('at-once'));
  if (peopleAt(table).length === 1) return ok('at-once');
  const { proposal } = table.play;
  if (proposal?.kind === kind)
    return proposal.accepted.includes(seat) ? refuse('table-proposal-waiting') : ok('accept');
  if (proposal) return refuse('table-proposal-open');
  const next = (at(table.players, seat).proposedAt ?? Number.NEGATIVE_INFINITY) + PROPOSAL_INTERVAL;
  return next > now ? refuse('table-proposal-too-soon', { relative: timestamp(next, 'R') }) : ok('propose');
}

function rulingOnResuming(table: StartedTable, actor: PersonActor): Result<Ruling> {
  const isPlayer = seatOf(table, actor.person.id) !== null;
  if (table.status === 'playing')
    return table.play.proposal && isPlayer ? ok('decline') : refuse('table-not-paused');
  return table.play.rated && isPlayer
    ? ok('at-once')
    : andThen(checkPower(table, actor), () => ok('at-once'));
}

/** The ruling that a confirmation warns of, and that the operation then follows. */
export function rulingOn(
  table: Table,
  actor: PersonActor,
  action: ManagingAction,
  now: number,
): Result<Ruling> {
  const { id } = actor.person;
  return andThen(checkOpen(table), () => {
    const isLeaving = action.type === 'leave' || (action.type === 'replace' && action.userId === id);
    if (table.match && !isLeaving) return refuse('table-match');
    if (table.match && !table.play && seatOf(table, id) !== null) return refuse('table-match-choosing');
    switch (action.type) {
      case 'leave':
        return andThen(checkSeated(table, id), (seated) => ok(rulingOnLeaving(seated)));
      case 'replace':
        return rulingOnReplacing(table, actor, action.userId);
      case 'cancel':
        // A rival who is only absent may still be offered a cancelled game.
        return table.play && mayClaimWin(table, seatOf(table, id)) && peopleAt(table).length === 1
          ? ok('win')
          : rulingOnStopping(table, actor, 'cancel', now);
      case 'pause':
        if (table.status === 'paused') return refuse('table-already-paused');
        return andThen(checkUnderWay(table), () => rulingOnStopping(table, actor, 'pause', now));
      case 'resume':
        return andThen(checkUnderWay(table), (started) => rulingOnResuming(started, actor));
    }
  });
}
