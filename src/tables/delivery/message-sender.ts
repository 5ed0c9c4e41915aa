import type { Logger } from 'pino';
import type { Message } from '../../chat/message.js';
import type { Messenger, Obstacle, Sent } from '../../chat/messenger.js';
import { quietAmong, withoutSoundFor } from '../../players/hushed.js';
import { DAY } from '../../time-units.js';
import type { Blockage, OutboxEntry } from '../events.js';
import type { HandlerContext } from '../handlers/handler.js';
import type { HandlerState, Recipient } from '../storage/handler-state.js';
import type { Announcer } from './announcer.js';
import { nonceOf } from './nonce.js';

/** Discord failed in a way that may pass. */
export class Undelivered extends Error {}

export interface DeliveryOptions {
  readonly messenger: Messenger;
  readonly announcer: Announcer;
  readonly log: Logger;
}

/** A message is made only if it can be sent, because its picture takes time. */
export type Compose = () => Message | Promise<Message>;

export function recipientOf(state: HandlerState, userId: string): Recipient {
  state.recipients[userId] ??= {};
  return state.recipients[userId];
}

/** Closed DMs are tried again only after a day, because Discord bans an address that is refused too often. */
export function canReach({ state, now }: HandlerContext, userId: string): boolean {
  const closedAt = state.recipients[userId]?.closedAt;
  return !closedAt || now() - closedAt >= DAY;
}

function blockageOf(obstacle: Obstacle): Blockage {
  switch (obstacle.kind) {
    case 'no-permission':
    case 'channel-gone':
    case 'thread-locked':
    case 'no-access':
    case 'words-refused':
      return obstacle;
    default:
      return { kind: 'rejected' };
  }
}

/** Waits for a request to Discord. If it fails, that is no fault of ours, so it is tried for as long as it takes. */
export function answerTo<T>({ slowly }: HandlerContext, request: Promise<T>): Promise<T> {
  return slowly(request).catch((cause) => {
    throw new Undelivered('Discord did not take a request', { cause });
  });
}

/** Makes a request that changes something in Discord, if this process still holds the table. */
export async function outcomeOf(
  { log }: DeliveryOptions,
  context: HandlerContext,
  request: () => Promise<Sent>,
) {
  await context.confirmLease();
  const sent = await answerTo(context, request());
  if (!sent.ok) log.warn({ table: context.table.id, ...sent.obstacle }, 'A message was refused');
  return sent;
}

/** Sends the messages of one outbox entry. It records a deleted channel and closed DMs, and does not try those. */
export class MessageSender {
  constructor(
    private readonly options: DeliveryOptions,
    private readonly context: HandlerContext,
    private readonly entry: OutboxEntry,
  ) {}

  /** Gives the message's id, or why the channel refused it. `name` goes into the nonce. */
  async toChannel(name: string, compose: Compose): Promise<string | Blockage> {
    const { table, state } = this.context;
    if (state.channelDeleted) return { kind: 'channel-gone' };
    const composed = await compose();
    const message = await this.#ready(composed, composed.pings ?? []);
    const nonce = nonceOf(table, this.entry, name);
    const sent = await this.#send(() => this.options.messenger.post(table.place, message, nonce));
    if (sent.ok) return sent.id;
    if (sent.obstacle.kind === 'channel-gone') state.channelDeleted = true;
    return blockageOf(sent.obstacle);
  }

  /** Gives the message's id, or null if it did not go. */
  async toPlayer(userId: string, name: string, compose: Compose): Promise<string | null> {
    const { table, state, now } = this.context;
    const { messenger } = this.options;
    if (!canReach(this.context, userId)) return null;
    const recipient = recipientOf(state, userId);
    const known = recipient.directId;
    let sent: Sent = known ? { ok: true, id: known } : await this.#send(() => messenger.openDirect(userId));
    if (sent.ok) {
      const directId = sent.id;
      recipient.directId = directId;
      const message = await this.#ready(await compose(), [userId]);
      sent = await this.#send(() =>
        messenger.postDirect(directId, message, nonceOf(table, this.entry, name)),
      );
    }
    if (sent.ok) return sent.id;
    if (sent.obstacle.kind === 'rejected' || sent.obstacle.kind === 'words-refused') return null;
    await this.#tellOfClosedDms(userId, sent.obstacle);
    Object.assign(recipient, { closedAt: now(), directId: undefined });
    return null;
  }

  /** The last step before a message goes. It makes no sound for those of its readers who are in their quiet hours. */
  async #ready(message: Message, readers: readonly string[]): Promise<Message> {
    const { state, reads, now } = this.context;
    const quiet = message.silent ? [] : await quietAmong(readers, reads, now());
    for (const userId of quiet) recipientOf(state, userId).hushedAt = now();
    return withoutSoundFor(quiet, message);
  }

  async #tellOfClosedDms(userId: string, { kind }: Obstacle): Promise<void> {
    const { state, reads, emit } = this.context;
    const isFirstTime = recipientOf(state, userId).closedAt === undefined;
    if (kind !== 'dms-suspended') {
      if (isFirstTime) emit(this.entry, { type: 'dms-closed', userId });
      return;
    }
    // Someone who asked for DMs alone may have had no ping with this turn, so they are told each time.
    if (!isFirstTime && (await reads.profile(userId)).notify !== 'dm') return;
    // The outbox keeps one remark for each cause, and each player needs their own.
    const cause = { id: `${this.entry.id}/${userId}`, event: this.entry.event };
    emit(cause, { type: 'remark', remark: { code: 'remark-dms-suspended' }, pings: [userId] });
  }

  #send(request: () => Promise<Sent>): Promise<Sent> {
    return outcomeOf(this.options, this.context, request);
  }
}

/** Edits a table's messages. Each method gives false if the edit was refused. */
export class MessageEditor {
  constructor(
    private readonly options: DeliveryOptions,
    private readonly context: HandlerContext,
  ) {}

  async inChannel(messageId: string, message: Message): Promise<boolean> {
    const { options, context } = this;
    if (context.state.channelDeleted) return false;
    return (
      await outcomeOf(options, context, () => options.messenger.edit(context.table.place, messageId, message))
    ).ok;
  }

  async inDm(userId: string, messageId: string, message: Message): Promise<boolean> {
    const { options, context } = this;
    const { directId } = recipientOf(context.state, userId);
    if (!directId) return false;
    return (
      await outcomeOf(options, context, () => options.messenger.editDirect(directId, messageId, message))
    ).ok;
  }
}
