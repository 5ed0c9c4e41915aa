import type { EventHandler } from '../handlers/handler.js';
import { seatOf } from '../table.js';
import { type DeliveryOptions, MessageSender } from './message-sender.js';
import { directHandlerName, REMATCH_GUESTS_HANDLER } from './names.js';

/** If the channel refuses the offer of a rematch, its guests get it by DM. They have no seat, and so no lane, yet. */
export function rematchGuestsHandler(options: DeliveryOptions): EventHandler {
  return {
    name: REMATCH_GUESTS_HANDLER,
    async handle({ event }, context) {
      const { table, reads } = context;
      if (event.type !== 'channel-refused') return false;
      const { entry, blockage } = event;
      const remark = entry.event;
      if (remark.type !== 'remark' || remark.remark.code !== 'remark-rematch-offered') return false;
      const sender = new MessageSender(options, context, entry);
      for (const userId of remark.pings ?? []) {
        const { dms, language } = await reads.profile(userId);
        if (!dms || !table.invited.includes(userId) || seatOf(table, userId) !== null) continue;
        await sender.toPlayer(userId, directHandlerName(userId), () =>
          options.announcer.remark(table, remark, { language: language ?? table.language, blockage }),
        );
      }
      return true;
    },
  };
}
