import type { Message } from '../../../src/chat/message.js';
import { playingOnFrom } from '../../../src/tables/rules/new-tables.js';
import type { Table } from '../../../src/tables/table.js';
import { panelOrStatus } from '../../any-game/turn/status.js';
import { type Feature, textReply } from '../../shared/command.js';
import { type Context, openTable } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';

/** Opens a new table at the last position of a game whose rivals have gone. */
async function playOn(context: Context, table: Table): Promise<Message> {
  const outcome = await openTable(context, playingOnFrom(table));
  if (!outcome.ok) return textReply(context, outcome.refusal);
  return panelOrStatus(context, outcome.table, { arriving: true, lead: context.t('new-playing-on') });
}

export const playOnControl = tableControl('play-on', [], playOn);

export const playingOn: Feature = { controls: [playOnControl] };
