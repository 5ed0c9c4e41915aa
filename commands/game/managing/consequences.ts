// The words of a confirmation, before and after. They follow from the ruling, as the action itself does.
import type { Button } from '../../../src/chat/message.js';
import type { MessageId, PhraseArgs } from '../../../src/result.js';
import { PROPOSAL_DAYS } from '../../../src/tables/limits.js';
import { forfeitersOf, onlyRivalOf } from '../../../src/tables/results.js';
import type { Ruling } from '../../../src/tables/rulings.js';
import { isClosed, peopleAt, seatOf, type Table } from '../../../src/tables/table.js';
import type { Context } from '../../shared/context.js';

export const CONFIRMABLE_ACTIONS = ['cancel', 'pause', 'resume', 'leave', 'replace'] as const;
export type ConfirmableAction = (typeof CONFIRMABLE_ACTIONS)[number];

type Sentences = (MessageId | false)[];

function leavingSentences(
  table: Table,
  action: 'leave' | 'replace',
  ruling: Ruling,
  userId: string,
): Sentences {
  if (table.match) return [ruling === 'resign' ? 'confirm-resign' : 'confirm-leave', 'confirm-forfeit'];
  if (ruling === 'resign') return ['confirm-resign', 'confirm-rival-wins'];
  const seat = seatOf(table, userId);
  if (action === 'leave' && table.play && seat !== null && onlyRivalOf(table, seat) !== null)
    return ['confirm-leave', 'confirm-no-result-leave', 'confirm-ends'];
  const isLast = peopleAt(table).length === 1;
  const loss = isLast ? 'confirm-loss' : (`confirm-loss-${action}` as const);
  return [
    `confirm-${action}`,
    table.play !== null && (ruling === 'loss' ? loss : `confirm-no-result-${action}`),
    isLast ? 'confirm-closes' : table.play !== null && 'confirm-computer-plays',
    action === 'replace' && !isLast && 'confirm-stays-out',
  ];
}

function stoppingSentences(table: Table, action: 'cancel' | 'pause', ruling: Ruling): Sentences {
  const question =
    ruling === 'propose' || ruling === 'accept'
      ? (`confirm-${ruling}-${action}` as const)
      : (`confirm-${action}` as const);
  const result =
    table.play && forfeitersOf({ ...table, status: 'cancelled' }).length > 0
      ? 'confirm-leavers-lose'
      : 'confirm-counts-for-nobody';
  return [
    question,
    ruling === 'propose' && 'confirm-proposal-terms',
    action === 'cancel' && table.play !== null && result,
  ];
}

function sentencesOf(table: Table, action: ConfirmableAction, ruling: Ruling, userId: string): Sentences {
  if (ruling === 'win') return ['confirm-win'];
  if (ruling === 'decline') return ['confirm-decline'];
  if (action === 'resume') return ['confirm-resume', table.turnTime !== null && 'confirm-full-clock'];
  return action === 'leave' || action === 'replace'
    ? leavingSentences(table, action, ruling, userId)
    : stoppingSentences(table, action, ruling);
}

/** `args` name the player whose seat is to be freed. */
export function questionText(
  { t, request }: Context,
  table: Table,
  action: ConfirmableAction,
  ruling: Ruling,
  args?: PhraseArgs,
): string {
  return sentencesOf(table, action, ruling, request.user.id)
    .flatMap((id) => (id ? t(id, { ...args, days: PROPOSAL_DAYS }) : []))
    .join(' ');
}

export function confirmLabel(
  action: ConfirmableAction,
  ruling: Ruling,
): { label: MessageId; style: Button['style'] } {
  if (ruling === 'win') return { label: 'button-take-win', style: 'success' };
  if (ruling === 'resign') return { label: 'button-resign', style: 'danger' };
  if (ruling === 'decline') return { label: 'button-decline', style: 'primary' };
  const style = action === 'pause' || action === 'resume' ? 'primary' : 'danger';
  return { label: `button-confirm-${action}`, style };
}

/** For the table as the action has left it. */
export function doneText(table: Table, action: ConfirmableAction, ruling: Ruling): MessageId {
  if (ruling === 'win' || ruling === 'propose' || ruling === 'decline' || ruling === 'resign')
    return `confirmed-${ruling}`;
  if (ruling === 'accept' && table.play?.proposal) return 'confirmed-accept';
  if (action === 'leave')
    return !table.play ? 'lobby-left' : ruling === 'loss' ? 'confirmed-loss' : 'confirmed-leave';
  if (action !== 'replace') return `confirmed-${action}`;
  if (isClosed(table)) return 'confirmed-replace-closed';
  return table.inviteOnly ? 'confirmed-replace-invite-only' : 'confirmed-replace';
}
