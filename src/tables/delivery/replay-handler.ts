import type { EventHandler } from '../handlers/handler.js';
import { type DeliveryOptions, MessageSender } from './message-sender.js';
import { REPLAY_HANDLER } from './names.js';

/** Posts a finished game's replay and record. It has a lane of its own, because a replay takes seconds to draw. */
export function replayHandler(options: DeliveryOptions): EventHandler {
  return {
    name: REPLAY_HANDLER,
    async handle(entry, context) {
      const { table, slowly, emit } = context;
      const { event } = entry;
      if (event.type !== 'replay-due' || !table.play) return false;
      const compose = () => slowly(options.announcer.replayAndRecord(table));
      const outcome = await new MessageSender(options, context, entry).toChannel(REPLAY_HANDLER, compose);
      if (typeof outcome !== 'string')
        emit(entry, { type: 'channel-refused', entry: { ...entry, event }, blockage: outcome });
      return true;
    },
  };
}
