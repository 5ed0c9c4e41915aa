import { button, type Message, message } from '../../../src/chat/message.js';
import type { OptionValues } from '../../../src/chat/request.js';
import type { Level } from '../../../src/games/game.js';
import { newTable } from '../../../src/tables/rules/new-tables.js';
import { isOutsidePrivateThread, missingToPost, type Subcommand, textReply } from '../../shared/command.js';
import { type Context, openTable } from '../../shared/context.js';
import { lackingLine } from '../../shared/words.js';
import type { GameModule } from '../game-module.js';
import { lobbyChangeReply, startAtOnce } from './reply.js';
import { packValues, readSettings, TABLE_OPTIONS } from './settings.js';
import { openInThread, threadControl } from './thread.js';

/** Opens a lobby. With `against`, it seats that computer player and starts, in a thread if the channel is busy. */
export async function openNewTable(
  context: Context,
  gameModule: GameModule,
  values: OptionValues,
  against?: Level,
): Promise<Message> {
  const { request, t } = context;
  const { place } = request;
  if (place.serverId === null) return textReply(context, 'new-in-dm');
  const lacking = missingToPost(request);
  if (lacking.length > 0) return message(lackingLine(lacking, t));
  if (await isOutsidePrivateThread(context)) return textReply(context, 'new-private-thread');
  const server = await context.reads.server(place.serverId);
  const read = readSettings(context, server, gameModule, values);
  if (!read.ok) return textReply(context, read.refusal);
  const settings = read.value;
  const inThread = () => openInThread(context, place, gameModule, settings, against);
  if (server.threads && request.channelKind === 'text') return inThread();

  const outcome = await openTable(context, newTable(settings, place, against));
  if (outcome.ok && against) return startAtOnce(context, outcome.table);
  const busyTable = !outcome.ok && outcome.refusal.code === 'table-channel-busy' && outcome.table;
  if (!busyTable || request.channelKind !== 'text')
    return lobbyChangeReply(context, outcome, t(settings.inviteOnly ? 'new-opened-private' : 'new-opened'));
  if (against) return inThread();
  if (request.lacking.includes('create-threads')) return textReply(context, 'new-thread-forbidden');
  const id = threadControl.id(busyTable, gameModule.game.id, packValues(gameModule, values, settings));
  return message(t('new-busy'), [button(t('button-thread'), id, 'primary')]);
}

/** The `new` subcommand of any game. */
export function newSubcommand(gameModule: GameModule): Subcommand {
  return {
    name: 'new',
    description: 'command-new',
    options: [...gameModule.newOptions, ...TABLE_OPTIONS],
    run: (context, values) => openNewTable(context, gameModule, values),
  };
}
