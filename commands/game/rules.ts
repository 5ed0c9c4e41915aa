import { SEAT_STYLES } from '../../renderer/seats.js';
import type { Message } from '../../src/chat/message.js';
import type { GameTypes } from '../../src/games/game.js';
import { range } from '../../src/lists.js';
import { isWaitingOn, type Table } from '../../src/tables/table.js';
import { findTable, newCommands, type Subcommand, say } from '../command.js';
import { controlId, pager } from '../controls.js';
import type { Kit } from '../kit.js';
import { drawAll } from '../pictures.js';
import { turnButton } from '../play/status.js';
import { type Context, kitOf } from '../services.js';

async function lesson(
  context: Context,
  kit: Kit,
  options: GameTypes['options'],
  page: number,
  idOf: (page: number) => string,
) {
  const { t } = context;
  const pages = kit.lessons(options, t);
  const shown = pages[page];
  if (!shown) return say(context, 'desk-unknown-control');
  const players = range(SEAT_STYLES.length).map((seat) => ({ name: t(`colour-${seat}`) }));
  return {
    text: shown.text,
    files: await drawAll(context.workshop, kit, shown.pictures, { language: t.language, players }),
    rows: [pager(page, pages.length, [t('button-previous'), t('button-next')], idOf)],
  };
}

export async function showRules(context: Context, table: Table, page: number): Promise<Message> {
  const idOf = (number: number) => controlId('rules', table.id, { number });
  const reply = await lesson(context, kitOf(context, table), table.options, page, idOf);
  const back = isWaitingOn(table, context.request.user.id) ? [turnButton(table, context.t)] : [];
  return { ...reply, rows: [...(reply.rows ?? []), back] };
}

/** Each game and variant that can be learnt with no table, under a name that a button can keep. */
function courses({ kits }: Context) {
  return kits.flatMap((kit) =>
    kit.showcase.flatMap((values) => {
      const options = kit.readOptions(values);
      return options.ok
        ? [{ kit, options: options.value, name: [kit.game.id, ...Object.values(values)].join() }]
        : [];
    }),
  );
}

export async function teach(context: Context, name: string, page: number): Promise<Message> {
  const course = courses(context).find((known) => known.name === name);
  if (!course) return say(context, 'desk-unknown-control');
  return lesson(context, course.kit, course.options, page, (number) =>
    controlId('teach', '', { number, argument: name }),
  );
}

export const rulesHere: Subcommand['run'] = async (context) => {
  const { t, kits } = context;
  const table = await findTable(context);
  if (table.ok) return showRules(context, table.value, 0);
  const options = courses(context).map(({ kit, options, name }) => ({
    value: name,
    label: kit.title(options, t),
  }));
  return {
    text: t('rules-no-table', { commands: newCommands(kits) }),
    rows: [{ kind: 'menu', id: controlId('teach', ''), placeholder: t('lobby-choose'), options }],
  };
};
