// A tournament's own messages: its card, its news, its standings and its podium.

import type { Message } from '../../chat/message.js';
import type { Sent } from '../../chat/messenger.js';
import { nonceFrom } from '../../chat/nonce.js';
import { hushed } from '../../players/hushed.js';
import { ReadCache } from '../../tables/read-cache.js';
import { DAY, HOUR } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import { cancel } from '../changes.js';
import { isOpening, isOver, type Tournament, threadUnder } from '../tournament.js';
import type { RunContext } from './run-context.js';

/** Short enough for a nonce. */
export function digestOf(...parts: unknown[]): string {
  return nonceFrom(JSON.stringify(parts));
}

function mindingQuietHours({ repository, heartbeat, now }: RunContext, message: Message): Promise<Message> {
  return hushed(message, new ReadCache(repository.store, heartbeat), now());
}

/** Has each message that is kept up to date written again. */
export function doubtShown({ shown, notice }: Tournament): void {
  for (const message of [...Object.values(shown), notice]) if (message) message.digest = '';
}

/** Gives false if the channel refused it. A message that was deleted is posted again, but for the podium, which pings. */
async function keepUpToDate(context: RunContext, which: keyof Tournament['shown']): Promise<boolean> {
  const { tournament, announcer, messenger, log } = context;
  const { id, place } = tournament;
  const shown = tournament.shown[which];
  const live = announcer[which](tournament);
  const digest = digestOf(live.content);
  if (shown?.digest === digest) return true;
  const message = await mindingQuietHours(context, await live.compose());
  const edited = shown && (await messenger.edit(place, shown.messageId, message));
  const isLost = !edited || (!edited.ok && edited.obstacle.kind === 'message-gone');
  if (edited && isLost && which === 'podium') return true;
  const sent: Sent = isLost
    ? await messenger.post(place, message, digestOf(id, which, shown?.messageId))
    : edited;
  // The save below may change nothing, and then would not notice that the lease is lost.
  await context.renewLease();
  if (!sent.ok) log.warn({ tournament: id, ...sent.obstacle }, 'A message was refused');
  await context.save((fresh) => {
    // A post's nonce may have found an earlier try that shows something older, so a post never counts as current.
    if (sent.ok)
      fresh.shown[which] = isLost ? { messageId: sent.id, digest: '' } : { messageId: sent.id, digest };
    else if (sent.obstacle.kind === 'channel-gone' && fresh.status === 'sign-up')
      cancel(fresh, { code: 'tournament-news-no-channel' }, context.now());
  });
  return sent.ok;
}

/** News that the channel refuses is dropped. The standings say all that lasts. */
async function postNews(context: RunContext): Promise<void> {
  const { messenger, announcer } = context;
  for (const news of context.tournament.news) {
    const { place } = context.tournament;
    const message = await mindingQuietHours(context, announcer.news(context.tournament, news));
    const thread = news.threadId === null ? null : threadUnder(place, news.threadId);
    const inThread = thread && (await messenger.post(thread, message, digestOf(news.id, 'thread')));
    // Its players are pinged once: in their thread, unless that refuses.
    const inChannel = inThread?.ok ? { ...message, pings: [], silent: true } : message;
    await messenger.post(place, inChannel, digestOf(news.id));
    await context.save((fresh) => {
      fresh.news = fresh.news.filter(({ id }) => id !== news.id);
    });
  }
}

/** Gives the time at which to try again. */
export async function postMessages(context: RunContext): Promise<number> {
  const { tournament, now } = context;
  const isShown = [await keepUpToDate(context, 'card')];
  await postNews(context);
  if (tournament.round > 0 && !isOpening(tournament)) isShown.push(await keepUpToDate(context, 'standings'));
  if (tournament.status === 'finished') isShown.push(await keepUpToDate(context, 'podium'));
  const hasGivenUp = isOver(tournament) && tournament.since + DAY < now();
  return isShown.includes(false) && !hasGivenUp ? now() + HOUR : NEVER;
}
