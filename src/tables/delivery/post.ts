import type { Logger } from 'pino';
import type { Message } from '../../chat/message.js';
import type { Messenger, Obstacle, Sent } from '../../chat/messenger.js';
import { DAY } from '../limits.js';
import type { Table } from '../table.js';
import type { Announcer } from './herald.js';
import type { Blockage, Delivery, Recipient } from './state.js';

/** Discord failed in a way that may pass. */
export class Undelivered extends Error {}

/** Messages are made only if they can be sent, as a picture costs time. */
type Compose = () => Message | Promise<Message>;

export interface PostOptions {
  readonly messenger: Messenger;
  readonly announcer: Announcer;
  readonly log: Logger;
  now(): number;
}

/** Sends one table's messages, and remembers in its delivery state which doors are shut. */
export class Post {
  constructor(
    private readonly options: PostOptions,
    private readonly table: Table,
    private readonly state: Delivery,
  ) {}

  async toChannel(compose: Compose, nonce: string): Promise<{ id: string } | { obstacle: Blockage }> {
    const known = this.state.blocked?.obstacle;
    if (known?.kind === 'channel-gone') return { obstacle: known };
    const message = await compose();
    const sent = await this.#send(() => this.options.messenger.post(this.table.place, message, nonce));
    return sent.ok ? { id: sent.id } : { obstacle: blockageOf(sent.obstacle) };
  }

  async edit(messageId: string, message: Message): Promise<boolean> {
    return (await this.#send(() => this.options.messenger.edit(this.table.place, messageId, message))).ok;
  }

  recipient(userId: string): Recipient {
    this.state.recipients[userId] ??= {};
    return this.state.recipients[userId];
  }

  /** Closed DMs are tried again only after a day, since Discord bans an address for many refusals. */
  canReach(userId: string): boolean {
    const { closedAt } = this.recipient(userId);
    return !closedAt || this.options.now() - closedAt >= DAY;
  }

  /** False if the DM did not go. The first time that DMs prove closed, the channel says how to open them. */
  async toPlayer(userId: string, compose: Compose, nonce: string): Promise<boolean> {
    if (!this.canReach(userId)) return false;
    const { messenger, announcer, now } = this.options;
    const recipient = this.recipient(userId);
    const known = recipient.directId;
    let sent: Sent = known ? { ok: true, id: known } : await this.#send(() => messenger.openDirect(userId));
    if (sent.ok) {
      const directId = sent.id;
      recipient.directId = directId;
      const message = await compose();
      sent = await this.#send(() => messenger.postDirect(directId, message, nonce));
    }
    if (sent.ok || sent.obstacle.kind === 'rejected') return sent.ok;
    if (recipient.closedAt === undefined) {
      const remark = { code: 'remark-dms-closed' } as const;
      await this.toChannel(
        () => announcer.remark(this.table, { kind: 'remark', remark, pings: [userId] }),
        `${nonce}c`,
      );
    }
    Object.assign(recipient, { closedAt: now(), directId: undefined });
    return false;
  }

  async #send(request: () => Promise<Sent>): Promise<Sent> {
    const sent = await request().catch((cause) => {
      throw new Undelivered('Discord did not take a message', { cause });
    });
    if (!sent.ok) this.options.log.warn({ table: this.table.id, ...sent.obstacle }, 'A message was refused');
    return sent;
  }
}

function blockageOf(obstacle: Obstacle): Blockage {
  return obstacle.kind === 'dms-closed' || obstacle.kind === 'message-gone' ? { kind: 'rejected' } : obstacle;
}
