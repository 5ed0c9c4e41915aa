import { type Button, type Message, message } from '../../src/chat/message.js';
import { packButtons } from '../../src/chat/phone.js';
import { MIN_ENTRANTS } from '../../src/tournaments/limits.js';
import { callOff, referee, startNow, type TournamentIntent } from '../../src/tournaments/requests.js';
import type { Tournament } from '../../src/tournaments/tournament.js';
import { type Feature, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { smallPrint } from '../shared/words.js';
import { exportControl } from './export.js';
import { tournamentControl } from './find.js';
import { escapedTitle, stageWords, standingsLink, tournamentButton } from './messages/words.js';
import { gameChoices, pickGameControl } from './result.js';
import { start } from './taking-part.js';
import { cancel, removable, removeControl } from './withdrawing.js';

/** What this user may do now, as the organiser or as a moderator. */
export function managingButtons(context: Context, tournament: Tournament): Button[] {
  const { t, tournaments, actor } = context;
  const may = (intent: TournamentIntent) => tournaments.preview(tournament, actor, intent).ok;
  const maySetResult = may(referee) && gameChoices(context, tournament).length > 0;
  return [
    may(startNow) && tournamentButton(t, 'button-start', tournament, start, 'success'),
    maySetResult && tournamentButton(t, 'tournament-button-pick-result', tournament, pickGameControl),
    removable(context, tournament).ok &&
      tournamentButton(t, 'tournament-button-pick-removed', tournament, removeControl),
    may(callOff) && tournamentButton(t, 'tournament-button-cancel', tournament, cancel),
  ].filter((each) => each !== false);
}

async function manage(context: Context, tournament: Tournament): Promise<Message> {
  const { t, tournaments, actor } = context;
  const { status, entrants, pairings, rounds } = tournament;
  const buttons = managingButtons(context, tournament);
  // All that is left to manage in a finished tournament is its results.
  const allowed = tournaments.preview(tournament, actor, status === 'finished' ? referee : callOff);
  if (!allowed.ok) return textReply(context, allowed.refusal);
  const isTooFew = status === 'sign-up' && entrants.length < MIN_ENTRANTS;
  return message(
    `### ${escapedTitle(tournament, t)} · ${stageWords(tournament, t)}`,
    smallPrint(isTooFew && t('tournament-too-few', { min: MIN_ENTRANTS })),
    ...packButtons(buttons),
    [
      ...(rounds > 0 ? [tournamentButton(t, 'tournament-button-standings', tournament, standingsLink)] : []),
      ...(pairings.some(({ result }) => result)
        ? [tournamentButton(t, 'tournament-button-export', tournament, exportControl)]
        : []),
    ],
  );
}

/** A public message cannot show each person their own buttons, so it has this one. */
export const manageControl = tournamentControl('manage', manage);

export const managing: Feature = { controls: [manageControl] };
