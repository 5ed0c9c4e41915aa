import { BUDGETS, LIMITS } from '../../../src/chat/limits.js';
import { mention } from '../../../src/chat/markup.js';
import type { Files, Message, MessagePart } from '../../../src/chat/message.js';
import { attach, message } from '../../../src/chat/message.js';
import type { Person } from '../../../src/chat/request.js';
import { at } from '../../../src/lists.js';
import { scoreBetween } from '../../../src/players/past-games.js';
import { gamesToLeaderboard } from '../../../src/players/ratings.js';
import { points } from '../../../src/players/skill.js';
import { KEPT_DAYS, RATED_GAMES_FOR_LEADERBOARD } from '../../../src/tables/limits.js';
import type { StartedTable } from '../../../src/tables/shape.js';
import { cleanName, escapeMarkdown, isBlank, looksAlike, visibleName } from '../../../src/text/user-text.js';
import type { GameModule } from '../../any-game/game-module.js';
import { challengeButton } from '../../any-game/lobby/challenge.js';
import { personOption, type Subcommand, textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { lines, placeMark, smallPrint } from '../../shared/words.js';
import { pastGamesOf, pastGamesPage } from '../past/list.js';

const LEADERS_SHOWN = 10;
const TITLES_SHOWN = 5;

async function gameSection(
  { t, players }: Context,
  gameModule: GameModule,
  serverId: string,
  person: Person,
) {
  const [own, leaders] = await Promise.all([
    players.standing(serverId, gameModule.game.id, person.id),
    players.leaders(serverId, gameModule.game.id, LEADERS_SHOWN),
  ]);
  const name = escapeMarkdown(visibleName(person));
  const results = own
    ? t('stats-results', { name, played: own.played, won: own.won })
    : t('stats-none', { name });
  // Where a name shows nothing or is shared, a mention says who is meant. A private reply pings nobody.
  const shown = (name: string) => cleanName(name, BUDGETS.nameInLeaderboard);
  const isClear = (name: string) =>
    !isBlank(name) && leaders.filter((other) => looksAlike(shown(other.name), shown(name))).length === 1;
  return lines(
    `### ${gameModule.title(null, t)}`,
    own?.rated ? `${results} ${t('stats-rating', { points: points(own) })}` : results,
    smallPrint(
      own &&
        own.rated > 0 &&
        gamesToLeaderboard(own) > 0 &&
        t('stats-unlisted', { count: gamesToLeaderboard(own) }),
    ),
    ...leaders.map((leader, index) =>
      t('stats-leader', {
        place: placeMark(index + 1),
        name: isClear(leader.name)
          ? escapeMarkdown(leader.name, BUDGETS.nameInLeaderboard)
          : mention(leader.userId),
        points: points(leader),
        won: leader.won,
        played: leader.played,
      }),
    ),
  );
}

/** The best first, and among equals the latest. */
async function titlesSection(
  { t, tournaments }: Context,
  serverId: string,
  person: Person,
): Promise<string | null> {
  const titles = (await tournaments.titles(serverId, person.id))
    .toReversed()
    .sort((one, other) => one.place - other.place);
  const shown = titles.slice(0, TITLES_SHOWN).map(({ place, name, season }) => {
    const title = season === null ? name : t('tournament-season', { name, season });
    return `${placeMark(place)} ${escapeMarkdown(title, LIMITS.threadName)}`;
  });
  const more = titles.length > TITLES_SHOWN && `+${titles.length - TITLES_SHOWN}`;
  return titles.length === 0
    ? null
    : lines(t('stats-titles', { name: escapeMarkdown(visibleName(person)) }), ...shown, more);
}

/** One line for each game at which the person's rating has a history. */
async function ratingPicture(context: Context, serverId: string, person: Person): Promise<Files | null> {
  const { t, gameModules, players, pools, profile } = context;
  const histories = gameModules.map(async (gameModule) => {
    const history = (await players.standing(serverId, gameModule.game.id, person.id))?.history;
    return history ? [{ title: gameModule.title(null, t), ...history }] : [];
  });
  const picture = {
    player: { name: visibleName(person), handle: person.handle },
    lines: (await Promise.all(histories)).flat(),
    zone: profile.zone,
  };
  if (picture.lines.length === 0) return null;
  const drawn = await pools.run('drawRatings', at(gameModules, 0), { picture, language: t.language }, 'low');
  return attach({ name: 'rating.png', ...drawn });
}

/** The user's score against another person, over those of that person's `games` that they both have a result in. */
function rivalry(
  { t, request: { user } }: Context,
  rival: Person,
  games: readonly StartedTable[],
): MessagePart[] {
  if (rival.id === user.id || rival.isBot) return [];
  const score = scoreBetween(games, user.id, rival.id);
  const hasMet = Object.values(score).some((count) => count > 0);
  const args = { ...score, name: escapeMarkdown(visibleName(rival)), days: KEPT_DAYS };
  return [t(hasMet ? 'past-score' : 'past-score-none', args), [challengeButton(t, rival.id)]];
}

async function statsMessage(context: Context, person: Person): Promise<Message> {
  const { t, gameModules, request } = context;
  const { serverId } = request.place;
  const games = await pastGamesOf(context, person.id);
  const past = pastGamesPage(context, games, person.id);
  if (serverId === null) return message(...past, smallPrint(t('stats-in-dm')));
  // A phone shows the end of a long message, so what is about this person comes last.
  const content = message(
    await titlesSection(context, serverId, person),
    ...(await Promise.all(gameModules.map((each) => gameSection(context, each, serverId, person)))),
    smallPrint(t('stats-note', { count: RATED_GAMES_FOR_LEADERBOARD })),
    await ratingPicture(context, serverId, person),
    ...past,
    ...rivalry(context, person, games),
  );
  return { ...content, inOrder: true };
}

export const stats: Subcommand = {
  name: 'stats',
  description: 'command-game-stats',
  options: [{ name: 'player', description: 'option-stats-player', type: 'user', required: false }],
  async run(context, options) {
    const { request, slowTasks } = context;
    const person = personOption(options, 'player') ?? request.user;
    return (
      (await slowTasks.run(request, () => statsMessage(context, person))) ??
      textReply(context, 'request-one-at-a-time')
    );
  },
};
