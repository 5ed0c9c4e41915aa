import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import type { GameTypes, Seat } from '../src/games/game.js';
import { soleLeader } from '../src/games/places.js';
import type { Language } from '../src/text/translate.js';

/** The language of a picture, and the names of the players in it. */
export interface Cast {
  readonly language: Language;
  /** By seat. `handle` is used when the fonts cannot draw the name. */
  readonly players: readonly { readonly name: string; readonly handle?: string }[];
}

export interface Scene<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  /** What to show as arrows or tracks: the last turn, several turns, or a turn that is not yet confirmed. */
  readonly events: readonly T['event'][];
  /** Moves that have not been played. They are drawn on the position as it is, and marked as a suggestion. */
  readonly suggested?: readonly T['event'][];
  /** The suggested moves solve a puzzle, and are not a hint. */
  readonly isAnswer?: boolean;
  /** Marks where the view's own seat could move. */
  readonly showsChoices?: boolean;
  /** Each seat's place, in the picture that ends a game. */
  readonly places?: readonly number[];
}

export interface Drawing {
  /** Valid until the painter is next called, as it may be reused. */
  readonly canvas: Canvas;
  readonly alt: string;
  /** Names a stock palette, for a kind of picture that is drawn often and always has the same colours. */
  readonly palette?: string;
}

/** A piece as an emoji, which is shown in place of a standard one. `npm run emoji` draws it into assets/. */
export interface EmojiDrawing {
  /** The standard emoji that the game's messages have for the piece. */
  readonly symbol: string;
  /** Up to 25 small letters and underscores. No other game may use it. */
  readonly name: string;
  /** Draws on a clear square of 128 px, whose centre is the origin. It must read well at 22 px. */
  draw(context: SKRSContext2D): void;
}

/** Draws one game. A `Figure` is plain data for any picture but the board: a hand, a lesson, a chart. */
export interface Painter<T extends GameTypes = GameTypes, Figure = unknown> {
  board(scene: Scene<T>, cast: Cast): Drawing;
  figure(figure: Figure, cast: Cast): Drawing;
  /** A frame of the replay, at its final size. Without this, the replay shrinks the boards. */
  replayFrame?(scene: Scene<T>, cast: Cast): Canvas;
  readonly emoji?: readonly EmojiDrawing[];
}

export type Picture<T extends GameTypes = GameTypes, Figure = unknown> =
  { readonly scene: Scene<T> } | { readonly figure: Figure };

/** A result's places overrule the board, because a seat that was forfeited can still be the first to finish. */
export function winnerIn<T extends GameTypes>({ view, places }: Scene<T>): Seat | null {
  return places ? soleLeader(places) : view.winner;
}
