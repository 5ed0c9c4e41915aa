import type { Message } from '../../chat/message.js';
import type { GameTypes } from '../../games/game.js';
import type { Language } from '../../text/translate.js';
import type { SeenTurn } from '../log.js';
import type { BoardNotice, RemarkNotice } from '../notice.js';
import type { Table } from '../table.js';
import type { Blockage } from './state.js';

/** A turn that opens, as the channel or one seat may see it. */
export interface Opening extends Pick<BoardNotice, 'step' | 'events' | 'remarks'> {
  readonly view: GameTypes['view'];
  /** How many turns have been played, and those not yet told of. */
  readonly turn: number;
  readonly recent: readonly SeenTurn[];
  readonly deadline: number | null;
}

/** For a message that goes by DM. */
export interface Direct {
  readonly language: Language;
  /** Set if the DM stands in for a channel that takes no messages. */
  readonly blockage?: Blockage | undefined;
}

/** Puts what a table owes into words and pictures. Without `direct`, a message is for the channel. */
export interface Announcer {
  lobby(table: Table): Message;
  turn(table: Table, opening: Opening, direct?: Direct): Promise<Message>;
  /** Text that differs whenever the secret hand of the view's seat does; null if it has none. */
  handDigest(table: Table, view: GameTypes['view']): string | null;
  hand(table: Table, view: GameTypes['view'], direct: Direct): Promise<Message>;
  remark(table: Table, notice: RemarkNotice): Message;
  reminder(table: Table, deadline: number, direct?: Direct): Message;
  result(table: Table, recent: readonly SeenTurn[], direct?: Direct): Promise<Message>;
  keepsakes(table: Table): Promise<Message>;
}
