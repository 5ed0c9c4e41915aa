import type { Message } from '../../../src/chat/message.js';
import { button, message } from '../../../src/chat/message.js';
import type { Level } from '../../../src/games/game.js';
import { newTable } from '../../../src/tables/rules/new-tables.js';
import type { Table } from '../../../src/tables/shape.js';
import type { endingControl } from '../../play/index.js';
import { textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { moduleOf, openTable } from '../../shared/context.js';
import { control, idMaker } from '../../shared/controls.js';
import { smallPrint } from '../../shared/words.js';
import { lastPlayed, playedTables } from '../../table/last-played.js';
import { rivalsAndScore } from '../../table/table-list.js';
import { turnId } from '../../table/table-reply.js';
import { panelOrStatus } from '../turn/status.js';
import type { Variant } from '../variants.js';

// A game against the computer that needs no channel. Its table is in the person's DM, and its panel is wherever they are.

/** A person has one such game at a time. */
export function busyInDmReply(context: Context, table: Table): Message {
  const { t } = context;
  return message(
    t('direct-busy'),
    smallPrint(
      `${moduleOf(context, table).title(table.options, t)} · ${rivalsAndScore(context, table, context.request.user.id)}`,
    ),
    [
      button(t('button-go-on'), turnId(table), 'primary'),
      button(t('button-end-game'), idMaker<typeof endingControl>('end-direct')(table), 'danger'),
    ],
  );
}

export async function openDirectGame(
  context: Context,
  { gameModule, options }: Variant,
  computers: readonly Level[],
  hints: boolean | null = null,
): Promise<Message> {
  const { request, messenger, t } = context;
  const dm =
    request.place.serverId === null
      ? { ok: true, id: request.place.channelId }
      : await messenger.openDirect(request.user.id);
  if (!dm.ok) return textReply(context, 'direct-no-dm');
  const settings = {
    game: gameModule.game,
    options,
    language: t.language,
    turnTime: null,
    hints,
    inviteOnly: true,
  };
  const place = { serverId: null, channelId: dm.id };
  const outcome = await openTable(context, newTable(settings, place, { guests: [], computers }));
  if (outcome.ok)
    return panelOrStatus(context, outcome.table, {
      arriving: true,
      lead: smallPrint(t('direct-started')) ?? undefined,
    });
  return outcome.table ? busyInDmReply(context, outcome.table) : textReply(context, outcome.refusal);
}

/** Plays the person's last game at their last level. */
export const computerControl = control('computer', [], async (context) => {
  const { variant, level } = lastPlayed(context, await playedTables(context));
  return openDirectGame(context, variant, [level]);
});
