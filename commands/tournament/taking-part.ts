import type { Message } from '../../src/chat/message.js';
import type { MessageId } from '../../src/result.js';
import * as intents from '../../src/tournaments/requests.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { withTournamentButton } from './find.js';

export async function submitToTournament(
  context: Context,
  tournament: Tournament,
  intent: intents.TournamentIntent,
  doneText: MessageId | ((after: Tournament) => MessageId),
): Promise<Message> {
  const outcome = await context.tournaments.submit(tournament, context.actor, intent);
  context.progress.committed ||= outcome.ok;
  if (!outcome.ok) return textReply(context, outcome.refusal);
  return textReply(context, typeof doneText === 'string' ? doneText : doneText(outcome.value));
}

export const join = withTournamentButton({
  name: 'join',
  description: 'tournament-command-join',
  run(context, tournament) {
    return submitToTournament(context, tournament, intents.join, ({ status }) =>
      status === 'running' ? 'tournament-joined-last' : 'tournament-joined',
    );
  },
});

export const start = withTournamentButton({
  name: 'start',
  description: 'tournament-command-start',
  run(context, tournament) {
    return submitToTournament(context, tournament, intents.startNow, 'tournament-begun');
  },
});
