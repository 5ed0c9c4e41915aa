// Once a turn's message has been followed by another, it shrinks to its line of story.
import type { Message } from '../../chat/message.js';
import { NEVER } from '../../worker/jobs.js';
import type { TurnOpened } from '../events.js';
import type { EventHandler, HandlerContext } from '../handlers/handler.js';
import type { TurnMessages } from '../storage/handler-state.js';
import { readTurns } from '../storage/log.js';
import { isClosed } from '../table.js';
import type { Direct } from './announcer.js';
import { type Edit, makeEdits } from './deferred-edits.js';
import { type DeliveryOptions, MessageEditor } from './message-sender.js';
import { CHANNEL_HANDLER, TIDYING_HANDLER } from './names.js';

/** If edits keep failing, older messages than these are left as they are. */
const MAX_TURN_MESSAGES = 50;

export function noteTurnMessage(
  shown: TurnMessages,
  messageId: string,
  { from, to }: TurnOpened,
  postedAt: number,
): void {
  if (shown.some((each) => each.messageId === messageId)) return;
  shown.push({ messageId, from, to, postedAt });
  if (shown.length > MAX_TURN_MESSAGES) shown.shift();
}

interface TidyingTarget {
  readonly shown: TurnMessages;
  readonly direct?: Direct;
  edit(messageId: string, message: Message): Promise<unknown>;
}

/** The edit that shrinks the oldest turn message, if that is out of date. It is not repeated if it is refused. */
export function nextTidying(
  { announcer }: DeliveryOptions,
  { table, store, pendingFor }: HandlerContext,
  { shown, direct, edit }: TidyingTarget,
): Edit | null {
  const [oldest] = shown;
  const isOver = isClosed(table) && pendingFor(CHANNEL_HANDLER).length === 0;
  if (!oldest || !table.play || (shown.length === 1 && !isOver)) return null;
  return {
    kind: 'tidying',
    async make() {
      const told = await readTurns(store, table, oldest.from, oldest.to);
      await edit(oldest.messageId, announcer.pastTurn(table, oldest.to, told, direct));
      if (shown[0] === oldest) shown.shift();
    },
  };
}

/** Tidies the channel, unless its server keeps old boards. It has a lane of its own, so that no turn waits for it. */
export function tidyingHandler(options: DeliveryOptions): EventHandler {
  return {
    name: TIDYING_HANDLER,
    handle: async () => false,
    async whenIdle(context) {
      const { table, state, reads } = context;
      const live = isClosed(table) ? 0 : 1;
      if (state.turnMessages.length <= live) return NEVER;
      if ((await reads.server(table.place.serverId)).keepsBoards) {
        state.turnMessages.splice(0, state.turnMessages.length - live);
        return NEVER;
      }
      const editor = new MessageEditor(options, context);
      const target: TidyingTarget = {
        shown: state.turnMessages,
        edit: (messageId, message) => editor.inChannel(messageId, message),
      };
      return makeEdits(options, context, TIDYING_HANDLER, () => nextTidying(options, context, target));
    },
  };
}
