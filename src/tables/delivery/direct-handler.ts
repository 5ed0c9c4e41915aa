import type { Message } from '../../chat/message.js';
import { profileAt } from '../../clocks/timing.js';
import { at } from '../../lists.js';
import { isClockPaused } from '../../players/profile.js';
import { DAY } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import type { Blockage, ChannelEvent, OutboxEntry, Remark, TurnOpened } from '../events.js';
import type { EventHandler, HandlerContext } from '../handlers/handler.js';
import { isClosed, isWaitingOn, isWatched, type StartedTable, seatOf } from '../table.js';
import type { Direct } from './announcer.js';
import { deadlineOfTurn, hasResult, openingOf, showLobby, turnsBeforeResult, viewAt } from './contents.js';
import { makeEdits } from './deferred-edits.js';
import { type Addressee, HandMessage } from './hand-message.js';
import {
  canReach,
  type DeliveryOptions,
  MessageEditor,
  MessageSender,
  recipientOf,
} from './message-sender.js';
import { directHandlerName } from './names.js';
import { nextTidying, noteTurnMessage } from './tidying.js';

type ComposeDirect = (direct: Direct) => Message | Promise<Message>;

/** The player's own language for DMs, or else their client's when they sat down. */
async function directFor({ table, reads }: HandlerContext, { userId, seat }: Addressee): Promise<Direct> {
  return {
    language:
      (await reads.profile(userId)).language ?? (seat === null ? table : at(table.players, seat)).language,
  };
}

/** Sends one entry's DMs to one player. */
class DirectDelivery {
  readonly #sender: MessageSender;

  /** `refusal` is set if the DM stands in for a message that the channel refused. */
  constructor(
    private readonly options: DeliveryOptions,
    private readonly context: HandlerContext,
    private readonly entry: OutboxEntry,
    private readonly to: Addressee,
    private readonly refusal?: Blockage,
  ) {
    this.#sender = new MessageSender(options, context, entry);
  }

  async run(): Promise<boolean> {
    const { event } = this.entry;
    const { table } = this.context;
    switch (event.type) {
      case 'channel-refused':
        return new DirectDelivery(this.options, this.context, event.entry, this.to, event.blockage).run();
      case 'reminder-due':
        return table.play !== null && this.#reminder(table, event.turn);
      case 'table-restored':
        // The DM may show a later hand than the restored one.
        this.#recipient.hand = undefined;
        return true;
      case 'lobby-changed':
      case 'remark':
      case 'turn-opened':
      case 'mover-called':
      case 'game-ended':
      case 'replay-due':
        return (
          canReach(this.context, this.to.userId) && (await this.#profile()).dms && this.#channelEvent(event)
        );
      default:
        return false;
    }
  }

  get #recipient() {
    return recipientOf(this.context.state, this.to.userId);
  }

