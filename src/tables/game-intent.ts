import type { GameTypes } from '../games/game.js';
import type { Phrase, Result } from '../result.js';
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
