// A secret hand is one silent DM for each table, which is kept up to date by editing.
import { createHash } from 'node:crypto';
import type { Seat } from '../../games/game.js';
import type { OutboxEntry } from '../events.js';
import type { HandlerContext } from '../handlers/handler.js';
import type { StartedTable } from '../table.js';
import type { Direct } from './announcer.js';
import type { Edit } from './deferred-edits.js';
import { type DeliveryOptions, MessageEditor, MessageSender, recipientOf } from './message-sender.js';
import { handMessageName } from './names.js';

export interface Addressee {
  readonly userId: string;
  /** Null for someone who has left. */
  readonly seat: Seat | null;
}

export class HandMessage {
  constructor(
    private readonly options: DeliveryOptions,
    private readonly context: HandlerContext,
    private readonly table: StartedTable,
    private readonly to: Addressee,
    private readonly direct: Direct,
  ) {}

  /** Sends it if there is none yet. False if there was nothing to do. */
  async post(entry: OutboxEntry): Promise<boolean> {
    const { options, context, table, to } = this;
    const recipient = recipientOf(context.state, to.userId);
    const digest = recipient.handMessageId ? null : this.#digest();
    if (!digest) return false;
    // Discord may have taken it under an earlier entry without our knowing, so the nonce is not the entry's.
    const sender = new MessageSender(options, context, {
      ...entry,
      id: `hand/${recipient.lostHandId ?? ''}`,
    });
    // It may not wait, because a second try must reach Discord while that still remembers the nonce.
    const compose = () => this.#compose({ mayWait: false });
    const messageId = await sender.toPlayer(to.userId, handMessageName(to.userId), compose);
    // Such an earlier try may show an older hand, unless nothing has been played yet.
    const isCurrent = table.play.actions + table.play.moves.length === 0;
    if (messageId)
      Object.assign(recipient, { handMessageId: messageId, hand: isCurrent ? digest : undefined });
    return true;
  }

  /** Null if it shows what it should. */
  nextEdit(): Edit | null {
    const { options, context, to } = this;
    const recipient = recipientOf(context.state, to.userId);
    const { handMessageId } = recipient;
    const digest = handMessageId && this.#digest();
    if (!handMessageId || !digest || digest === recipient.hand) return null;
    return {
      kind: 'update',
      make: async () => {
        const message = await context.slowly(this.#compose({ mayWait: true }));
        // If the edit's answer is lost, nobody knows which of the two hands is shown.
        recipient.hand = undefined;
        if (await new MessageEditor(options, context).inDm(to.userId, handMessageId, message))
          recipient.hand = digest;
        else Object.assign(recipient, { handMessageId: undefined, lostHandId: handMessageId });
      },
    };
  }

  #compose(options: { mayWait: boolean }) {
    return this.options.announcer.hand(this.table, this.to.seat, this.direct, options);
  }

  #digest(): string | null {
    const text = this.options.announcer.handText(this.table, this.to.seat, this.direct);
    return text && createHash('sha256').update(text).digest('base64url').slice(0, 12);
  }
}
