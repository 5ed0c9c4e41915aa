import { channelMention } from '../../src/chat/markup.js';
import { type Message, message } from '../../src/chat/message.js';
import { at, chunks } from '../../src/lists.js';
import {
  entrantOf,
  type Pairing,
  runningPairings,
  type Tournament,
} from '../../src/tournaments/tournament.js';
import { textReply } from '../shared/command.js';
import type { Context } from '../shared/context.js';
import { pager } from '../shared/controls.js';
import { cardMessage } from './messages/card.js';
import { standingsMessage } from './messages/standings.js';
import { tournamentButton } from './messages/words.js';

const GAMES_PER_PAGE = 20;

export async function showStandings(context: Context, tournament: Tournament, page = 0): Promise<Message> {
  const { t, tournaments, actor, slowTasks } = context;
  const may = (intent: Parameters<typeof tournaments.preview>[2]) =>
    tournaments.preview(tournament, actor, intent).ok;
  const cancel = may({ type: 'cancel' })
    ? [tournamentButton(t, 'tournament-button-cancel', tournament, 'cancel')]
    : [];
  if (tournament.rounds === 0) {
    const isBanned = await context.servers.isBanned(tournament.place.serverId, actor.person.id);
    return message(...cardMessage(context, tournament, !isBanned).blocks, cancel);
  }
  const leave = may({ type: 'leave', mayForfeit: true })
    ? [tournamentButton(t, 'tournament-button-leave', tournament, 'leave')]
    : [];
  const shown = await slowTasks.run(context.request, () =>
    standingsMessage(context, tournament, page, [...leave, ...cancel]).compose(),
  );
  return shown ?? textReply(context, 'request-one-at-a-time');
}

/** The user's own games come first. */
export async function listGames(context: Context, tournament: Tournament, page = 0): Promise<Message> {
  const { t, actor } = context;
  const own = entrantOf(tournament, actor.person.id) ?? -1;
  const isOwn = ({ players }: Pairing) => players.includes(own);
  const games = runningPairings(tournament).sort((one, other) => Number(isOwn(other)) - Number(isOwn(one)));
  if (games.length === 0) return textReply(context, 'tournament-no-games');
  const pages = chunks(games, GAMES_PER_PAGE);
  const number = Math.min(page, pages.length - 1);
  const { id } = tournament;
  return message(
    t('tournament-games-heading', { count: games.length }),
    ...at(pages, number).map(
      (pairing) => `- ${isOwn(pairing) ? '👉 ' : ''}${channelMention(pairing.table?.threadId ?? '')}`,
    ),
    pager(number, pages.length, [t('button-previous'), t('button-next')], (page) => ({
      verb: 'tournament',
      action: 'games',
      id,
      page,
    })),
  );
}
