import { message } from '../../../src/chat/message.js';
import { isOutsidePrivateThread, missingToPost, type Subcommand, textReply } from '../command.js';
import { openTable } from '../context.js';
import { controlButton } from '../controls.js';
import type { GameModule } from '../game-module.js';
import { lackingLine } from '../words.js';
import { lobbyChangeReply } from './reply.js';
import { packValues, readSettings, TABLE_OPTIONS } from './settings.js';
import { openInThread } from './thread.js';

/** The `new` subcommand of any game. */
export function newSubcommand(gameModule: GameModule): Subcommand {
  return {
    name: 'new',
    description: 'command-new',
    options: [...gameModule.newOptions, ...TABLE_OPTIONS],
    async run(context, values) {
      const { request, t } = context;
      if (!request.place) return textReply(context, 'new-in-dm');
      const lacking = missingToPost(request);
      if (lacking.length > 0) return message(lackingLine(lacking, t));
      if (await isOutsidePrivateThread(context)) return textReply(context, 'new-private-thread');
      const server = await context.reads.server(request.place.serverId);
      const read = readSettings(context, server, gameModule, values);
      if (!read.ok) return textReply(context, read.refusal);
      const settings = read.value;
      if (server.threads && request.channelKind === 'text')
        return openInThread(context, request.place, gameModule, settings);

      const outcome = await openTable(context, { type: 'new', settings, place: request.place });
      const busyTable = !outcome.ok && outcome.refusal.code === 'table-channel-busy' && outcome.table;
      if (!busyTable || request.channelKind !== 'text')
        return lobbyChangeReply(
          context,
          outcome,
          t(settings.inviteOnly ? 'new-opened-private' : 'new-opened'),
        );
      if (request.lacking.includes('create-threads')) return textReply(context, 'new-thread-forbidden');
      const packed = { game: gameModule.game.id, values: packValues(gameModule, values, settings) };
      return message(t('new-busy'), [
        controlButton(t('button-thread'), { verb: 'thread', tableId: busyTable.id, ...packed }, 'primary'),
      ]);
    },
  };
}
