import { mention } from '../../src/chat/markup.js';
import { type Message, message } from '../../src/chat/message.js';
import type { MessageId } from '../../src/result.js';
import { playerToMove, type StartedTable } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { deadlineLine, timeArgs } from '../shared/words.js';
import { turnButton } from '../table/table-reply.js';

export function reminderMessage(table: StartedTable, title: string, deadline: number, t: Translate): Message {
  const player = mention(playerToMove(table).person?.id ?? '');
  return message(t('turn-reminder', { player, title, ...timeArgs(deadline) }), [turnButton(table, t)]);
}

export function callMessage(
  table: StartedTable,
  call: MessageId,
  title: string,
  deadline: number | null,
  t: Translate,
): Message {
  const player = mention(playerToMove(table).person?.id ?? '');
  return message(t(call, { player, title }), deadlineLine(deadline, t), [turnButton(table, t)]);
}
