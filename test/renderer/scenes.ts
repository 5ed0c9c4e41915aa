import { scenesOf } from '../../commands/tasks/scenes.js';
import type { Cast, Scene } from '../../renderer/painter.js';
import type { Game, GameTypes } from '../../src/games/game.js';
import { playGame, strategyOf } from '../../src/games/simulate.js';
import { range } from '../../src/lists.js';
import type { Language } from '../../src/text/translate.js';

const NAMES = ['Red', 'Blue', 'Yellow', 'Green', 'Purple', 'Orange'];

export function castOf(seats: number, language: Language = 'en'): Cast {
  return { language, players: NAMES.slice(0, seats).map((name) => ({ name })) };
}

/** A game between easy computer players as the channel sees it: the deal, then a scene for each turn. */
export function playScenes<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  seats: number,
  seed: number,
): Scene<T>[] {
  const players = range(seats).map(() => strategyOf(game, 'easy'));
  const { start, steps } = playGame(game, options, players, seed);
  return scenesOf(game, start, steps);
}
