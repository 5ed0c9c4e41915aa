import type { Button } from '../../src/chat/message.js';
import type { Proposal } from '../../src/tables/table.js';
import type { Translate } from '../../src/text/translate.js';
import { controlButton } from './controls.js';

/** Agree, and decline. */
export function proposalButtons(
  tableId: string,
  { id: proposalId, kind }: Pick<Proposal, 'id' | 'kind'>,
  t: Translate,
): [Button, Button] {
  const control = { verb: 'answer', tableId, proposalId } as const;
  return [
    controlButton(
      t(`button-agree-${kind}`),
      { ...control, agrees: true },
      kind === 'cancel' ? 'danger' : 'primary',
    ),
    controlButton(t('button-decline'), { ...control, agrees: false }),
  ];
}
