import { type Message, message } from '../../src/chat/message.js';
import type { Person } from '../../src/chat/request.js';
import type { AbsenceTimes } from '../../src/tables/delivery/announcer.js';
import { naming } from '../../src/tables/names.js';
import type { Table } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { timeArgs } from '../shared/words.js';

function clockWords(until: number, clockWaitsUntil: number | null, t: Translate): string {
  if (clockWaitsUntil === null) return t('absence-clock-runs');
  return clockWaitsUntil < until
    ? t('absence-clock-capped', timeArgs(clockWaitsUntil))
    : t('absence-clock-waits');
}

export function absenceMessage(
  table: Table,
  person: Person,
  { until, clockWaitsUntil, deadline }: AbsenceTimes,
  t: Translate,
): Message {
  const args = naming(table, person);
  const sentences = [
    until === null ? t('absence-over', args) : t('absence-until', { ...args, ...timeArgs(until) }),
    deadline !== null && t('absence-deadline', timeArgs(deadline)),
    deadline === null && until !== null && table.turnTime !== null && clockWords(until, clockWaitsUntil, t),
  ];
  return { ...message(sentences.filter(Boolean).join(' ')), silent: true };
}
