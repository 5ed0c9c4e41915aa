import type { Message } from '../../chat/message.js';
import { profileAt } from '../../clocks/timing.js';
import type { Seat } from '../../games/game.js';
import { at } from '../../lists.js';
import { awayUntil } from '../../players/profile.js';
import { DAY, HOUR, MINUTE } from '../../time-units.js';
import { NEVER } from '../../worker/jobs.js';
import type { ChannelEvent, GameEnded, MoverCalled, OutboxEntry, Remark, TurnOpened } from '../events.js';
import type { EventHandler, HandlerContext } from '../handlers/handler.js';
import {
  awaitedPerson,
  isClosed,
  isWaitingOn,
  isWatched,
  peopleAt,
  type StartedTable,
  turnOf,
} from '../table.js';
import { deadlineOfTurn, hasResult, openingOf, showLobby, turnsBeforeResult, viewAt } from './contents.js';
import { guestsToPing } from './guests.js';
import {
  type Compose,
  canReach,
  type DeliveryOptions,
  MessageEditor,
  MessageSender,
  recipientOf,
} from './message-sender.js';
import { CHANNEL_HANDLER, directHandlerName } from './names.js';
import { noteTurnMessage } from './tidying.js';
import { heldUntil, showInPlace } from './watched-turn.js';

/** The waits before each new offer of a message that the channel refused. After the last, it is given up, unless a clock waits for it. */
const OFFER_DELAYS = [MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, DAY];

/** Posts one entry's message in the table's channel. */
class ChannelDelivery {
  readonly #sender: MessageSender;

  /** `isNewOffer` if the channel has refused this entry before, and the players have had it by DM. */
  constructor(
    private readonly options: DeliveryOptions,
    private readonly context: HandlerContext,
    private readonly entry: OutboxEntry,
    private readonly isNewOffer: boolean,
  ) {
    this.#sender = new MessageSender(options, context, entry);
  }

  async run(): Promise<boolean> {
    const { event } = this.entry;
    const { table } = this.context;
    switch (event.type) {
      case 'lobby-changed':
        return this.#lobby(event);
      case 'remark':
        return this.#remark(event);
      case 'turn-opened':
        return table.play !== null && this.#turn(table, event);
      case 'game-ended':
        return hasResult(table) && this.#result(table, event);
      case 'mover-called':
        return table.play !== null && this.#call(table, event);
      case 'absence-changed':
        return this.#absence(event.userId);
      case 'dms-closed':
        return this.#dmsClosed(event.userId);
      case 'reminder-refused':
        return table.play !== null && this.#reminder(table, event.turn);
      default:
        return false;
    }
  }

