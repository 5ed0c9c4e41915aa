import { type Message, message } from '../../src/chat/message.js';
import type { GameTypes } from '../../src/games/game.js';
import type { StartedTable } from '../../src/tables/table.js';
import { type Context, moduleOf } from '../shared/context.js';
import { drawAtTable } from '../shared/pictures.js';
import { turnButton } from '../shared/table-reply.js';
import { textContextOf } from '../shared/words.js';

type HandContext = Pick<Context, 'gameModules' | 'pools' | 't'>;

export function secretHand(context: HandContext, table: StartedTable, view: GameTypes['view']) {
  const hand = moduleOf(context, table).hand?.(view, textContextOf(table, context.t));
  return hand?.secret ? hand : null;
}

export async function handMessage(
  context: HandContext,
  table: StartedTable,
  view: GameTypes['view'],
): Promise<Message> {
  const hand = secretHand(context, table, view);
  const pictures = await drawAtTable(context, table, hand?.pictures ?? [], 'low');
  return message(hand?.text, pictures, [turnButton(table, context.t)]);
}
