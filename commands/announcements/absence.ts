import { type Message, message } from '../../src/chat/message.js';
import type { Person } from '../../src/chat/request.js';
import { naming } from '../../src/tables/names.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { timeArgs } from '../shared/words.js';

export function absenceMessage(
  table: Table,
  person: Person,
  { until, deadline }: { until: number | null; deadline: number | null },
  t: Translate,
): Message {
  const args = naming(table, person);
  const sentences = [
    until === null ? t('absence-over', args) : t('absence-until', { ...args, ...timeArgs(until) }),
    deadline !== null && t('absence-deadline', timeArgs(deadline)),
    deadline === null && until !== null && table.turnTime !== null && t('absence-clock-waits'),
  ];
  return { ...message(sentences.filter(Boolean).join(' ')), silent: true };
}
