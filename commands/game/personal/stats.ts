import { BUDGETS, LIMITS } from '../../../src/chat/limits.js';
import { mention } from '../../../src/chat/markup.js';
import { message } from '../../../src/chat/message.js';
import type { Person } from '../../../src/chat/request.js';
import { gamesToLeaderboard } from '../../../src/players/ratings.js';
import { points } from '../../../src/players/skill.js';
import { RATED_GAMES_FOR_LEADERBOARD } from '../../../src/tables/limits.js';
import { cleanName, escapeMarkdown, isBlank, looksAlike, visibleName } from '../../../src/text/user-text.js';
import type { GameModule } from '../../any-game/game-module.js';
import { personOption, type Subcommand, textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { lines, placeMark, smallPrint } from '../../shared/words.js';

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

export const stats: Subcommand = {
  name: 'stats',
  description: 'command-game-stats',
  options: [{ name: 'player', description: 'option-stats-player', type: 'user', required: false }],
  async run(context, options) {
    const { place, user } = context.request;
    if (place.serverId === null) return textReply(context, 'stats-in-dm');
    const person = personOption(options, 'player') ?? user;
    const sections = context.gameModules.map((each) => gameSection(context, each, place.serverId, person));
    return message(
      await titlesSection(context, place.serverId, person),
      ...(await Promise.all(sections)),
      smallPrint(context.t('stats-note', { count: RATED_GAMES_FOR_LEADERBOARD })),
    );
  },
};
