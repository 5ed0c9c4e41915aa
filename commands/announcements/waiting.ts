import { mention } from '../../src/chat/markup.js';
import { button, type Message, message } from '../../src/chat/message.js';
import { needsAnswer, type Table } from '../../src/tables/table.js';
import { listControl } from '../game/personal/list.js';
import type { Context } from '../shared/context.js';
import { playButton, TABLES_PER_PAGE, tableLine } from '../table/table-list.js';
import { turnButton } from '../table/table-reply.js';

export type WaitingContext = Pick<Context, 'gameModules' | 'players' | 't'>;

/** The notice at the end of a player's quiet hours. `table` is one of those that wait. */
export async function waitingMessage(
  context: WaitingContext,
  table: Table,
  userId: string,
  isDirect: boolean,
): Promise<Message> {
  const { t, players } = context;
  const others = await players.tablesOf(userId, 'open', table.id);
  const waiting = [table, ...others.filter((other) => needsAnswer(other, userId))];
  const heading = t('turn-waiting', { player: mention(userId), count: waiting.length });
  const all = button(t('button-my-tables'), listControl.id(0));
  if (!isDirect) return { ...message(heading, [turnButton(table, t), all]), pings: [userId] };
  const shown = waiting.slice(0, TABLES_PER_PAGE);
  return message(
    heading,
    ...shown.map((each) => tableLine(context, each, userId)),
    shown.map((each) => playButton(each, t)),
    waiting.length > shown.length && [all],
  );
}
