import { attach, type Message, type MessagePart, message } from '../../../src/chat/message.js';
import type { GameTypes } from '../../../src/games/game.js';
import { isWaitingOn, type Table } from '../../../src/tables/table.js';
import type { GameModule } from '../../any-game/game-module.js';
import { type Subcommand, textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { type Control, controlId, pager } from '../../shared/controls.js';
import { newCommands, ownTables } from '../../table/find-table.js';
import { drawPictures } from '../../table/pictures.js';
import { colourCast } from '../../table/player-names.js';
import { turnButton } from '../../table/table-reply.js';

interface Lesson {
  readonly gameModule: GameModule;
  readonly options: GameTypes['options'];
}

async function lessonPage(
  { t, pools }: Context,
  { gameModule, options }: Lesson,
  page: number,
  pageControl: (page: number) => Control,
  more?: MessagePart,
): Promise<Message> {
  const pages = gameModule.lessons(options, t);
  const shown = pages[page];
  if (!shown) return message(t('request-unknown-control'));
  const { text, pictures, below } = shown;
  const cast = colourCast(t);
  const { files } = await drawPictures(pools, gameModule, [...pictures, ...(below?.pictures ?? [])], cast);
  const content = message(
    text,
    attach(...files.slice(0, pictures.length)),
    below?.text,
    attach(...files.slice(pictures.length)),
    pager(page, pages.length, [t('button-previous'), t('button-next')], pageControl),
    more,
  );
  return { ...content, inOrder: below !== undefined };
}

export async function showRules(context: Context, table: Table, page: number): Promise<Message> {
  const lesson = { gameModule: moduleOf(context, table), options: table.options };
  const backToTurn = isWaitingOn(table, context.request.user.id) && [turnButton(table, context.t)];
  return lessonPage(
    context,
    lesson,
    page,
    (page) => ({ verb: 'rules', tableId: table.id, page }),
    backToTurn,
  );
}

/** Each game and variant that can be learnt with no table, under a name that fits in a control's id. */
function allLessons({ gameModules }: Context) {
  return gameModules.flatMap((gameModule) =>
    gameModule.showcase.flatMap((values) => {
      const options = gameModule.readOptions(values);
      const name = [gameModule.game.id, ...Object.values(values)].join();
      return options.ok ? [{ gameModule, options: options.value, name }] : [];
    }),
  );
}

export async function showLesson(context: Context, name: string, page: number): Promise<Message> {
  const lesson = allLessons(context).find((known) => known.name === name);
  if (!lesson) return textReply(context, 'request-unknown-control');
  return lessonPage(context, lesson, page, (page) => ({ verb: 'teach', lesson: name, page }));
}

/** The channel's table or, in a DM, the user's only one. */
async function tableHere(context: Context): Promise<Table | null> {
  const { place } = context.request;
  if (place) return context.tables.inChannel(place.channelId);
  const [only = null, ...more] = await ownTables(context, 'open');
  return more.length > 0 ? null : only;
}

export const rules: Subcommand = {
  name: 'rules',
  description: 'command-game-rules',
  async run(context) {
    const { t, gameModules } = context;
    const table = await tableHere(context);
    if (table) return showRules(context, table, 0);
    return message(t('rules-no-table', { commands: newCommands(gameModules) }), {
      kind: 'menu',
      id: controlId({ verb: 'teach', lesson: '' }),
      placeholder: t('lobby-choose'),
      options: allLessons(context).map(({ gameModule, options, name }) => ({
        value: name,
        label: gameModule.title(options, t),
      })),
    });
  },
};
