import { LIMITS } from '../../../src/chat/limits.js';
import { channelUrl } from '../../../src/chat/markup.js';
import { type Message, message } from '../../../src/chat/message.js';
import type { Table } from '../../../src/tables/table.js';
import { cleanName } from '../../../src/text/user-text.js';
import { textReply } from '../command.js';
import { type Context, openTable } from '../context.js';
import { lackingLine } from '../words.js';
import { readSettings, unpackValues } from './settings.js';

/** Opens a table in a new thread, because the channel has `busyTable`. */
export async function openInThread(
  context: Context,
  busyTable: Table,
  { game, values }: { readonly game: string; readonly values: readonly string[] },
): Promise<Message> {
  const { request, t } = context;
  const gameModule = context.gameModules.find((each) => each.game.id === game);
  if (!gameModule || !request.place) return textReply(context, 'request-unknown-control');
  const settings = readSettings(context, gameModule, unpackValues(gameModule, values));
  if (!settings.ok) return textReply(context, settings.refusal);
  if (request.lacking.includes('create-threads')) return message(lackingLine(['create-threads'], t));

  // A thread has no nonce, so a request that arrives twice must be stopped before it reaches Discord.
  if (!(await context.tables.claimRequest(busyTable, request.id)))
    return textReply(context, 'new-thread-opening');
  const title = gameModule.title(settings.value.options, t);
  const channelName = cleanName(`${title} · ${request.user.name}`, LIMITS.threadName);
  const thread = await context.messenger.openThread(request.place, channelName);
  if (!thread.ok) {
    const { obstacle } = thread;
    return message(obstacle.kind === 'no-permission' ? lackingLine(obstacle.lacking, t) : t('new-no-thread'));
  }
  const place = { ...request.place, channelId: thread.id, channelName };
  const outcome = await openTable(context, { type: 'new', settings: settings.value, place });
  if (!outcome.ok) return textReply(context, outcome.refusal);
  return message(t('new-thread-opened'), [{ kind: 'link', label: t('link-table'), url: channelUrl(place) }]);
}