  /** Posts a message, and has the players get it by DM if the channel refuses. */
  async #post(event: ChannelEvent, compose: Compose) {
    const outcome = await this.#sender.toChannel(CHANNEL_HANDLER, compose);
    const entry = { ...this.entry, event };
    if (typeof outcome !== 'string' && !this.isNewOffer)
      this.context.emit(entry, { type: 'channel-refused', entry, blockage: outcome });
    return outcome;
  }

  /** Posts a message that the channel must not stay without. If it is refused, it is offered again later. */
  async #postOrKeep(event: ChannelEvent, compose: Compose): Promise<string | null> {
    const { state, now } = this.context;
    const outcome = await this.#post(event, compose);
    const tries = this.isNewOffer ? (state.refused?.tries ?? 0) + 1 : 0;
    const isPosted = typeof outcome === 'string';
    state.refused = isPosted
      ? null
      : { blockage: outcome, entry: { id: this.entry.id, event }, tries, at: now() };
    return isPosted ? outcome : null;
  }

  async #lobby(event: ChannelEvent): Promise<boolean> {
    const { table, state } = this.context;
    if (state.lobby?.revision === table.revision) return false;
    state.lobby = await showLobby(table, state.lobby, this.options.announcer.lobby(table), {
      edit: (messageId, message) =>
        new MessageEditor(this.options, this.context).inChannel(messageId, message),
      post: (message) =>
        this.#postOrKeep(event, async () => ({
          ...message,
          pings: await guestsToPing(this.context, this.entry),
        })),
    });
    return true;
  }

  async #remark(remark: Remark): Promise<boolean> {
    await this.#post(remark, async () => {
      const message = this.options.announcer.remark(this.context.table, remark);
      const invites = remark.offers?.includes('join');
      return invites ? { ...message, pings: await guestsToPing(this.context, this.entry) } : message;
    });
    return true;
  }

  async #turnMessage(table: StartedTable, event: TurnOpened): Promise<Message> {
    return this.options.announcer.turn(table, await openingOf(this.context, table, event, null));
  }

  async #turn(table: StartedTable, event: TurnOpened): Promise<boolean> {
    const { options, context, entry } = this;
    const { state, now } = context;
    const compose = () => this.#turnMessage(table, event);
    state.held = null;
    if (isWatched(table, now()) && (await showInPlace(options, context, { id: entry.id, event }, compose))) {
      if (event.startsClock) state.toldAt = now();
      state.refused = null;
      return true;
    }

    const seat = viewAt(table, event, null).turn;
    const messageId = await this.#postOrKeep(event, async () => this.#pinging(await compose(), [seat]));
    if (messageId !== null) noteTurnMessage(state.turnMessages, messageId, event, now());
    if (event.startsClock && !this.isNewOffer) state.toldAt = null;
    const userId = at(table.players, seat).person?.id ?? '';
    if (messageId !== null || state.recipients[userId]?.calledFor === this.entry.id) state.toldAt ??= now();
    return true;
  }

  /** Its clock has been running since the panel showed it. */
  async postHeld(table: StartedTable, event: TurnOpened): Promise<void> {
    const { state, now } = this.context;
    const compose = async () => ({ ...(await this.#turnMessage(table, event)), silent: true });
    const outcome = await this.#sender.toChannel(CHANNEL_HANDLER, compose);
    if (typeof outcome === 'string') noteTurnMessage(state.turnMessages, outcome, event, now());
    state.held = null;
  }

  async #result(table: StartedTable, event: GameEnded): Promise<boolean> {
    const isFinished = table.status === 'finished';
    this.context.state.held = null;
    const messageId = await this.#postOrKeep(event, async () => {
      const result = await this.options.announcer.result(
        table,
        await turnsBeforeResult(this.context, table, event),
      );
      return isFinished ? this.#pinging(result, [...table.players.keys()]) : result;
    });
    if (isFinished && (messageId !== null || !this.isNewOffer))
      this.context.emit(this.entry, { type: 'replay-due' });
    return true;
  }

  async #call(table: StartedTable, event: MoverCalled): Promise<boolean> {
    if (table.play.turns !== event.turn || !awaitedPerson(table)) return false;
    const call = this.options.announcer.call(
      table,
      event.call,
      await deadlineOfTurn(this.context, event.turn),
    );
    await this.#post(event, () => this.#pinging(call, [turnOf(table)]));
    return true;
  }

  /** Within one turn a player's absence has one message, which is edited if they change their mind. */
  async #absence(userId: string): Promise<boolean> {
    const { options, context } = this;
    const { table, state, reads, now } = context;
    const person = peopleAt(table).find(({ id }) => id === userId);
    if (!person || isClosed(table)) return false;
    const turn = table.play?.turns ?? -1;
    const profile = await reads.profile(userId);
    const message = options.announcer.absence(table, person, {
      until: awayUntil(profile, now()),
      clockWaitsUntil: awayUntil(profileAt(table, profile), now()),
      deadline: isWaitingOn(table, userId) ? await deadlineOfTurn(context, turn) : null,
    });
    const recipient = recipientOf(state, userId);
    const shown = recipient.absence?.turn === turn ? recipient.absence : undefined;
    if (shown && (await new MessageEditor(options, context).inChannel(shown.messageId, message))) return true;
    const messageId = await this.#sender.toChannel(CHANNEL_HANDLER, () => message);
    if (typeof messageId === 'string') recipient.absence = { messageId, turn };
    return true;
  }

  async #dmsClosed(userId: string): Promise<boolean> {
    if (!(await this.context.reads.profile(userId)).dms) return false;
    const remark: Remark = { type: 'remark', remark: { code: 'remark-dms-closed' }, pings: [userId] };
    await this.#sender.toChannel(CHANNEL_HANDLER, () =>
      this.options.announcer.remark(this.context.table, remark),
    );
    return true;
  }

  async #reminder(table: StartedTable, turn: number): Promise<boolean> {
    const deadline = await deadlineOfTurn(this.context, turn);
    const person = awaitedPerson(table);
    if (deadline === null || !person) return false;
    const message = { ...this.options.announcer.reminder(table, deadline), pings: [person.id] };
    await this.#sender.toChannel(CHANNEL_HANDLER, () => message);
    return true;
  }

  /**
   * Nobody is pinged for what their panel has shown them. Someone who asked for DMs alone is still pinged while their DMs
   * are off, closed or failing.
   */
  async #pinging(message: Message, seats: readonly Seat[]): Promise<Message> {
    const { table, state, reads, now } = this.context;
    if (isWatched(table, now())) return { ...message, silent: true };
    const pings = [];
    for (const { id } of seats.flatMap((seat) => at(table.players, seat).person ?? [])) {
      const { dms, notify } = await reads.profile(id);
      const getsDms = dms && canReach(this.context, id) && !state.failures[directHandlerName(id)];
      if (!getsDms || notify !== 'dm') pings.push(id);
    }
    return { ...message, pings };
  }
}

function nextOfferAt({ table, state: { refused, channelDeleted, toldAt } }: HandlerContext): number {
  const isWanted =
    refused && !channelDeleted && (table.status !== 'cancelled' || refused.entry.event.type === 'game-ended');
  const lastDelay = toldAt === null && awaitedPerson(table) ? DAY : NEVER;
  return isWanted ? refused.at + (OFFER_DELAYS[refused.tries] ?? lastDelay) : NEVER;
}

/** The lane of the table's channel: the lobby, turns, remarks and the result, in order. */
export function channelHandler(options: DeliveryOptions): EventHandler {
  return {
    name: CHANNEL_HANDLER,
    handle: (entry, context) => new ChannelDelivery(options, context, entry, false).run(),
    async whenIdle(context) {
      const { table, state, now } = context;
      const { refused, held } = state;
      if (table.play && held && heldUntil(context) <= now()) {
        await new ChannelDelivery(options, context, held.entry, false).postHeld(table, held.entry.event);
        await context.save();
      }
      if (!refused || nextOfferAt(context) > now()) return Math.min(nextOfferAt(context), heldUntil(context));
      await new ChannelDelivery(options, context, refused.entry, true).run();
      // Nothing was posted or refused, as for a lobby whose game has started since.
      if (state.refused === refused) state.refused = null;
      await context.save();
      return nextOfferAt(context);
    },
  };
}
