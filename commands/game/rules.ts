import { SEAT_STYLES } from '../../renderer/seats.js';
import type { Message } from '../../src/chat/message.js';
import type { GameTypes } from '../../src/games/game.js';
import { range } from '../../src/lists.js';
import { isWaitingOn, type Table } from '../../src/tables/table.js';
import { checkedMessageId } from '../../src/text/translate.js';
import { findTable, newCommands, type Subcommand, say } from '../shared/command.js';
import { type Context, moduleOf } from '../shared/context.js';
import { controlId, pager } from '../shared/controls.js';
import type { GameModule } from '../shared/game-module.js';
import { drawAll } from '../shared/pictures.js';
import { turnButton } from '../shared/turn/status.js';

async function lesson(
  context: Context,
  gameModule: GameModule,
  options: GameTypes['options'],
  page: number,
  idOf: (page: number) => string,
) {
  const { t } = context;
  const pages = gameModule.lessons(options, t);
  const shown = pages[page];
  if (!shown) return say(context, 'request-unknown-control');
  const players = range(SEAT_STYLES.length).map((seat) => ({ name: t(checkedMessageId(`colour-${seat}`)) }));
  return {
    text: shown.text,
    files: await drawAll(context.pools, gameModule, shown.pictures, { language: t.language, players }),
    rows: [pager(page, pages.length, [t('button-previous'), t('button-next')], idOf)],
  };
}

export async function showRules(context: Context, table: Table, page: number): Promise<Message> {
  const idOf = (number: number) => controlId('rules', table.id, { number });
  const reply = await lesson(context, moduleOf(context, table), table.options, page, idOf);
  const back = isWaitingOn(table, context.request.user.id) ? [turnButton(table, context.t)] : [];
  return { ...reply, rows: [...(reply.rows ?? []), back] };
}

/** Each game and variant that can be learnt with no table, under a name that a button can keep. */
function courses({ gameModules }: Context) {
  return gameModules.flatMap((gameModule) =>
    gameModule.showcase.flatMap((values) => {
      const options = gameModule.readOptions(values);
      return options.ok
        ? [
            {
              gameModule,
              options: options.value,
              name: [gameModule.game.id, ...Object.values(values)].join(),
            },
          ]
        : [];
    }),
  );
}

export async function teach(context: Context, name: string, page: number): Promise<Message> {
  const course = courses(context).find((known) => known.name === name);
  if (!course) return say(context, 'request-unknown-control');
  return lesson(context, course.gameModule, course.options, page, (number) =>
    controlId('teach', '', { number, argument: name }),
  );
}

export const rulesHere: Subcommand['run'] = async (context) => {
  const { t, gameModules } = context;
  const table = await findTable(context);
  if (table.ok) return showRules(context, table.value, 0);
  const options = courses(context).map(({ gameModule, options, name }) => ({
    value: name,
    label: gameModule.title(options, t),
  }));
  return {
    text: t('rules-no-table', { commands: newCommands(gameModules) }),
    rows: [{ kind: 'menu', id: controlId('teach', ''), placeholder: t('lobby-choose'), options }],
  };
};
