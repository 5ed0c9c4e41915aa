import { z } from 'zod';
import { LIMITS } from '../../../src/chat/limits.js';
import { channelUrl } from '../../../src/chat/markup.js';
import { type Message, message } from '../../../src/chat/message.js';
import type { Obstacle } from '../../../src/chat/messenger.js';
import type { ServerPlace } from '../../../src/chat/request.js';
import type { MessageId } from '../../../src/result.js';
import type { Rivals } from '../../../src/tables/rules/new-tables.js';
import { newTable } from '../../../src/tables/rules/new-tables.js';
import type { TableSettings } from '../../../src/tables/table.js';
import { translator } from '../../../src/text/translate.js';
import { cleanName, visibleName } from '../../../src/text/user-text.js';
import { type Feature, textReply } from '../../shared/command.js';
import { type Context, moduleOf, openTable } from '../../shared/context.js';
import { tableControl, WORDS } from '../../shared/controls.js';
import { tableTitle } from '../../table/table-names.js';
import { openedReply } from './reply.js';
import { readSettings, unpackValues } from './settings.js';

const THREAD_REFUSALS: Partial<Record<Obstacle['kind'], MessageId>> = {
  'no-permission': 'new-thread-forbidden',
  'too-many-threads': 'new-too-many-threads',
};

/** Opens a table in a new thread under a channel. */
export async function openInThread(
  context: Context,
  parent: ServerPlace,
  settings: TableSettings,
  rivals?: Rivals,
): Promise<Message> {
  const { request, actor, tables, messenger, t } = context;
  if (request.lacking.includes('create-threads')) return textReply(context, 'new-thread-forbidden');
  const allowed = await tables.checkOpening(actor, newTable(settings, parent, rivals));
  if (!allowed.ok) return textReply(context, allowed.refusal);
  // A thread has no nonce, so a request that arrives twice must be stopped before it reaches Discord.
  const { number, isRepeat } = await tables.takeNumber(parent, request.id);
  if (isRepeat) return textReply(context, 'new-thread-opening');

  const title = tableTitle(
    moduleOf(context, settings),
    { ...settings, number },
    translator(settings.language),
  );
  let thread = await messenger.openThread(
    parent,
    cleanName(`${title} · ${visibleName(request.user)}`, LIMITS.threadName),
  );
  if (!thread.ok && thread.obstacle.kind === 'words-refused')
    thread = await messenger.openThread(parent, title);
  if (!thread.ok) return textReply(context, THREAD_REFUSALS[thread.obstacle.kind] ?? 'new-no-thread');
  const place = { ...parent, channelId: thread.id, thread: { parentId: parent.channelId, isPrivate: false } };
  const outcome = await openTable(context, newTable(settings, place, rivals));
  if (!outcome.ok || rivals) return openedReply(context, outcome);
  return message(t(settings.inviteOnly ? 'new-thread-opened-private' : 'new-thread-opened'), [
    { kind: 'link', label: t('link-table'), url: channelUrl(place) },
  ]);
}

/** The button that `new` offers in a channel that has a table already. Its words are the options of `new`. */
export const threadControl = tableControl('thread', [z.string(), WORDS], async (context, _, game, values) => {
  const { place } = context.request;
  const gameModule = context.gameModules.find((each) => each.game.id === game);
  if (!gameModule || place.serverId === null) return textReply(context, 'request-unknown-control');
  const server = await context.reads.server(place.serverId);
  const settings = readSettings(context, server, gameModule, unpackValues(gameModule, values));
  return settings.ok ? openInThread(context, place, settings.value) : textReply(context, settings.refusal);
});

export const openingThread: Feature = { controls: [threadControl] };
