import type { Permission } from '../chat/request.js';
import type { GameTypes } from '../games/game.js';
import type { MessageId, Phrase } from '../result.js';
import type { Proposal } from './table.js';

/** Why a channel takes no messages. */
export type Blockage =
  | { readonly kind: 'no-permission'; readonly lacking: readonly Permission[] }
  | { readonly kind: 'channel-gone' | 'thread-locked' | 'no-access' | 'words-refused' | 'rejected' };

/** A person has to act. */
export interface TurnOpened {
  readonly type: 'turn-opened';
  /** The written position. The table may have moved on by the time that the event is handled. */
  readonly position: unknown;
  readonly positionId: number;
  /** The turns of the log that were finished since the last such event. `to` is the number of the new turn. */
  readonly from: number;
  readonly to: number;
  /** What has already happened in the new turn. */
  readonly events: readonly GameTypes['event'][];
  readonly remarks: readonly Phrase[];
  readonly startsClock: boolean;
}

/** A line of news for the players, such as who left. */
export interface Remark {
  readonly type: 'remark';
  readonly remark: Phrase;
  /** Further sentences. */
  readonly more?: readonly Phrase[] | undefined;
  readonly pings?: readonly string[] | undefined;
  /** The verbs of the table's buttons to show with it. Each is labelled by the message `button-VERB`. */
  readonly offers?: readonly string[] | undefined;
  /** Shows the buttons that answer this proposal. */
  readonly proposal?: Pick<Proposal, 'id' | 'kind'> | undefined;
}

/** Calls the player to move once more, unless that turn is over. The message gets `player` and `title`. */
export interface MoverCalled {
  readonly type: 'mover-called';
  readonly call: MessageId;
  readonly turn: number;
}

/** The game was won or cancelled. No turn message has described the turns from `from` on. */
export interface GameEnded {
  readonly type: 'game-ended';
  readonly from: number;
}

/** The events that give a message in the channel, or by DM if the channel refuses it. */
export type ChannelEvent =
  | { readonly type: 'lobby-changed' }
  | TurnOpened
  | Remark
  | GameEnded
  | MoverCalled
  /** From the channel's handler, once it is done with the result. */
  | { readonly type: 'replay-due' };

export type TableEvent =
  | ChannelEvent
  | { readonly type: 'reminder-due'; readonly turn: number }
  | { readonly type: 'player-erased' | 'table-restored' }
  // With these, one handler passes work to another.
  | {
      readonly type: 'channel-refused';
      readonly entry: OutboxEntry<ChannelEvent>;
      readonly blockage: Blockage;
    }
  | { readonly type: 'dms-closed' | 'absence-changed'; readonly userId: string }
  | { readonly type: 'reminder-refused'; readonly turn: number };

/** An event as the table's outbox holds it. */
export interface OutboxEntry<Event extends TableEvent = TableEvent> {
  /** Never given to another event of this table, even after a restore. */
  readonly id: string;
  readonly event: Event;
  /** By message name: the nonces of messages that may have been sent already. Other nonces are made from the id. */
  readonly nonces?: Readonly<Record<string, string>> | undefined;
}
