import { z } from 'zod';
import type { Button, Message, MessagePart } from '../../../src/chat/message.js';
import { button } from '../../../src/chat/message.js';
import { packButtons } from '../../../src/chat/phone.js';
import { LEVELS, type Level } from '../../../src/games/game.js';
import { nextLevel } from '../../../src/games/levels.js';
import { at } from '../../../src/lists.js';
import { checkMayRematch } from '../../../src/tables/permissions.js';
import { winnerOf } from '../../../src/tables/results.js';
import { rematchOf } from '../../../src/tables/rules/new-tables.js';
import type { StartedTable } from '../../../src/tables/shape.js';
import { isClosed, seatOf, type Table } from '../../../src/tables/table.js';
import type { Translate } from '../../../src/text/translate.js';
import { busyInDmReply } from '../../any-game/direct/game.js';
import { lobbyReply, openedReply } from '../../any-game/lobby/reply.js';
import { panelOrStatus } from '../../any-game/turn/status.js';
import { isOutsidePrivateThread, textReply } from '../../shared/command.js';
import { type Context, isElsewhere, openTable } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { joinTable } from '../lobby/join.js';
import { tableSubcommand } from '../table-subcommand.js';

const isOpenRematch = (table: Table) => table.rematchOf !== null && !table.play && !isClosed(table);

/**
 * Invites the players of a closed table to a new one, with the computer players at `level` if that is given. If a
 * rematch is open already, accepts the invitation.
 */
async function openRematch(context: Context, table: Table, level?: Level): Promise<Message> {
  const { t, request } = context;
  const accept = (lobby: Table) => {
    if (level && lobby.players.some((player) => player.level && player.level !== level))
      return lobbyReply(context, lobby, t('new-rematch-other-level'));
    return seatOf(lobby, request.user.id) === null
      ? joinTable(context, lobby)
      : lobbyReply(context, lobby, t('lobby-joined'));
  };
  if (isOpenRematch(table)) return accept(table);
  const isHere = !isElsewhere(context, table);
  if (isHere && (await isOutsidePrivateThread(context))) return textReply(context, 'new-private-thread');
  const place = isHere ? request.place : table.place;
  const outcome = await openTable(context, rematchOf(table, place, level));
  const busy = !outcome.ok && outcome.table;
  if (!busy) return openedReply(context, outcome);
  if (busy.rematchOf === table.id && isOpenRematch(busy)) return accept(busy);
  if (busy.place.serverId === null) return busyInDmReply(context, busy);
  const hasBegun = busy.rematchOf === table.id && seatOf(busy, request.user.id) !== null;
  return hasBegun
    ? panelOrStatus(context, busy, { arriving: true, lead: t('new-rematch-running') })
    : textReply(context, outcome.refusal);
}

const rematchControl = tableControl('rematch', [z.enum(LEVELS).optional()], openRematch);

/** After a game against the computer: a rematch one level up if a person won, and otherwise one level down. */
export function nextLevelButton(table: StartedTable, t: Translate): Button[] {
  const winner = winnerOf(table);
  if (winner === null) return [];
  const met = table.players.flatMap(({ level, vacated }) => (level && !vacated ? level : []));
  const goesUp = at(table.players, winner).person !== null;
  const level = nextLevel(table, met, goesUp ? 1 : -1);
  if (!level) return [];
  const label = t(goesUp ? 'button-level-up' : 'button-level-down', { level: t(`level-${level}`) });
  return [button(label, rematchControl.id(table, level))];
}

export function rematchButton(table: Table, t: Translate): Button {
  return button(t('button-rematch'), rematchControl.id(table), 'primary');
}

/** A game that is played away from its channel ends far from the result's own buttons. */
function offerRematch(context: Context, table: StartedTable): MessagePart[] {
  const isOffered = isElsewhere(context, table) && checkMayRematch(table, context.request.user.id).ok;
  return isOffered
    ? packButtons([rematchButton(table, context.t), ...nextLevelButton(table, context.t)])
    : [];
}

export const rematch = tableSubcommand({
  name: 'rematch',
  description: 'command-game-rematch',
  scope: 'closed',
  run: (context, table) => openRematch(context, table),
  controls: [rematchControl],
  offers: { belowStatus: offerRematch },
});
