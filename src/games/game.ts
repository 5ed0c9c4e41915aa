import type { ZodType } from 'zod';
import type { Phrase, Result } from '../result.js';
import type { Chance } from './chance.js';

/** Seats count from 0, in turn order. */
export type Seat = number;

/** Weakest first. */
export const LEVELS = ['easy', 'casual', 'keen', 'normal', 'sharp', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** What every game's view has. The `is` tag makes it a type error to use a position as a view. */
export interface View {
  readonly is: 'view';
  /** Whose view this is; null for the public's. */
  readonly seat: Seat | null;
  readonly turn: Seat;
  readonly winner: Seat | null;
}

/** The types of one game. All are plain JSON data, so they can be stored and sent to a thread. */
export interface GameTypes {
  readonly options: object;
  /** Everything, secrets included. It carries the options that the rules need. */
  readonly position: { readonly is: 'position' };
  readonly view: View;
  readonly action: { readonly do: string };
  /** Something that happened. Events are stored in a table's log, so their shape is a stored format. */
  readonly event: { readonly type: string; readonly seat: Seat };
  /** A player's standing orders; `never` in a game without them. */
  readonly order: object;
}

/** An action, played. */
export interface Step<T extends GameTypes = GameTypes> {
  readonly position: T['position'];
  /** The action as a record holds it, with every outcome of chance written in. */
  readonly action: T['action'];
  /** Built only from what everyone may see. */
  readonly events: readonly T['event'][];
  /** What only the mover may learn, such as the cards drawn. A table keeps them until the turn ends. */
  readonly privateEvents?: readonly T['event'][];
  /** Also true of the winning action. */
  readonly endsTurn: boolean;
  /** The mover learnt something new, so the action cannot be undone. */
  readonly reveals: boolean;
}

/** A choice that a player has yet to make in the lobby. */
export interface Choice {
  readonly kind: string;
  readonly open: readonly string[];
  /** Values that other players hold. */
  readonly taken: readonly string[];
}

/** One player's lobby choices so far, in the order in which they were due. */
export type Picks = readonly string[];

/**
 * What standing orders do next: play an action, or give the turn back (`lapse`) with a reason. Then they end,
 * unless they only `wait` for the player's answer to a question.
 */
export type OrderOutcome<T extends GameTypes> =
  { readonly action: T['action'] } | { readonly lapse: Phrase; readonly wait?: true };

/** One object describes a game. Every function is pure: chance is passed in, and nothing is changed. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** A record's `options`, with defaults filled in. */
  readonly optionsSchema: ZodType<T['options']>;
  readonly actionSchema: ZodType<T['action']>;
  seats(options: T['options']): { readonly min: number; readonly max: number };

  /** The next choice due from a player, or null once they have made them all. */
  choice?(options: T['options'], own: Picks, others: readonly Picks[]): Choice | null;
  /** `picks` has one complete entry per seat. Seat 0 moves first. */
  setUp(options: T['options'], picks: readonly Picks[], chance: Chance): T['position'];
  /** Checks and reads a record's `position`. Tables store positions in the same form. */
  readPosition(written: unknown, options: T['options'], seats: number): Result<T['position']>;
  writePosition(position: T['position']): object;

  /** At a table, `plan` is what that seat's player has planned. A game may put it in their view. */
  view(position: T['position'], seat: Seat | null, plan?: readonly string[]): T['view'];
  /** Takes the mover's view. If several actions have the same outcome, only one is listed. */
  legalActions(view: T['view']): T['action'][];
  /** Outcomes of chance written in the action are used; those left out are drawn. */
  apply(position: T['position'], action: T['action'], chance: Chance): Result<Step<T>>;
  /** Each seat's place, from 1; equal seats share one. */
  places(view: T['view']): number[];

  /** An action with nothing to decide, which the table plays for the player. It never ends a turn. */
  forcedAction?(view: T['view']): T['action'] | null;
  followOrder?(view: T['view'], order: T['order']): OrderOutcome<T>;
  /** Gives the level that stands for all those of equal strength. Without this method, all the levels differ. */
  playsLike?(level: Level, options: T['options']): Level;
  /**
   * A computer player's actions, up to the end of its turn or the first that reveals something. `recent` has the
   * public events of the latest whole turns and of this one so far, oldest first. `turns` counts the finished turns
   * of all seats.
   */
  plan(
    view: T['view'],
    level: Level,
    chance: Chance,
    recent?: readonly T['event'][],
    turns?: number,
  ): T['action'][];
}

/**
 * A game that can be played at a table. A table stores its events and orders, and cannot trust the actions
 * it gets.
 */
export interface TableGame<T extends GameTypes = GameTypes> extends Game<T> {
  readonly eventSchema: ZodType<T['event']>;
  readonly orderSchema: ZodType<T['order']>;
  /** Set if a plan is for one turn. The table then drops it when its player's turn ends. */
  readonly plansOneTurn?: true;
  /** The action with every outcome of chance left out, so that `apply` has to draw them. */
  withoutChance(action: T['action']): T['action'];
}
