import { type Game, type GameTypes, LEVELS, type Level } from './game.js';

/** A game with the options that it is played with, as a table has them. */
interface Variant {
  readonly game: Game;
  readonly options: GameTypes['options'];
}

export function playsLike({ game, options }: Variant, level: Level): Level {
  return game.playsLike?.(level, options) ?? level;
}

/** The levels that differ in strength, weakest first. */
export function distinctLevels(variant: Variant): Level[] {
  return LEVELS.filter((level) => playsLike(variant, level) === level);
}

/** The level one above or below the strongest level in `met`, if there is one. */
export function nextLevel(variant: Variant, met: readonly Level[], direction: 1 | -1): Level | undefined {
  const ladder = distinctLevels(variant);
  const strongest = Math.max(...met.map((level) => ladder.indexOf(playsLike(variant, level))));
  return strongest < 0 ? undefined : ladder[strongest + direction];
}
