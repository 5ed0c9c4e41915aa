// A turn that comes in a player's quiet hours makes no sound. When those hours end, one notice says what waits.

import { quietUntil, updateProfile } from '../../players/profile.js';
import { ok, refuse } from '../../result.js';
import { NEVER } from '../../worker/jobs.js';
import type { EventHandler, HandlerContext } from '../handlers/handler.js';
import { needsAnswer, seatOf } from '../table.js';
import { type DeliveryOptions, MessageSender } from './message-sender.js';
import { WAKE_NOTICE_HANDLER } from './names.js';

/** All of a player's tables wake together. The first to ask sends the notice for all, and may ask again after a crash. */
async function claimNotice({ store, table, now }: HandlerContext, userId: string, hushedAt: number) {
  const claim = await updateProfile(store, userId, (profile) => {
    const { wakeNotice: last } = profile;
    if (!last || last.at < hushedAt) return ok({ ...profile, wakeNotice: { at: now(), tableId: table.id } });
    return last.tableId === table.id ? ok(profile) : refuse('table-out-of-date');
  });
  return claim.ok;
}

async function sendNotice(
  options: DeliveryOptions,
  context: HandlerContext,
  userId: string,
  hushedAt: number,
) {
  const { table, reads } = context;
  const { announcer } = options;
  const { dms, language } = await reads.profile(userId);
  const direct = {
    language: language ?? table.players[seatOf(table, userId) ?? -1]?.language ?? table.language,
  };
  const id = `${WAKE_NOTICE_HANDLER}/${userId}/${hushedAt}`;
  const sender = new MessageSender(options, context, { id, event: { type: 'absence-changed', userId } });
  if (dms && (await sender.toPlayer(userId, 'dm', () => announcer.waiting(table, userId, direct)))) return;
  await sender.toChannel('channel', () => announcer.waiting(table, userId));
}

export function wakeNoticeHandler(options: DeliveryOptions): EventHandler {
  return {
    name: WAKE_NOTICE_HANDLER,
    handle: async () => false,
    async whenIdle(context) {
      const { table, state, reads, now } = context;
      let dueAt = NEVER;
      for (const [userId, recipient] of Object.entries(state.recipients)) {
        const { hushedAt } = recipient;
        if (hushedAt === undefined) continue;
        const isWaiting = needsAnswer(table, userId);
        const until = isWaiting ? quietUntil(await reads.profile(userId), now()) : null;
        if (until !== null) {
          dueAt = Math.min(dueAt, until);
          continue;
        }
        if (isWaiting && (await claimNotice(context, userId, hushedAt)))
          await sendNotice(options, context, userId, hushedAt);
        delete recipient.hushedAt;
      }
      return dueAt;
    },
  };
}
