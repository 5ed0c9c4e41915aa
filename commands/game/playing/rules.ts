import { z } from 'zod';
import { type Button, button, type Message, type MessagePart, message } from '../../../src/chat/message.js';
import { isWaitingOn, type Table } from '../../../src/tables/table.js';
import type { Translate } from '../../../src/text/translate.js';
import type { Variant } from '../../any-game/variants.js';
import { variantsOf } from '../../any-game/variants.js';
import { type Subcommand, textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { control, PAGE, pager, pickedOption, tableControl } from '../../shared/controls.js';
import { newCommands, ownTables } from '../../table/find-table.js';
import { drawPictures } from '../../table/pictures.js';
import { colourCast } from '../../table/player-names.js';
import { turnButton } from '../../table/table-reply.js';

async function lessonPage(
  { t, pools }: Context,
  { gameModule, options }: Variant,
  page: number,
  pageId: (page: number) => string,
  more?: MessagePart,
): Promise<Message> {
  const pages = gameModule.lessons(options, t);
  const shown = pages[page];
  if (!shown) return message(t('request-unknown-control'));
  const picture = await drawPictures(pools, gameModule, shown.pictures, colourCast(t));
  return message(shown.text, picture, pager(t, page, pages.length, pageId), more);
}

async function showRules(context: Context, table: Table, page = 0): Promise<Message> {
  const lesson = { gameModule: moduleOf(context, table), options: table.options };
  const backToTurn = isWaitingOn(table, context.request.user.id) && [turnButton(table, context.t)];
  return lessonPage(context, lesson, page, (page) => rulesControl.id(table, page), backToTurn);
}

async function showLesson(context: Context, name: string, page = 0): Promise<Message> {
  const lesson = variantsOf(context.gameModules).find((known) => known.name === name);
  if (!lesson) return textReply(context, 'request-unknown-control');
  return lessonPage(context, lesson, page, (page) => lessonControl.id(page, name));
}

/** The channel's table or, in a DM, the user's only one. */
async function tableHere(context: Context): Promise<Table | null> {
  const { place } = context.request;
  if (place.serverId !== null) return context.tables.inChannel(place.channelId);
  const [only = null, ...more] = await ownTables(context, 'open');
  return more.length > 0 ? null : only;
}

const rulesControl = tableControl('rules', [PAGE], showRules);
const lessonControl = control(
  'teach',
  [PAGE, z.string().default('')],
  (context, page, name): Promise<Message> => showLesson(context, pickedOption(context) ?? name, page),
);

export function rulesButton(table: Table, t: Translate): Button {
  return button(t('button-rules'), rulesControl.id(table));
}

export const rules: Subcommand = {
  controls: [rulesControl, lessonControl],
  name: 'rules',
  description: 'command-game-rules',
  async run(context) {
    const { t, gameModules } = context;
    const table = await tableHere(context);
    if (table) return showRules(context, table, 0);
    return message(t('rules-no-table', { commands: newCommands(gameModules) }), {
      kind: 'menu',
      id: lessonControl.id(undefined, ''),
      placeholder: t('lobby-choose'),
      options: variantsOf(context.gameModules).map(({ gameModule, options, name }) => ({
        value: name,
        label: gameModule.title(options, t),
      })),
    });
  },
};
