import { at } from '../../../lists.js';
import type { Chance } from '../../chance.js';
import type { Level } from '../../game.js';
import type { CartagenaAction, CartagenaEvent } from '../actions.js';
import { foresee, reveals } from '../moves.js';
import type { CartagenaView } from '../view.js';
import { bestLine, searchFrom } from './best-line.js';
import { bestLineLookingAhead } from './contest.js';
import { easyAction } from './easy.js';
import { EFFORTS } from './efforts.js';
import { candidatesSeen, largestError } from './errors.js';
import { actionsOf } from './line.js';
import { PATIENT_ROUNDS, pressOn } from './press-on.js';
import { SIGHTS, shortSightedAction } from './short-sight.js';
import { sureWin } from './sure-win.js';

function choose(
  view: CartagenaView,
  level: Level,
  chance: Chance,
  recent: readonly CartagenaEvent[],
): CartagenaAction[] {
  const error = largestError(view, level);
  if (level === 'easy') return [easyAction(view, error, chance)];
  const win = sureWin(view);
  if (win) return [win];
  if (level === 'casual' || level === 'keen') return [shortSightedAction(view, SIGHTS[level], error, chance)];
  if (level === 'normal') return actionsOf(at(candidatesSeen(searchFrom(view), 1, error, chance), 0).line);
  return actionsOf(bestLineLookingAhead(view, EFFORTS[level], error, chance, recent));
}

export function plan(
  view: CartagenaView,
  level: Level,
  chance: Chance,
  recent: readonly CartagenaEvent[] = [],
  turns = 0,
): CartagenaAction[] {
  if (view.winner !== null) return [];
  const isOverdue = turns >= PATIENT_ROUNDS * view.pirates.length;
  const actions: CartagenaAction[] = [];
  for (let now = view; ; ) {
    const chosen = isOverdue
      ? [sureWin(now) ?? pressOn(now)]
      : choose(now, level, chance, [...recent, ...foresee(view, actions).events]);
    for (const action of chosen) {
      actions.push(action);
      const ahead = foresee(now, [action]);
      if (ahead.endsTurn || reveals(now, action)) return actions;
      now = ahead.view;
    }
  }
}

/** How the turn would continue after a plan, without using the cards that it reveals. So it is always legal. */
export function followUp(view: CartagenaView, planned: readonly CartagenaAction[]): CartagenaAction[] {
  const ahead = foresee(view, planned);
  if (ahead.endsTurn) return [];
  const next = actionsOf(bestLine(ahead.view));
  return [...next, ...followUp(ahead.view, next)].filter((action) => action.do !== 'end');
}