  #profile() {
    return this.context.reads.profile(this.to.userId);
  }

  async #channelEvent(event: ChannelEvent): Promise<boolean> {
    const { table, slowly } = this.context;
    const { announcer } = this.options;
    if (event.type === 'lobby-changed') return this.#lobby();
    if (event.type === 'remark') return this.#remark(event);
    if (!table.play) return false;
    if (event.type === 'turn-opened') return this.#turn(table, event);
    if (event.type === 'mover-called') {
      if (table.play.turns !== event.turn || !isWaitingOn(table, this.to.userId)) return false;
      return this.#call(event, async (direct) =>
        announcer.call(table, event.call, await deadlineOfTurn(this.context, event.turn), direct),
      );
    }
    if (!hasResult(table)) return false;
    if (event.type === 'game-ended') {
      const recent = () => turnsBeforeResult(this.context, table, event);
      return this.#call(event, async (direct) => announcer.result(table, await recent(), direct));
    }
    if (!this.refusal) return false;
    await this.#send((direct) => slowly(announcer.replayAndRecord(table, direct)));
    return true;
  }

  async #direct(blockage = this.refusal): Promise<Direct> {
    return { ...(await directFor(this.context, this.to)), blockage };
  }

  #send(compose: ComposeDirect): Promise<string | null> {
    return this.#sender.toPlayer(this.to.userId, directHandlerName(this.to.userId), async () =>
      compose(await this.#direct()),
    );
  }

  /** A turn, a call or a result, for a player who asked for those by DM or whom the channel cannot reach. */
  async #call(event: ChannelEvent, compose: ComposeDirect): Promise<boolean> {
    const { table, state, now } = this.context;
    if (this.#recipient.calledFor === this.entry.id) return false;
    const isWanted = (await this.#profile()).notify !== 'mention' && !isWatched(table, now());
    if (!this.refusal && !isWanted) return false;
    const messageId = await this.#send(async (direct) => {
      const message = await compose({ ...direct, blockage: direct.blockage ?? state.refused?.blockage });
      return isWatched(table, now()) ? { ...message, silent: true } : message;
    });
    if (messageId === null) return true;
    this.#recipient.calledFor = this.entry.id;
    if (event.type === 'turn-opened') {
      state.toldAt ??= now();
      this.#recipient.turnMessages ??= [];
      noteTurnMessage(this.#recipient.turnMessages, messageId, event, now());
    }
    return true;
  }

  async #turn(table: StartedTable, event: TurnOpened): Promise<boolean> {
    const { context, to } = this;
    // A DM lane that has fallen behind skips to the latest turn.
    if (isClosed(table) || table.play.announced > event.to) return false;
    const hand = new HandMessage(this.options, context, table, to, await directFor(context, to));
    const sentHand = await hand.post(this.entry);
    if (table.play.turns !== event.to || viewAt(table, event, null).turn !== to.seat) return sentHand;
    const called = await this.#call(event, async (direct) => {
      if (sentHand) await context.save();
      return this.options.announcer.turn(table, await openingOf(context, table, event, to.seat), direct);
    });
    return called || sentHand;
  }

  /** A lobby is posted by DM only if the channel refuses it. From then on that copy is kept up to date. */
  async #lobby(): Promise<boolean> {
    const { table, state } = this.context;
    const shown = this.#recipient.lobby ?? null;
    if (shown ? shown.revision === table.revision : !this.refusal) return false;
    const message = this.options.announcer.lobby(
      table,
      await this.#direct(this.refusal ?? state.refused?.blockage),
    );
    const now = await showLobby(table, shown, message, {
      edit: (messageId) =>
        new MessageEditor(this.options, this.context).inDm(this.to.userId, messageId, message),
      post: () => this.#send(() => message),
    });
    this.#recipient.lobby = now ?? undefined;
    return true;
  }

  /** A remark that pings some players is only for them. */
  async #remark(remark: Remark): Promise<boolean> {
    if (!this.refusal || (remark.pings && !remark.pings.includes(this.to.userId))) return false;
    await this.#send((direct) => this.options.announcer.remark(this.context.table, remark, direct));
    return true;
  }

  async #reminder(table: StartedTable, turn: number): Promise<boolean> {
    const { now, emit } = this.context;
    const { userId } = this.to;
    const deadline = isWaitingOn(table, userId) ? await deadlineOfTurn(this.context, turn) : null;
    const profile = await this.#profile();
    if (deadline === null || isClockPaused(profileAt(table, profile), now())) return false;
    const compose: ComposeDirect = (direct) => this.options.announcer.reminder(table, deadline, direct);
    if (!profile.dms || !(await this.#send(compose))) emit(this.entry, { type: 'reminder-refused', turn });
    return true;
  }
}

/** Brings the DMs that a player already has up to date. Gives the time at which to go on. */
async function updateDms(options: DeliveryOptions, context: HandlerContext, userId: string): Promise<number> {
  const { table, state, reads } = context;
  const seat = seatOf(table, userId);
  const { handMessageId, turnMessages = [] } = state.recipients[userId] ?? {};
  if (!table.play || (!handMessageId && turnMessages.length === 0)) return NEVER;
  if (!canReach(context, userId) || !(await reads.profile(userId)).dms) return NEVER;
  const direct = await directFor(context, { userId, seat });
  const hand = new HandMessage(options, context, table, { userId, seat }, direct);
  const edit = (messageId: string, message: Message) =>
    new MessageEditor(options, context).inDm(userId, messageId, message);
  return makeEdits(
    options,
    context,
    directHandlerName(userId),
    () => hand.nextEdit() ?? nextTidying(options, context, { shown: turnMessages, direct, edit }),
  );
}

/** Tries again to send a turn that its player could not be told of. Gives the time at which to try once more. */
async function callAgain(options: DeliveryOptions, context: HandlerContext, userId: string): Promise<number> {
  const { table, state, reads } = context;
  const { refused } = state;
  if (state.toldAt !== null || !refused || !isWaitingOn(table, userId)) return NEVER;
  if (!(await reads.profile(userId)).dms) return NEVER;
  const to = { userId, seat: seatOf(table, userId) };
  await new DirectDelivery(options, context, refused.entry, to, refused.blockage).run();
  if (state.toldAt !== null) await context.save();
  return canReach(context, userId) ? NEVER : (state.recipients[userId]?.closedAt ?? 0) + DAY;
}

/** The lane of one player's DMs: their hand, their reminders, and whatever the channel cannot show. */
export function directHandler(options: DeliveryOptions, userId: string): EventHandler {
  return {
    name: directHandlerName(userId),
    async handle(entry, context) {
      const seat = seatOf(context.table, userId);
      return seat !== null && new DirectDelivery(options, context, entry, { userId, seat }).run();
    },
    whenIdle: async (context) =>
      Math.min(await callAgain(options, context, userId), await updateDms(options, context, userId)),
  };
}
