import { type Message, message } from '../../src/chat/message.js';
import type { MessageId } from '../../src/text/message-id.js';
import { nameOfEntrant } from '../../src/tournaments/names.js';
import type { TournamentIntent } from '../../src/tournaments/requests.js';
import { entrantOf, type Tournament } from '../../src/tournaments/tournament.js';
import { textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { controlButton } from '../shared/controls.js';

/** `doneText` is given the tournament as the change has left it. */
export async function submitToTournament(
  context: Context,
  tournament: Tournament,
  intent: TournamentIntent,
  doneText: (after: Tournament) => MessageId,
): Promise<Message> {
  const outcome = await context.tournaments.submit(tournament, context.actor, intent);
  context.progress.committed ||= outcome.ok;
  return textReply(context, outcome.ok ? doneText(outcome.value) : outcome.refusal);
}

export function join(context: Context, tournament: Tournament): Promise<Message> {
  return submitToTournament(context, tournament, { type: 'join' }, ({ status }) =>
    status === 'running' ? 'tournament-joined-last' : 'tournament-joined',
  );
}

export function start(context: Context, tournament: Tournament): Promise<Message> {
  return submitToTournament(context, tournament, { type: 'start' }, () => 'tournament-begun');
}

type Drastic = { readonly type: 'cancel' | 'leave' } | { readonly type: 'remove'; readonly userId: string };

function intentOf(action: Drastic): TournamentIntent {
  if (action.type === 'remove') return action;
  return action.type === 'leave' ? { type: 'leave', mayForfeit: true } : { type: 'cancel' };
}

export function carryOut(context: Context, tournament: Tournament, action: Drastic): Promise<Message> {
  return submitToTournament(context, tournament, intentOf(action), () => `tournament-done-${action.type}`);
}

/** Says what the action would do and asks "are you sure?", unless it would be refused anyway. */
export async function ask(context: Context, tournament: Tournament, action: Drastic): Promise<Message> {
  const { t, tournaments, actor } = context;
  const allowed = tournaments.preview(tournament, actor, intentOf(action));
  if (!allowed.ok) return textReply(context, allowed.refusal);
  const userId = action.type === 'remove' ? action.userId : undefined;
  const entrant = entrantOf(tournament, userId ?? '');
  const consequence =
    action.type === 'cancel'
      ? 'tournament-ask-games-go-on'
      : (`tournament-ask-forfeits-${tournament.rules.format}` as const);
  const sentences = [
    t(`tournament-ask-${action.type}`, { name: entrant === null ? '' : nameOfEntrant(tournament, entrant) }),
    tournament.status === 'running' && t(consequence),
  ];
  return message(sentences.filter(Boolean).join(' '), [
    controlButton(
      t(`tournament-button-${action.type}`),
      { verb: 'tournament', action: `do-${action.type}`, id: tournament.id, subject: userId },
      'danger',
    ),
    controlButton(t('button-dismiss'), { verb: 'dismiss' }),
  ]);
}

/** Leaving a sign-up costs nothing, so only leaving later has to be confirmed. */
export function leave(context: Context, tournament: Tournament): Promise<Message> {
  return tournament.status === 'sign-up'
    ? submitToTournament(
        context,
        tournament,
        { type: 'leave', mayForfeit: false },
        () => 'tournament-done-leave',
      )
    : ask(context, tournament, { type: 'leave' });
}
