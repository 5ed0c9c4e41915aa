import { button } from '../../../src/chat/message.js';
import { mayClaimWin } from '../../../src/tables/results.js';
import { claimWin } from '../../../src/tables/rules/managing.js';
import { isClosed, seatOf } from '../../../src/tables/table.js';
import { type Feature, textReply } from '../../shared/command.js';
import { submit } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';

const claimControl = tableControl('take-win', [], async (context, table) => {
  const outcome = await submit(context, table, claimWin);
  return textReply(context, outcome.ok ? 'confirmed-win' : outcome.refusal);
});

export const claimingWin: Feature = {
  controls: [claimControl],
  offers: {
    belowStatus: ({ t, request }, table) =>
      !isClosed(table) && mayClaimWin(table, seatOf(table, request.user.id))
        ? [[button(t('button-take-win'), claimControl.id(table), 'success')]]
        : [],
  },
};
