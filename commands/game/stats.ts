import { points, readLeaders, readStanding } from '../../src/tables/players/ratings.js';
import { escapeMarkdown } from '../../src/text/user-text.js';
import { personOption, type Subcommand, say } from '../shared/command.js';
import { lines, placeMark, smallPrint } from '../shared/words.js';

const LEADERS_SHOWN = 10;
const NAME_LENGTH = 24;

export const showStats: Subcommand['run'] = async (context, options) => {
  const { t, store, request, gameModules } = context;
  if (!request.place) return say(context, 'stats-in-dm');
  const { serverId } = request.place;
  const person = personOption(options, 'player') ?? request.user;
  const name = escapeMarkdown(person.name);
  const sections = gameModules.map(async (gameModule) => {
    const [own, leaders] = await Promise.all([
      readStanding(store, serverId, gameModule.game.id, person.id),
      readLeaders(store, serverId, gameModule.game.id, LEADERS_SHOWN),
    ]);
    const results = own
      ? t('stats-results', { name, played: own.played, won: own.won })
      : t('stats-none', { name });
    return lines(
      `### ${gameModule.title(null, t)}`,
      own?.rated ? `${results} ${t('stats-rating', { points: points(own) })}` : results,
      ...leaders.map((leader, index) =>
        t('stats-leader', {
          place: placeMark(index + 1),
          name: escapeMarkdown(leader.name, NAME_LENGTH),
          points: points(leader),
          won: leader.won,
          played: leader.played,
        }),
      ),
    );
  });
  return { text: lines(...(await Promise.all(sections)), smallPrint(t('stats-note'))) };
};
