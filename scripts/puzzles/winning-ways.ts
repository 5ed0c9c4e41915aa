// An exhaustive search of one turn, for the puzzle.

import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { foresee, legalActions, outcomeOf } from '../../src/games/cartagena/moves.js';
import { BOAT } from '../../src/games/cartagena/pieces.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { at } from '../../src/lists.js';

export interface Ways {
  /** How many ways there are to play the rest of the turn. */
  readonly all: number;
  readonly winning: readonly (readonly CartagenaAction[])[];
}

/** Follows every action that `choose` gives, to the end of the turn. No card beyond the row is played. */
export function waysFrom(view: CartagenaView, choose = legalActions): Ways {
  const branches = choose(view).map((action): Ways => {
    const after = foresee(view, [action]);
    if (after.endsTurn) return { all: 1, winning: after.view.winner === null ? [] : [[action]] };
    const { all, winning } = waysFrom(after.view, choose);
    return { all, winning: winning.map((rest) => [action, ...rest]) };
  });
  return {
    all: branches.reduce((sum, { all }) => sum + all, 0),
    winning: branches.flatMap(({ winning }) => winning),
  };
}

/** What a player tries first: to board, or to make the longest leap. With no card left, any move back. */
export function obviousActions(view: CartagenaView): CartagenaAction[] {
  const actions = legalActions(view);
  if (at(view.handSizes, view.turn) === 0) return actions;
  const leaps = actions.flatMap((action) => {
    const event = outcomeOf(view, action);
    return event?.type === 'forward' ? [{ action, to: event.to, spaces: event.to - event.from }] : [];
  });
  const longest = Math.max(...leaps.map(({ spaces }) => spaces));
  return leaps.filter(({ to, spaces }) => to === BOAT || spaces === longest).map(({ action }) => action);
}
