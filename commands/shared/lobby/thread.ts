import { LIMITS } from '../../../src/chat/limits.js';
import { channelUrl } from '../../../src/chat/markup.js';
import { type Message, message } from '../../../src/chat/message.js';
import type { Obstacle } from '../../../src/chat/messenger.js';
import type { Table } from '../../../src/tables/table.js';
import type { MessageId } from '../../../src/text/message-id.js';
import { cleanName, visibleName } from '../../../src/text/user-text.js';
import { textReply } from '../command.js';
import { type Context, openTable } from '../context.js';
import { readSettings, unpackValues } from './settings.js';

const THREAD_REFUSALS: Partial<Record<Obstacle['kind'], MessageId>> = {
  'no-permission': 'new-thread-forbidden',
  'too-many-threads': 'new-too-many-threads',
};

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
  if (request.lacking.includes('create-threads')) return textReply(context, 'new-thread-forbidden');

  // A thread has no nonce, so a request that arrives twice must be stopped before it reaches Discord.
  if (!(await context.tables.claimRequest(busyTable, request.id)))
    return textReply(context, 'new-thread-opening');
  const title = gameModule.title(settings.value.options, t);
  let channelName = cleanName(`${title} · ${visibleName(request.user)}`, LIMITS.threadName);
  let thread = await context.messenger.openThread(request.place, channelName);
  if (!thread.ok && thread.obstacle.kind === 'words-refused') {
    channelName = cleanName(title, LIMITS.threadName);
    thread = await context.messenger.openThread(request.place, channelName);
  }
  if (!thread.ok) return textReply(context, THREAD_REFUSALS[thread.obstacle.kind] ?? 'new-no-thread');
  const place = { ...request.place, channelId: thread.id, channelName };
  const outcome = await openTable(context, { type: 'new', settings: settings.value, place });
  if (!outcome.ok) return textReply(context, outcome.refusal);
  return message(t('new-thread-opened'), [{ kind: 'link', label: t('link-table'), url: channelUrl(place) }]);
}
