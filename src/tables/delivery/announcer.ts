import type { Message } from '../../chat/message.js';
import type { Person } from '../../chat/request.js';
import type { GameTypes, Seat } from '../../games/game.js';
import type { MessageId } from '../../result.js';
import type { Language } from '../../text/translate.js';
import type { Blockage, Remark, TurnOpened } from '../events.js';
import type { SeenTurn, StartedTable, Table } from '../table.js';

/** A turn that opens, as the channel or one seat may see it. */
export interface Opening extends Pick<TurnOpened, 'positionId' | 'events' | 'remarks'> {
  readonly view: GameTypes['view'];
  /** The number of the turn, from 0. */
  readonly turn: number;
  /** The turns that no message has described yet. */
  readonly recent: readonly SeenTurn[];
  readonly deadline: number | null;
}

/** For a message that goes by DM. */
export interface Direct {
  readonly language: Language;
  /** Set if the channel takes no messages. */
  readonly blockage?: Blockage | undefined;
}

/** Puts a table's events into words and pictures. Without `direct`, a message is for the channel. */
export interface Announcer {
  lobby(table: Table, direct?: Direct): Message;
  turn(table: StartedTable, opening: Opening, direct?: Direct): Promise<Message>;
  /** What is left of the message that opened the turn with this number, once it is out of date. */
  pastTurn(table: StartedTable, turn: number, told: readonly SeenTurn[], direct?: Direct): Message;
  /** A text that changes whenever the hand's message would. Null if the seat has no secret hand. */
  handText(table: StartedTable, seat: Seat | null, direct: Direct): string | null;
  /** With no seat, it says that its reader has left. With `mayWait`, its picture is drawn after all boards. */
  hand(
    table: StartedTable,
    seat: Seat | null,
    direct: Direct,
    options?: { mayWait: boolean },
  ): Promise<Message>;
  remark(table: Table, remark: Remark, direct?: Direct): Message;
  reminder(table: StartedTable, deadline: number, direct?: Direct): Message;
  call(table: StartedTable, call: MessageId, deadline: number | null, direct?: Direct): Message;
  /** `until` is null for a player who is back. `deadline` is set if their clock is the one that runs. */
  absence(table: Table, person: Person, times: AbsenceTimes): Message;
  /** What waits for a player at all their tables. In the channel it names no other table. */
  waiting(table: Table, userId: string, direct?: Direct): Promise<Message>;
  /** For a cancelled game, only the losses of those who had left it. */
  result(table: StartedTable, recent: readonly SeenTurn[], direct?: Direct): Promise<Message>;
  /** A line for the server's notice board. One that is not to be `keptCurrent` says nothing that could change. */
  lobbyNotice(table: Table, language: Language, keptCurrent: boolean): Message;
  resultNotice(table: StartedTable, language: Language): Promise<Message>;
  replayAndRecord(table: StartedTable, direct?: Direct): Promise<Message>;
}

export interface AbsenceTimes {
  /** Null for someone who is back. */
  readonly until: number | null;
  /** Earlier than `until`, or null, if the table caps absences. */
  readonly clockWaitsUntil: number | null;
  /** Set if it is their turn. */
  readonly deadline: number | null;
}
