import type { Message } from '../../../src/chat/message.js';
import { button } from '../../../src/chat/message.js';
import { profileAt } from '../../../src/clocks/timing.js';
import { isClockPaused } from '../../../src/players/profile.js';
import { naming } from '../../../src/tables/names.js';
import { checkMayNudge, nudgeMover } from '../../../src/tables/rules/nudge.js';
import type { Table } from '../../../src/tables/table.js';
import { textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import { submit } from '../../shared/context.js';
import { tableControl } from '../../shared/controls.js';
import { tableSubcommand } from '../table-subcommand.js';

async function sendNudge(context: Context, table: Table): Promise<Message> {
  const awaited = checkMayNudge(table, context.request.user.id);
  if (!awaited.ok) return textReply(context, awaited.refusal);
  const args = naming(table, awaited.value);
  if (isClockPaused(profileAt(table, await context.reads.profile(awaited.value.id)), context.now()))
    return textReply(context, { code: 'nudge-resting', args });
  const outcome = await submit(context, table, nudgeMover(table.play?.turns ?? 0));
  return textReply(context, outcome.ok ? { code: 'nudge-sent', args } : outcome.refusal);
}

const nudgeControl = tableControl('nudge', [], sendNudge);

export const nudge = tableSubcommand({
  name: 'nudge',
  description: 'command-game-nudge',
  run: sendNudge,
  controls: [nudgeControl],
  offers: {
    status: ({ t, request }, table, showing) =>
      showing === 'board' &&
      checkMayNudge(table, request.user.id).ok &&
      button(t('button-nudge'), nudgeControl.id(table)),
  },
});
