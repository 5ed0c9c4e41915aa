import { type Button, button, type Message } from '../../../src/chat/message.js';
import { isWaitingOn, type Table, viewOf } from '../../../src/tables/table.js';
import { turnPanel } from '../../any-game/turn/panel.js';
import { type Feature, textReply } from '../../shared/command.js';
import { type Context, moduleOf } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { drawAtTable } from '../../table/pictures.js';
import { textContextOf } from '../../table/player-names.js';
import { currentControls, tableReply, turnId } from '../../table/table-reply.js';

/** The game's wider picture. The player to move gets it in their panel, so that they can play from it. */
async function showOverview(context: Context, table: Table): Promise<Message> {
  const { overview, boardCaption } = moduleOf(context, table);
  if (!table.play || !overview) return textReply(context, 'request-unknown-control');
  if (isWaitingOn(table, context.request.user.id)) return turnPanel(context, table, { showsOverview: true });
  const view = viewOf(table, null);
  return tableReply(
    context,
    table,
    boardCaption?.(view, textContextOf(table, context.t)),
    await drawAtTable(context, table, [overview.picture(view)]),
    ...currentControls(context, table),
  );
}

const overviewControl = tableControl('overview', [], showOverview);

/** Undefined if the game has no overview. */
export function overviewButton(
  context: Pick<Context, 'gameModules' | 't'>,
  table: Table,
): Button | undefined {
  const label = moduleOf(context, table).overview?.label;
  return label && button(context.t(label), overviewControl.id(table));
}

export const overview: Feature = {
  controls: [overviewControl],
  offers: {
    status: (context, table, showing) => showing === 'board' && overviewButton(context, table),
    panel(context, table, { showsOverview }) {
      const back = showsOverview && moduleOf(context, table).overview?.backLabel;
      return back ? button(context.t(back), turnId(table)) : overviewButton(context, table);
    },
  },
};
