import { button, type Message, message } from '../../src/chat/message.js';
import type { Seat } from '../../src/games/game.js';
import { isClosed, type StartedTable, viewOf } from '../../src/tables/table.js';
import { type Context, moduleOf } from '../shared/context.js';
import { lines, smallPrint } from '../shared/words.js';
import { drawAtTable } from '../table/pictures.js';
import { textContextOf } from '../table/player-names.js';
import { turnId } from '../table/table-reply.js';

type HandContext = Pick<Context, 'gameModules' | 'pools' | 't'>;

/** What the hand's DM shows. Null if the seat has no secret hand. */
export function secretHand(context: HandContext, table: StartedTable, seat: Seat | null) {
  const { t } = context;
  if (seat === null) return { text: t('status-no-seat'), pictures: [], buttons: [] };
  const hand = moduleOf(context, table).hand?.(viewOf(table, seat), textContextOf(table, t));
  if (!hand?.secret) return null;
  const { status } = table;
  return {
    text: lines(
      hand.text,
      smallPrint((status === 'finished' || status === 'cancelled') && t(`status-${status}`)),
    ),
    pictures: hand.pictures,
    // The button is the same on turn and off, so that only the mover's DM needs an edit.
    buttons: isClosed(table) ? [] : [button(t('button-open-game'), turnId(table))],
  };
}

export async function handMessage(
  context: HandContext,
  table: StartedTable,
  seat: Seat | null,
  mayWait: boolean,
): Promise<Message> {
  const hand = secretHand(context, table, seat);
  const pictures = await drawAtTable(context, table, hand?.pictures ?? [], mayWait ? 'low' : 'normal');
  return { ...message(hand?.text, pictures, hand?.buttons), silent: true };
}
