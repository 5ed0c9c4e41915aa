import { BUDGETS } from '../../src/chat/limits.js';
import { button } from '../../src/chat/message.js';
import { clip } from '../../src/text/user-text.js';
import * as intents from '../../src/tournaments/requests.js';
import type { Feature, Listed } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { visibleTournaments } from './find.js';
import { signUpLine } from './messages/card.js';
import { join } from './taking-part.js';

/** The sign-ups of this server that the user can see and may join. */
async function toJoin(context: Context): Promise<Listed[]> {
  const { t, request, actor, servers, tournaments } = context;
  const { place, user } = request;
  if (place.serverId === null) return [];
  const open = (await tournaments.signUps(place.serverId)).filter(
    (tournament) => tournaments.preview(tournament, actor, intents.join).ok,
  );
  if (open.length === 0 || (await servers.isBanned(place, user.id))) return [];
  return (await visibleTournaments(context, open)).map((tournament) => ({
    text: signUpLine(context, tournament),
    button: button(
      t('tournament-button-join', { title: clip(tournament.rules.name, BUDGETS.nameInLeaderboard) }),
      join.id(undefined, tournament.id),
      'primary',
    ),
  }));
}

export const listingSignUps: Feature = { offers: { toJoin } };
