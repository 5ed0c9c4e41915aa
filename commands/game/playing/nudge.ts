import { button } from '../../../src/chat/message.js';
import { profileAt } from '../../../src/clocks/timing.js';
import { isClockPaused } from '../../../src/players/profile.js';
import { naming } from '../../../src/tables/names.js';
import { checkMayNudge, nudgeMover } from '../../../src/tables/rules/nudge.js';
import { textReply } from '../../shared/command.js';
import { submit } from '../../shared/context.js';
import { buttonSubcommand } from '../table-subcommand.js';

export const nudge = buttonSubcommand({
  name: 'nudge',
  description: 'command-game-nudge',
  async run(context, table) {
    const awaited = checkMayNudge(table, context.request.user.id);
    if (!awaited.ok) return textReply(context, awaited.refusal);
    const args = naming(table, awaited.value);
    if (isClockPaused(profileAt(table, await context.reads.profile(awaited.value.id)), context.now()))
      return textReply(context, { code: 'nudge-resting', args });
    const outcome = await submit(context, table, nudgeMover(table.play?.turns ?? 0));
    return textReply(context, outcome.ok ? { code: 'nudge-sent', args } : outcome.refusal);
  },
  offers: {
    status: ({ t, request }, table, showing) =>
      showing === 'board' &&
      checkMayNudge(table, request.user.id).ok &&
      button(t('button-nudge'), nudge.id(table)),
  },
});
