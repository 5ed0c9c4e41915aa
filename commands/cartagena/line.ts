// A line is some actions of one turn that are not played yet. It is worked out from a view, so it holds no hidden card.
import type { CartagenaAction } from '../../src/games/cartagena/actions.js';
import { type Foresight, foresee, legalActions, outcomeOf } from '../../src/games/cartagena/moves.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import type { Translate } from '../../src/text/translate.js';
import { codeOf } from './move-controls.js';
import { narrateBriefly } from './words.js';

export interface Line extends Foresight {
  readonly start: CartagenaView;
  readonly actions: readonly CartagenaAction[];
}

/** A way to write an action down. It includes where the move lands, so it stops fitting if that changes. */
type Notation = (view: CartagenaView, action: CartagenaAction) => string;

function landingOf(view: CartagenaView, action: CartagenaAction): number[] {
  const event = outcomeOf(view, action);
  return event && event.type !== 'pass' ? [event.to] : [];
}

/** For a control's id, which must name no card: "f9.0@23". */
export const asCode: Notation = (view, action) =>
  [codeOf(view, action), ...landingOf(view, action)].join('@');

/** For a stored plan: "skull 9 23", "back 18 17" or "end". */
export const asWords: Notation = (view, action) =>
  action.do === 'end'
    ? 'end'
    : [action.do === 'forward' ? action.card : 'back', action.from, ...landingOf(view, action)].join(' ');

/** The view's seat as the one to move. Out of turn, its turn starts from the board as it stands. */
export function asMover(view: CartagenaView): CartagenaView {
  const turn = view.seat ?? view.turn;
  return turn === view.turn ? view : { ...view, turn, actionsTaken: 0 };
}

/** Null unless every step is legal in its turn, and lands where it says. */
export function readLine(view: CartagenaView, steps: readonly string[], notation: Notation): Line | null {
  const start = asMover(view);
  const actions: CartagenaAction[] = [];
  for (const step of steps) {
    const { view: now, endsTurn } = foresee(start, actions);
    const action = !endsTurn && legalActions(now).find((each) => notation(now, each) === step);
    if (!action) return null;
    actions.push(action);
  }
  return { ...foresee(start, actions), start, actions };
}

export function writeLine({ start, actions }: Line, notation: Notation): string[] {
  return actions.map((action, index) => notation(foresee(start, actions.slice(0, index)).view, action));
}

export function describeLine({ events, actions }: Line, t: Translate): string {
  const endsEarly = actions.length > events.length;
  return [narrateBriefly(events, t), endsEarly && t('cartagena-button-end')].filter(Boolean).join(' · ');
}
