import type { Puzzle, PuzzleDay } from '../../../src/games/puzzle.js';
import type { TaskPools } from '../../tasks/task-pools.js';
import type { GameModule } from '../game-module.js';

const MOST_KEPT = 8;

/** Finding a puzzle takes about a second, so everyone who asks for a day shares one search. */
export class PuzzleCache {
  readonly #found = new Map<string, Promise<Puzzle | null>>();

  constructor(private readonly pools: TaskPools) {}

  /** Null for a game without puzzles. */
  on(day: PuzzleDay, gameModule: GameModule): Promise<Puzzle | null> {
    const key = `${gameModule.game.id} ${day}`;
    const known = this.#found.get(key);
    if (known) return known;
    const search = this.pools.run('puzzle', gameModule, day);
    search.catch(() => this.#found.delete(key));
    this.#found.set(key, search);
    for (const old of [...this.#found.keys()].slice(0, -MOST_KEPT)) this.#found.delete(old);
    return search;
  }
}
