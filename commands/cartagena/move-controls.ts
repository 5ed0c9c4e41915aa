// The buttons and menus that offer Cartagena's moves.
import { LIMITS } from '../../src/chat/limits.js';
import { type Button, button, type MenuOption, type Row } from '../../src/chat/message.js';
import type { CartagenaAction, CartagenaEvent } from '../../src/games/cartagena/actions.js';
import { foresee, legalActions, outcomeOf, reveals } from '../../src/games/cartagena/moves.js';
import { BOAT, countCards } from '../../src/games/cartagena/pieces.js';
import type { CartagenaView } from '../../src/games/cartagena/view.js';
import { chunks } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { HINT_MARK } from '../shared/words.js';
import { actionLabel, BACK_MARK, CARD_EMOJI, shortLabel } from './words.js';

/** For a move back that cannot be undone. */
export const FINAL_MARK = '🔒';
/** What fits across a phone. Rows get longer only if there would be too many components otherwise. */
const FORWARDS_IN_A_ROW = [3, 4, 5];
const BACKS_IN_A_ROW = 2;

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

function buttonOf(view: CartagenaView, { action, event }: Move, isSuggested: boolean, t: Translate): Button {
  const parts = [
    ...(isSuggested ? [HINT_MARK] : []),
    shortLabel(event, t, reveals(view, action) ? FINAL_MARK : BACK_MARK),
    ...(event.type === 'back' ? (event.cards ?? []).map((card) => CARD_EMOJI[card]) : []),
    ...(foresee(view, [action]).view.winner === null ? [] : ['🏆']),
  ];
  const style = event.type === 'forward' ? 'primary' : undefined;
  return button(parts.join(' '), codeOf(view, action), isSuggested ? 'success' : style);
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

/** Every legal move, in at most `room` components. A row counts as one, and so does each control in it. */
export function moveRows(
  view: CartagenaView,
  room: number,
  suggested: CartagenaAction | null,
  t: Translate,
): Row[] {
  const { usual, back, other } = movesOf(view);
  const isSuggested = ({ action }: Move) =>
    suggested !== null && codeOf(view, action) === codeOf(view, suggested);
  // The step of a hint is always a button, where its mark can be seen.
  const forward = [...usual, ...other].toSorted(
    (one, next) => Number(isSuggested(next)) - Number(isSuggested(one)),
  );
  const wanted = usual.length + other.filter(isSuggested).length;
  const rowsOf = (moves: readonly Move[], length: number) =>
    chunks(
      moves.map((move) => buttonOf(view, move, isSuggested(move), t)),
      length,
    );
  const layout = (shown: number, length: number): Row[] => {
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
    return [
      ...rowsOf(forward.slice(0, shown).sort(inBoardOrder), length),
      ...rowsOf(back, BACKS_IN_A_ROW),
      ...menus,
    ];
  };
  const fits = (rows: Row[]) => rows.length + rows.flat().length <= room;
  for (let shown = wanted; ; shown--) {
    const rows = FORWARDS_IN_A_ROW.map((length) => layout(shown, length)).find(fits);
    if (rows) return rows;
  }
}
