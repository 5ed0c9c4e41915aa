import { z } from 'zod';
import { BUDGETS, LIMITS } from '../../../src/chat/limits.js';
import { mention, timestamp } from '../../../src/chat/markup.js';
import { button, type Message, type MessagePart, message } from '../../../src/chat/message.js';
import { finisherAt } from '../../../src/players/past-games.js';
import { KEPT_DAYS } from '../../../src/tables/limits.js';
import type { StartedTable } from '../../../src/tables/table.js';
import { seatOf } from '../../../src/tables/table.js';
import { clip, escapeMarkdown } from '../../../src/text/user-text.js';
import type { Feature } from '../../shared/command.js';
import { textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { atTable, control, PAGE, pageOf, pickedOption } from '../../shared/controls.js';
import { smallPrint } from '../../shared/words.js';
import { namesOf } from '../../table/player-names.js';
import { atPastGame, visibleGames } from './access.js';
import { backToList, pastGameControls, pastGameReply } from './game.js';

const GAMES_PER_PAGE = 5;

/** A person's past games that the user may see, the newest first. */
export async function pastGamesOf(context: Context, userId: string): Promise<StartedTable[]> {
  const visible = await visibleGames(context, await context.players.pastGamesOf(userId));
  const isServed = await Promise.all(visible.map(({ place }) => context.serves(place)));
  return visible.filter((_, index) => isServed[index]);
}

/** How it went for this person, and against whom. */
function summaryOf(context: Context, table: StartedTable, userId: string) {
  const { t } = context;
  const finisher = finisherAt(table, userId);
  const ownSeat = finisher?.seat ?? seatOf(table, userId);
  const rivals = namesOf(table, t).filter((_, seat) => seat !== ownSeat);
  const isLoss = finisher?.result === 'placed' && rivals.length === 1 && finisher.place > 1;
  const isLevel = finisher?.result === 'placed' && finisher.place === 1;
  const result = isLoss ? 'lost' : isLevel ? 'level' : (finisher?.result ?? 'none');
  return {
    result: t(`past-result-${result}`, { place: finisher?.place ?? 0 }),
    title: moduleOf(context, table).title(table.options, t),
    rivals: rivals.map((name) => clip(name, BUDGETS.nameInLeaderboard)),
  };
}

/** One page of `games`, which are this person's, with a menu that opens each. */
export function pastGamesPage(
  context: Context,
  games: readonly StartedTable[],
  userId: string,
  page = 0,
): MessagePart[] {
  const { t, request } = context;
  const isOwn = userId === request.user.id;
  const args = { player: mention(userId), count: games.length, days: KEPT_DAYS };
  if (games.length === 0) return [t(isOwn ? 'past-none' : 'past-none-seen', args)];
  const { shown, buttons } = pageOf(t, [...games.entries()], GAMES_PER_PAGE, page, (other) =>
    pastGamesControl.id(other, userId),
  );
  const rows = shown.map(([index, table]) => ({
    number: index + 1,
    table,
    ...summaryOf(context, table, userId),
  }));
  const options = rows.map(({ number, table, result, title, rivals }) => ({
    value: table.id,
    label: clip(`${number}. ${result} · ${title}`, LIMITS.label),
    description: rivals.join(', '),
  }));
  return [
    t(isOwn ? 'past-heading' : 'past-heading-of', args),
    ...rows.flatMap(({ number, table, result, title, rivals }) => [
      `\`${number}.\` ${result} · ${title}`,
      smallPrint(
        t('past-against', {
          rivals: rivals.map((name) => escapeMarkdown(name)).join(', '),
          relative: timestamp(table.changedAt, 'R'),
        }),
      ),
    ]),
    { kind: 'menu', id: openControl.id(page, userId), placeholder: t('past-pick'), options },
    buttons,
  ];
}

const WHOSE = [PAGE, z.string().regex(/^\w+$/)] as const;

async function listPastGames(context: Context, page: number | undefined, userId: string): Promise<Message> {
  const games = await context.slowTasks.run(context.request, () => pastGamesOf(context, userId));
  return games
    ? message(...pastGamesPage(context, games, userId, page))
    : textReply(context, 'request-one-at-a-time');
}

export const pastGamesControl = control('past-games', WHOSE, listPastGames);

/** The menu gives a table's id. Its own id says which page to go back to. */
const openControl = control('past-pick', WHOSE, (context, page, userId): Promise<Message> => {
  const back = backToList(context.t, page, userId);
  return atTable(context, pickedOption(context) ?? '', (table) =>
    atPastGame(context, table, (_, closed) => pastGameReply(context, closed, back)),
  );
});

export const pastGames: Feature = {
  controls: [pastGamesControl, openControl, ...pastGameControls],
  offers: {
    home: async ({ t, players, request: { user } }) =>
      (await players.hasPastGames(user.id))
        ? [button(t('past-button'), pastGamesControl.id(0, user.id))]
        : [],
  },
};
