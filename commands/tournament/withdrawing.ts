// Leaving a tournament, removing a player from it, and cancelling it.

import type { Message } from '../../src/chat/message.js';
import { button, message } from '../../src/chat/message.js';
import { nameOfEntrant } from '../../src/tournaments/names.js';
import type { TournamentIntent } from '../../src/tournaments/requests.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { entrantOf } from '../../src/tournaments/tournament.js';
import { personOption, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { yesOrNo } from '../shared/dismiss.js';
import { atTournament, tournamentControl, withTournamentButton } from './find.js';
import { submitToTournament } from './taking-part.js';

type Drastic = { readonly type: 'cancel' | 'leave' } | { readonly type: 'remove'; readonly userId: string };

function intentOf(action: Drastic): TournamentIntent {
  if (action.type === 'remove') return action;
  return action.type === 'leave' ? { type: 'leave', mayForfeit: true } : { type: 'cancel' };
}

/** The button that says yes. */
function confirmation(type: Drastic['type']) {
  return tournamentControl(`do-${type}`, (context, tournament, _, userId) =>
    submitToTournament(context, tournament, intentOf({ type, userId }), () => `tournament-done-${type}`),
  );
}

const CONFIRMATIONS = {
  cancel: confirmation('cancel'),
  leave: confirmation('leave'),
  remove: confirmation('remove'),
};

/** Says what the action would do and asks "are you sure?", unless it would be refused anyway. */
async function ask(context: Context, tournament: Tournament, action: Drastic): Promise<Message> {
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
  const id = CONFIRMATIONS[action.type].id(undefined, tournament.id, userId);
  return message(
    sentences.filter(Boolean).join(' '),
    yesOrNo(t, button(t(`tournament-button-${action.type}`), id, 'danger')),
  );
}

/** Leaving a sign-up costs nothing, so only leaving later has to be confirmed. */
function leaveTournament(context: Context, tournament: Tournament): Promise<Message> {
  return tournament.status === 'sign-up'
    ? submitToTournament(
        context,
        tournament,
        { type: 'leave', mayForfeit: false },
        () => 'tournament-done-leave',
      )
    : ask(context, tournament, { type: 'leave' });
}

export const leave = withTournamentButton({
  name: 'leave',
  description: 'tournament-command-leave',
  run: leaveTournament,
  controls: [CONFIRMATIONS.leave],
});

export const remove = atTournament({
  name: 'remove',
  description: 'tournament-command-remove',
  options: [{ name: 'player', description: 'tournament-option-player', type: 'user', required: true }],
  async run(context, tournament, options) {
    const userId = personOption(options, 'player')?.id;
    if (userId === undefined) return textReply(context, 'request-name-player');
    return userId === context.request.user.id
      ? leaveTournament(context, tournament)
      : ask(context, tournament, { type: 'remove', userId });
  },
  controls: [CONFIRMATIONS.remove],
});

export const cancel = withTournamentButton({
  name: 'cancel',
  description: 'tournament-command-cancel',
  run: (context, tournament) => ask(context, tournament, { type: 'cancel' }),
  controls: [CONFIRMATIONS.cancel],
});
