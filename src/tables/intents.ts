import type { Person, Place } from '../chat/request.js';
import type { GameTypes, Level, Seat } from '../games/game.js';
import type { Phrase, Result } from '../result.js';
import type { Language } from '../text/translate.js';
import type { Ruling } from './rulings.js';
import type { MatchTerms, Table, TableSettings } from './table.js';

/** A moderator has a moderator's powers only at a table in `channelId`. */
export type PersonActor = {
  readonly person: Person;
  readonly language: Language;
  /** Where they are acting, which decides the nickname that `person` has. Null in a DM. */
  readonly serverId: string | null;
  /** Whether they have Manage Server there. */
  readonly managesServer?: boolean | undefined;
} & ({ readonly role: 'player' } | { readonly role: 'moderator'; readonly channelId: string });

/** The bot itself: the scheduler, a restore, or anything else that runs games for people. */
export const SYSTEM = { role: 'system' } as const;

export type Actor = PersonActor | typeof SYSTEM;

/** Played together or not at all. */
export interface Actions<T extends GameTypes = GameTypes> {
  readonly play: readonly T['action'][];
  /** Starts the reply. */
  readonly note?: Phrase;
  /**
   * Actions that depend on what `play` brought, such as on a roll. It is called if the turn is not over. It must
   * not refuse because of that outcome, or a player could try again for a better one.
   */
  next?(view: T['view']): Result<Actions<T>>;
}

/** What a player's press or command means in the game. */
export type GameIntent<T extends GameTypes = GameTypes> =
  | Actions<T>
  /**
   * Changes nothing. The panel shows this draft, such as a preview, or with null its first screen. If it only asks
   * the player to confirm some actions, `confirms` has them.
   */
  | { readonly draft: string | null; readonly confirms?: Actions<T> }
  /** Sets standing orders, or with null withdraws them. */
  | { readonly order: T['order'] | null };

export interface MoveIntent {
  readonly type: 'move';
  /** The step that the player was looking at. Null if any step will do. */
  readonly step: number | null;
  /** Allowed out of turn, as standing orders are. Actions still need the turn. */
  readonly anyTime: boolean;
  /** Called with the player's view and standing orders, once the player is known to be allowed to move. */
  interpret(view: GameTypes['view'], order: GameTypes['order'] | null): Result<GameIntent>;
}

/** With `warnedOf`, it is refused if it would now do something else than its confirmation said. */
export type ManagingIntent = { readonly warnedOf?: Ruling | undefined } & (
  | { readonly type: 'leave' | 'pause' | 'resume' | 'cancel' }
  | { readonly type: 'replace'; readonly userId: string }
);

type PersonIntent =
  | MoveIntent
  | { readonly type: 'undo'; readonly step: number | null }
  /** Keeps a hint for the rest of the turn. */
  | { readonly type: 'keep-hint'; readonly step: number; readonly actions: readonly GameTypes['action'][] }
  | { readonly type: 'join' | 'start' | 'remove-computer' }
  | { readonly type: 'add-computer'; readonly level: Level }
  | { readonly type: 'choose'; readonly kind: string; readonly value: string }
  | ManagingIntent
  | { readonly type: 'answer'; readonly proposalId: number; readonly agrees: boolean }
  /** Takes back a seat that the computer has been keeping. */
  | { readonly type: 'come-back' }
  /** For the one person whose rivals have all forfeited. */
  | { readonly type: 'take-win' }
  /** `turn` is the turn whose player the actor means. */
  | { readonly type: 'nudge'; readonly turn: number }
  /** The actor has gone away or come back. */
  | { readonly type: 'note-absence' }
  /** `expel` frees the seat of someone who has been banned from the server. */
  | { readonly type: 'invite' | 'expel'; readonly userId: string }
  /** Removes every trace of the actor from the table. */
  | { readonly type: 'erase' };

export type ScheduledWork =
  | { readonly type: 'computer-move'; readonly actions: readonly GameTypes['action'][] }
  | { readonly type: 'follow-order' | 'remind' | 'time-out' | 'abandon' }
  /** For a proposal that has gone unanswered for long enough. */
  | { readonly type: 'assume-consent' }
  /** For a turn that began while the system clock was ahead. */
  | { readonly type: 'restart-clock' }
  /** For a channel that a delivery has found deleted. */
  | { readonly type: 'lose-channel' }
  /** For a match whose players have made their choices, or have had their time. */
  | { readonly type: 'start' };

/** What the system may do to a match. */
export type MatchIntent =
  /** `erases` also takes the name of whoever began in that seat out of the table. */
  | { readonly type: 'forfeit'; readonly seat: Seat; readonly erases: boolean }
  /** Ends the game with these places by seat, or without them as it stands. */
  | { readonly type: 'conclude'; readonly reason: Phrase; readonly places?: readonly number[] | undefined };

type SystemIntent =
  | MatchIntent
  | { readonly type: 'start' | 'restore' | 'show-lobby' | 'lose-channel' }
  /** The scheduler chose this work by looking at one revision of the table, so it is stale at any other. */
  | (ScheduledWork & { readonly revision: number });

export type Intent = PersonIntent | SystemIntent;

export interface Seating {
  readonly holder: Person | Level;
  readonly language: Language;
}

/** With this, a match starts by itself, and its players move in the order given. */
interface Arrangement {
  /** Chosen beforehand, so that the match is opened only once, however late it is asked for again. */
  readonly id: string;
  readonly number: number;
  readonly terms: Omit<MatchTerms, 'openedAt'>;
  /** Opens the message that calls the players. */
  readonly call: Phrase;
}

export type OpenIntent =
  /** `against` also seats a computer player. */
  | {
      readonly type: 'new';
      readonly settings: TableSettings;
      readonly place: Place;
      readonly against?: Level | undefined;
    }
  /** With `level`, the computer players have that one instead of their own. */
  | {
      readonly type: 'rematch';
      readonly of: Table;
      readonly place: Place;
      readonly level?: Level | undefined;
    }
  /** Finishes a game that its rivals have left, against the computer and for no result. */
  | { readonly type: 'play-on'; readonly of: Table; readonly place: Place }
  /** For the system only: a table with no maker, and with these players seated. */
  | {
      readonly type: 'match';
      readonly settings: TableSettings;
      readonly place: Place;
      readonly players: readonly Seating[];
      readonly arranged?: Arrangement;
    };
