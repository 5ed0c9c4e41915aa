import { claimPings, noteAcceptances } from '../../servers/invitations.js';
import type { OutboxEntry, TableEvent } from '../events.js';
import type { EventHandler, HandlerContext } from '../handlers/handler.js';
import { awaitedGuests } from '../table.js';
import type { DeliveryOptions } from './message-sender.js';
import { MessageSender } from './message-sender.js';
import { directHandlerName, GUESTS_HANDLER } from './names.js';

/** Whom an event's message invites. An invitation's lobby does so only when it is first posted. */
function invitedBy({ table, state }: HandlerContext, event: TableEvent): readonly string[] {
  if (event.type === 'remark') return event.offers?.includes('join') ? (event.pings ?? []) : [];
  const isNew = event.type === 'lobby-changed' && table.status === 'lobby' && state.lobby === null;
  return isNew && table.isInvitation ? awaitedGuests(table) : [];
}

/** The guests whom an entry's message invites, and who may be disturbed by it. */
export function guestsToPing(context: HandlerContext, { id, event }: OutboxEntry): Promise<string[]> {
  return claimPings(context.store, context.table, invitedBy(context, event), id, context.now());
}

/** If the channel refuses an invitation, its guests get it by DM. They have no seat, and so no lane, yet. */
export function guestsHandler(options: DeliveryOptions): EventHandler {
  return {
    name: GUESTS_HANDLER,
    async handle({ event }, context) {
      const { table, reads, store } = context;
      if (event.type === 'lobby-changed') await noteAcceptances(store, table);
      if (event.type !== 'channel-refused') return false;
      const { entry, blockage } = event;
      const guests = (await guestsToPing(context, entry)).filter((id) => awaitedGuests(table).includes(id));

      const sender = new MessageSender(options, context, entry);
      for (const userId of guests) {
        const { dms, language } = await reads.profile(userId);
        if (!dms) continue;
        const direct = { language: language ?? table.language, blockage };
        await sender.toPlayer(userId, directHandlerName(userId), () =>
          entry.event.type === 'remark'
            ? options.announcer.remark(table, entry.event, direct)
            : options.announcer.lobby(table, direct),
        );
      }
      return guests.length > 0;
    },
  };
}
