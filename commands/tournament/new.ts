import { message } from '../../src/chat/message.js';
import type { GameModule } from '../any-game/game-module.js';
import { missingToPost, type Subcommand, textReply } from '../shared/command.js';
import { lackingLine } from '../shared/words.js';
import { tournamentButton } from './messages/words.js';
import { newOptions, readRules, readStart } from './rules.js';
import { join } from './taking-part.js';

export function newTournamentSubcommand(gameModules: readonly GameModule[]): Subcommand {
  return {
    name: 'new',
    description: 'tournament-command-new',
    options: newOptions(gameModules),
    async run(context, values) {
      const { request, actor, reads, tournaments, t } = context;
      const { place, channelKind, lacking, id: requestId } = request;
      if (place.serverId === null || channelKind !== 'text')
        return textReply(context, 'tournament-needs-channel');
      if (missingToPost(request).length > 0) return message(lackingLine(lacking, t));
      if (lacking.length > 0) return textReply(context, 'tournament-needs-threads');
      const rules = readRules(context, values, (await reads.server(place.serverId)).language);
      if (!rules.ok) return textReply(context, rules.refusal);
      const start = readStart(context, values);
      if (!start.ok) return textReply(context, start.refusal);
      const created = await tournaments.create(actor, {
        place,
        requestId,
        rules: rules.value,
        startsAt: start.value,
      });
      if (!created.ok) return textReply(context, created.refusal);
      context.progress.committed = true;
      return message(t('tournament-opened'), [tournamentButton(t, 'button-join', created.value, join)]);
    },
  };
}
