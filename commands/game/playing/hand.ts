import { checkPlaying } from '../../../src/tables/permissions.js';
import { viewOf } from '../../../src/tables/table.js';
import { textReply } from '../../shared/command.js';
import { moduleOf } from '../../shared/context.js';
import { drawAtTable } from '../../table/pictures.js';
import { textContextOf } from '../../table/player-names.js';
import { statusReply } from '../../table/table-reply.js';
import { tableSubcommand } from '../table-subcommand.js';

export const hand = tableSubcommand({
  name: 'hand',
  description: 'command-game-hand',
  async run(context, table) {
    const seated = checkPlaying(table, context.request.user.id);
    if (!seated.ok) return textReply(context, seated.refusal);
    const view = viewOf(seated.value.table, seated.value.seat);
    const page = moduleOf(context, table).hand?.(view, textContextOf(table, context.t));
    if (!page) return textReply(context, 'board-no-hand');
    return statusReply(context, table, page.text, await drawAtTable(context, table, page.pictures));
  },
});
