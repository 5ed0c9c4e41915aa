import { profileAt } from '../../../src/clocks/timing.js';
import { isClockPaused } from '../../../src/players/profile.js';
import { naming } from '../../../src/tables/names.js';
import { checkMayNudge } from '../../../src/tables/permissions.js';
import { textReply } from '../../shared/command.js';
import { submit } from '../../shared/context.js';
import type { TableSubcommand } from '../table-subcommand.js';

export const nudge: TableSubcommand = {
  name: 'nudge',
  description: 'command-game-nudge',
  async run(context, table) {
    const awaited = checkMayNudge(table, context.request.user.id);
    if (!awaited.ok) return textReply(context, awaited.refusal);
    const args = naming(table, awaited.value);
    if (isClockPaused(profileAt(table, await context.reads.profile(awaited.value.id)), context.now()))
      return textReply(context, { code: 'nudge-resting', args });
    const outcome = await submit(context, table, { type: 'nudge', turn: table.play?.turns ?? 0 });
    return textReply(context, outcome.ok ? { code: 'nudge-sent', args } : outcome.refusal);
  },
};
