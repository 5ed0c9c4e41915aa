import type { Scene } from '../../renderer/painter.js';
import type { Game, GameTypes, Step } from '../../src/games/game.js';
import { turnsOf } from '../../src/games/record.js';
import { at } from '../../src/lists.js';

/** A game as the channel saw it: the deal, then a scene for each turn. */
export function scenesOf<T extends GameTypes>(
  game: Game<T>,
  start: T['position'],
  steps: readonly Step<T>[],
): Scene<T>[] {
  const turns = turnsOf(steps).map((turn) => {
    const view = game.view(at(turn, turn.length - 1).position, null);
    const events = turn.flatMap((step) => step.events);
    return view.winner === null ? { view, events } : { view, events, places: game.places(view) };
  });
  return [{ view: game.view(start, null), events: [] }, ...turns];
}
