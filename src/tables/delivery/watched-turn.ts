import type { Message } from '../../chat/message.js';
import { isRecent } from '../../clocks/system-clock.js';
import { MINUTE } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import type { OutboxEntry, TurnOpened } from '../events.js';
import type { HandlerContext } from '../handlers/handler.js';
import { awaitedPerson } from '../table.js';
import type { DeliveryOptions } from './message-sender.js';
import { MessageEditor } from './message-sender.js';

// Someone who plays the computer sees each turn on their panel. A new message would push that panel off their screen.

/** Discord allows few edits of a message that is over an hour old. */
const EDITABLE_FOR = 50 * MINUTE;
/** A turn that has waited this long has been left for later, and gets a message after all. */
const HELD_FOR = 5 * MINUTE;

/**
 * Shows the turn by editing the last turn's message, or else keeps it back for a while. False if it is to be posted now:
 * a server's channel must learn of the game, the replies to typed moves leave an older message far behind, and a post
 * finds out why an edit was refused.
 */
export async function showInPlace(
  options: DeliveryOptions,
  context: HandlerContext,
  entry: OutboxEntry<TurnOpened>,
  compose: () => Promise<Message>,
): Promise<boolean> {
  const { table, state, now } = context;
  const { from, to } = entry.event;
  const shown = state.turnMessages.at(-1);
  if (table.place.serverId !== null && (!shown || table.play?.presence?.isTyping)) return false;
  if (table.play?.turns !== to) return true;

  if (!shown || !isRecent(shown.postedAt, EDITABLE_FOR, now())) {
    state.held = { entry, at: now() };
    return true;
  }
  const isEdited = await new MessageEditor(options, context).inChannel(shown.messageId, await compose());
  if (isEdited) Object.assign(shown, { from, to });
  return isEdited;
}

/** When the turn that was kept back is to be posted. */
export function heldUntil({ table, state: { held } }: HandlerContext): number {
  const isWaiting = held?.entry.event.to === table.play?.turns && awaitedPerson(table) !== null;
  return held && isWaiting ? held.at + HELD_FOR : NEVER;
}
