import { type Message, message } from '../../src/chat/message.js';
import { packButtons } from '../../src/chat/phone.js';
import * as intents from '../../src/tournaments/requests.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { atTournament, tournamentControl, withResults } from './find.js';
import { managingButtons } from './manage.js';
import { cardMessage } from './messages/card.js';
import { standingsMessage } from './messages/standings.js';
import { tournamentButton } from './messages/words.js';
import { join } from './taking-part.js';
import { leave } from './withdrawing.js';

async function showStandings(context: Context, tournament: Tournament, page = 0): Promise<Message> {
  const { t, tournaments, actor, slowTasks } = context;
  const may = (intent: intents.TournamentIntent) => tournaments.preview(tournament, actor, intent).ok;
  const mayLeave = may(intents.leave({ mayForfeit: true }));
  const managing = managingButtons(context, tournament);
  if (tournament.rounds === 0) {
    const mayJoin = may(intents.join) && !(await context.servers.isBanned(tournament.place, actor.person.id));
    const own = [
      ...(mayJoin ? [tournamentButton(t, 'button-join', tournament, join, 'primary')] : []),
      ...(mayLeave ? [tournamentButton(t, 'button-leave', tournament, leave)] : []),
    ];
    return message(...cardMessage(context, tournament, own).blocks, ...packButtons(managing));
  }
  const leaving = mayLeave ? [tournamentButton(t, 'tournament-button-leave', tournament, leave)] : [];
  const shown = await slowTasks.run(context.request, () =>
    standingsMessage(context, tournament, page, [...leaving, ...managing]).compose(),
  );
  return shown ?? textReply(context, 'request-one-at-a-time');
}

export const standingsControl = tournamentControl('standings', showStandings);

export const standings = atTournament({
  name: 'standings',
  description: 'tournament-command-standings',
  run: async (context, tournament) => showStandings(context, await withResults(context, tournament)),
  controls: [standingsControl],
});
