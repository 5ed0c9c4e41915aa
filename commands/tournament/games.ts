import { channelMention } from '../../src/chat/markup.js';
import { type Message, message } from '../../src/chat/message.js';
import {
  entrantOf,
  type Pairing,
  runningPairings,
  type Tournament,
} from '../../src/tournaments/tournament.js';
import { type Feature, textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { pageOf } from '../shared/controls.js';
import { tournamentControl } from './find.js';

const GAMES_PER_PAGE = 20;

/** The user's own games come first. */
async function listGames(context: Context, tournament: Tournament, page = 0): Promise<Message> {
  const { t, actor } = context;
  const own = entrantOf(tournament, actor.person.id) ?? -1;
  const isOwn = ({ players }: Pairing) => players.includes(own);
  const games = runningPairings(tournament).sort((one, other) => Number(isOwn(other)) - Number(isOwn(one)));
  if (games.length === 0) return textReply(context, 'tournament-no-games');
  const { shown, buttons } = pageOf(t, games, GAMES_PER_PAGE, page, (other) =>
    gamesControl.id(other, tournament.id),
  );
  return message(
    t('tournament-games-heading', { count: games.length }),
    ...shown.map(
      (pairing) => `- ${isOwn(pairing) ? '👉 ' : ''}${channelMention(pairing.table?.threadId ?? '')}`,
    ),
    buttons,
  );
}

export const gamesControl = tournamentControl('games', listGames);

export const listingGames: Feature = { controls: [gamesControl] };
