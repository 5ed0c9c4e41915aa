// In a rated game, the people at the table cancel or pause it together.
import { randomInt } from 'node:crypto';
import type { Person } from '../../chat/request.js';
import { at } from '../../lists.js';
import { done, type Phrase, type Result, refuse } from '../../result.js';
import { PROPOSAL_DAYS, RANDOM_IDS } from '../limits.js';
import { naming } from '../names.js';
import type { Seated } from '../permissions.js';
import { type Proposal, peopleAt, type StartedTable } from '../table.js';
import type { Change } from './change.js';
import { cancel, reopenTurn } from './turns.js';

export function pause(table: StartedTable, news: Phrase, change: Change): Result<void> {
  table.status = 'paused';
  if (table.play.proposal?.kind === 'pause') table.play.proposal = null;
  reopenTurn(table);
  change.remark(news);
  return done;
}

export function propose(
  { table, seat }: Seated,
  person: Person,
  kind: Proposal['kind'],
  change: Change,
): Result<void> {
  const id = randomInt(1, RANDOM_IDS);
  table.play.proposal = { id, kind, accepted: [seat], silentSince: change.now };
  at(table.players, seat).proposedAt = change.now;
  change.remark(
    { code: `remark-proposes-${kind}`, args: naming(table, person) },
    {
      more: [{ code: 'remark-proposal-terms', args: { days: PROPOSAL_DAYS } }],
      pings: peopleAt(table).flatMap((other) => (other.id === person.id ? [] : other.id)),
      proposal: { id, kind },
    },
  );
  return done;
}

function carryOut(table: StartedTable, { kind }: Proposal, how: 'agreed' | 'unanswered', change: Change) {
  const news: Phrase = { code: `remark-${how}-${kind}`, args: { days: PROPOSAL_DAYS } };
  return kind === 'cancel' ? cancel(table, news, change) : pause(table, news, change);
}

/** With no `proposalId`, answers whichever proposal is open. Its own maker can withdraw it by declining. */
export function answer(
  { table, seat }: Seated,
  person: Person,
  { agrees, proposalId }: { readonly agrees: boolean; readonly proposalId?: number },
  change: Change,
): Result<void> {
  const { proposal } = table.play;
  if (!proposal || (proposalId ?? proposal.id) !== proposal.id) return refuse('table-proposal-gone');
  const args = naming(table, person);
  if (!agrees) {
    table.play.proposal = null;
    change.remark({ code: `remark-declines-${proposal.kind}`, args });
    return done;
  }
  if (proposal.accepted.includes(seat)) return refuse('table-proposal-waiting');
  proposal.accepted.push(seat);
  if (proposal.accepted.length === peopleAt(table).length) return carryOut(table, proposal, 'agreed', change);
  change.remark({ code: `remark-accepts-${proposal.kind}`, args });
  return done;
}

export function assumeConsent(table: StartedTable, change: Change): Result<void> {
  const { proposal } = table.play;
  return proposal ? carryOut(table, proposal, 'unanswered', change) : refuse('table-out-of-date');
}
