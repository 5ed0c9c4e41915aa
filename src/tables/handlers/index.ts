import { channelHandler } from '../delivery/channel-handler.js';
import { directHandler } from '../delivery/direct-handler.js';
import { guestsHandler } from '../delivery/guests.js';
import type { DeliveryOptions } from '../delivery/message-sender.js';
import { noticeBoardHandler } from '../delivery/notice-board.js';
import { replayHandler } from '../delivery/replay-handler.js';
import { threadHandler } from '../delivery/thread-handler.js';
import { tidyingHandler } from '../delivery/tidying.js';
import { wakeNoticeHandler } from '../delivery/wake-notice.js';
import { playerIdsOf } from '../table.js';
import type { HandlerSource } from './handler.js';
import { listsHandler } from './lists.js';
import { ratingsHandler } from './ratings.js';

/** The handlers of every table. They are started in this order, so the call to the next player goes first. */
export function standardHandlers(delivery: DeliveryOptions): HandlerSource {
  return (table) => [
    channelHandler(delivery),
    // In a DM the channel's lane does it all, and the panel shows the hand.
    ...(table.place.serverId === null ? [] : playerIdsOf(table)).map((id) => directHandler(delivery, id)),
    guestsHandler(delivery),
    listsHandler,
    ratingsHandler,
    noticeBoardHandler(delivery),
    threadHandler(delivery),
    replayHandler(delivery),
    wakeNoticeHandler(delivery),
    tidyingHandler(delivery),
  ];
}
