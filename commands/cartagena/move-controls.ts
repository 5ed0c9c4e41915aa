// The buttons and menus that offer Cartagena's moves.

import { LIMITS } from '../../src/chat/limits.js';
import { type Button, button, type MenuOption, type Row } from '../../src/chat/message.js';
import { packButtons } from '../../src/chat/phone.js';
import type { CartagenaAction, CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { foresee, legalActions, outcomeOf, reveals } from '../../src/games/cartagena/moves.js';
import { BOAT, countCards } from '../../src/games/cartagena/pieces.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { chunks } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { HINT_MARK } from '../shared/words.js';
import { actionLabel, BACK_MARK, briefLabel, CARD_EMOJI, shortLabel } from './words.js';

/** Marks a move back that cannot be undone. */
export const FINAL_MARK = '🔒';

interface Move {
  readonly action: CartagenaAction;
  readonly event: Exclude<CartagenaEvent, { type: 'pass' }>;
}

const inBoardOrder = (one: Move, other: Move) =>
  one.event.from - other.event.from || one.event.to - other.event.to;

/** The code names a card by its index among the symbols in the hand, so it reveals nothing to other players. */
export function codeOf(view: CartagenaView, action: CartagenaAction): string {
  if (action.do !== 'forward') return action.do === 'back' ? `b${action.from}` : 'end';
  const kinds = countCards(view.hands[view.turn] ?? []);
  return `f${action.from}.${kinds.findIndex(({ card }) => card === action.card)}`;
}

/** In the order of the board. Of the pirates that a card takes to the same place, the rearmost is `usual`. */
export function movesOf(view: CartagenaView): { usual: Move[]; back: Move[]; other: Move[] } {
  const moves = legalActions(view)
    .flatMap((action): Move[] => {
      const event = outcomeOf(view, action);
      return event && event.type !== 'pass' ? [{ action, event }] : [];
    })
    .sort(inBoardOrder);
  const forward = moves.filter(({ event }) => event.type === 'forward');
  const landings = forward.map(({ event }) => `${'card' in event && event.card} ${event.to}`);
  const usual = forward.filter((_, index) => landings.indexOf(landings[index] ?? '') === index);
  return {
    usual,
    back: moves.filter(({ event }) => event.type === 'back'),
    other: forward.filter((move) => !usual.includes(move)),
  };
}

function fullLabel({ event }: Move, isFinal: boolean, t: Translate): string {
  const cards = event.type === 'back' ? (event.cards ?? []).map((card) => CARD_EMOJI[card]) : [];
  return [shortLabel(event, t, isFinal ? FINAL_MARK : BACK_MARK), ...cards].join(' ');
}

function buttonOf(view: CartagenaView, move: Move, label: string, isSuggested: boolean): Button {
  const { action, event } = move;
  const wins = foresee(view, [action]).view.winner !== null;
  const style = event.type === 'forward' ? 'primary' : undefined;
  const marked = [isSuggested && HINT_MARK, label, wins && '🏆'].filter(Boolean).join(' ');
  return button(marked, codeOf(view, action), isSuggested ? 'success' : style);
}

function optionOf(view: CartagenaView, { action, event }: Move, t: Translate): MenuOption {
  return {
    value: codeOf(view, action),
    label: actionLabel(event, t),
    emoji: event.type === 'forward' ? CARD_EMOJI[event.card] : undefined,
    description: t(event.to === BOAT ? 'cartagena-note-boards' : 'cartagena-note-ahead', {
      spaces: event.to - event.from,
    }),
  };
}

interface MoveLayout {
  /** If the moves need more lines than these, the foremost pirates' forward moves go in the menu. */
  readonly lines: number;
  readonly suggested: CartagenaAction | null;
  readonly isBrief: boolean;
  /** Whether a move that cannot be undone has `FINAL_MARK`. */
  readonly marksFinal: boolean;
}

/** Every legal move: rows of buttons, and then any menus. */
export function moveRows(
  view: CartagenaView,
  { lines, suggested, isBrief, marksFinal }: MoveLayout,
  t: Translate,
): Row[] {
  const { usual, back, other } = movesOf(view);
  const isSuggested = ({ action }: Move) =>
    suggested !== null && codeOf(view, action) === codeOf(view, suggested);
  // The step of a hint is always a button, where its mark can be seen.
  const forward = [...usual, ...other].toSorted(
    (one, next) => Number(isSuggested(next)) - Number(isSuggested(one)),
  );
  const labelOf = (move: Move) =>
    isBrief ? briefLabel(move.event, t) : fullLabel(move, marksFinal && reveals(view, move.action), t);
  const layout = (shown: number): Row[] => {
    const buttons = [...forward.slice(0, shown).sort(inBoardOrder), ...back].map((move) =>
      buttonOf(view, move, labelOf(move), isSuggested(move)),
    );
    const options = forward
      .slice(shown)
      .sort(inBoardOrder)
      .map((move) => optionOf(view, move, t));
    const menus = chunks(options, LIMITS.options).map(
      (group, index): Row => ({
        kind: 'menu',
        id: `other${index}`,
        placeholder: t('cartagena-menu-other'),
        options: group,
      }),
    );
    return [...packButtons(buttons), ...menus];
  };
  for (let shown = usual.length + other.filter(isSuggested).length; ; shown--) {
    const rows = layout(shown);
    if (rows.length <= lines || shown <= 1) return rows;
  }
}
