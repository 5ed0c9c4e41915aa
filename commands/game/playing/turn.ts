import { z } from 'zod';
import type { Message } from '../../../src/chat/message.js';
import { checkPlaying } from '../../../src/tables/permissions.js';
import { hasKeptSeat, hasTimedChoice, needsPlayer, type Table } from '../../../src/tables/table.js';
import { showChoice } from '../../any-game/lobby/choose.js';
import { comeBack } from '../../any-game/turn/moves.js';
import { panelOrStatus, refusalReply } from '../../any-game/turn/status.js';
import type { Context } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { turnButton } from '../../table/table-reply.js';
import { tableSubcommand } from '../table-subcommand.js';

/** `postedFor` is the turn that the pressed button was posted for, if it names one. */
async function openTurn(context: Context, table: Table, postedFor?: number): Promise<Message> {
  if (hasTimedChoice(table, context.request.user.id)) return showChoice(context, table, 0);
  const seated = checkPlaying(table, context.request.user.id);
  if (!seated.ok) return refusalReply(context, table, seated.refusal);
  if (hasKeptSeat(table, context.request.user.id)) return comeBack(context, table);
  const isOld = postedFor !== undefined && postedFor !== seated.value.table.play.turns;
  return panelOrStatus(context, table, {
    arriving: true,
    mayPlan: true,
    lead: isOld ? context.t('panel-old-message') : undefined,
  });
}

export const turnControl = tableControl('turn', [z.int().optional()], openTurn);

export const turn = tableSubcommand({
  name: 'turn',
  description: 'command-game-turn',
  run: (context, table) => openTurn(context, table),
  controls: [turnControl],
  offers: { status: ({ t, request }, table) => needsPlayer(table, request.user.id) && turnButton(table, t) },
});
