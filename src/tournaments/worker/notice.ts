// A sign-up's line on its server's notice board. The line is deleted when the sign-up closes.

import { dropFromSettings, readServerSettings } from '../../servers/settings.js';
import type { Language } from '../../text/locales.js';
import { MINUTE } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import { digestOf } from './posting.js';
import type { RunContext } from './run-context.js';

/** Permissions can change while a line stands. */
const CHECK_INTERVAL = 10 * MINUTE;

/** Only if everyone who can read the board can see the tournament's channel. In doubt they cannot. */
async function mayBeShownIn(
  { tournament: { place }, messenger }: RunContext,
  boardId: string,
): Promise<boolean> {
  if (place.channelId === boardId) return false;
  const seen = await messenger.channelsSeenBy(place.serverId, { readersOf: boardId });
  return seen?.has(place.channelId) ?? false;
}

async function removeLine(context: RunContext): Promise<void> {
  const { notice, place } = context.tournament;
  if (!notice) return;
  await context.messenger.remove({ ...place, channelId: notice.channelId }, notice.messageId);
  await context.save((fresh) => {
    fresh.notice = null;
  });
}

async function showLine(context: RunContext, channelId: string, language: Language): Promise<void> {
  const { tournament, announcer, messenger, repository } = context;
  const { id, notice, noticesPosted } = tournament;
  const board = { ...tournament.place, channelId };
  const line = announcer.notice(tournament, language);
  const digest = digestOf(line);
  if (notice?.digest === digest) return;
  const edited = notice && (await messenger.edit(board, notice.messageId, line));
  const isLost = !edited || (!edited.ok && edited.obstacle.kind === 'message-gone');
  const sent = isLost ? await messenger.post(board, line, digestOf(id, 'notice', noticesPosted)) : edited;
  if (!sent.ok) {
    if (sent.obstacle.kind === 'channel-gone')
      await dropFromSettings(repository.store, board.serverId, channelId);
    return;
  }
  await context.save((fresh) => {
    // A post's nonce may have found an earlier try that shows something older, so a post never counts as current.
    fresh.notice = { channelId, messageId: sent.id, digest: isLost ? '' : digest };
    if (isLost) fresh.noticesPosted++;
  });
}

/** Gives the time at which to look again. */
export async function keepNotice(context: RunContext): Promise<number> {
  const { status, place, notice, rules } = context.tournament;
  const settings =
    status === 'sign-up' ? await readServerSettings(context.repository.store, place.serverId) : null;
  const boardId = settings?.noticeBoard;
  const isShown = boardId && (await mayBeShownIn(context, boardId));
  if (!isShown || notice?.channelId !== boardId) await removeLine(context);
  if (!isShown) return NEVER;
  await showLine(context, boardId, settings.language ?? rules.language);
  return context.tournament.notice ? context.now() + CHECK_INTERVAL : NEVER;
}
