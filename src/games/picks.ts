import { type Chance, pick } from './chance.js';
import type { Choice, Game, GameTypes, Picks } from './game.js';

export function dueChoice<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  picks: readonly Picks[],
  player: number,
): Choice | null {
  return game.choice?.(options, picks[player] ?? [], picks.toSpliced(player, 1)) ?? null;
}

/** Makes at random every choice that is still due. */
export function completePicks<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  picks: readonly Picks[],
  chance: Chance,
): Picks[] {
  const complete = picks.map((own) => [...own]);
  for (const [player, own] of complete.entries()) {
    for (let due = dueChoice(game, options, complete, player); due; ) {
      own.push(pick(due.open, chance));
      due = dueChoice(game, options, complete, player);
    }
  }
  return complete;
}
