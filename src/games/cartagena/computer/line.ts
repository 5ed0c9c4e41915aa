import { at } from '../../../lists.js';
import type { CartagenaAction } from '../actions.js';
import { SYMBOLS } from '../pieces.js';

/** An action in ten bits: its kind, then the space it starts from. The kinds below `BACK` play a symbol. */
export type Move = number;
/** Up to three moves in one integer, the first in the lowest bits; 0 is the empty line. */
export type Line = number;

export const BACK = SYMBOLS.length;
export const END = BACK + 1;

const SPACE_BITS = 6;
const MOVE_BITS = 10;

export const moveOf = (kind: number, from: number): Move => ((kind + 1) << SPACE_BITS) | from;
export const kindOf = (move: Move): number => (move >> SPACE_BITS) - 1;
export const startOf = (move: Move): number => move & ((1 << SPACE_BITS) - 1);

export const firstOf = (line: Line): Move => line & ((1 << MOVE_BITS) - 1);
export const restOf = (line: Line): Line => line >> MOVE_BITS;
export const extended = (line: Line, length: number, move: Move): Line =>
  line | (move << (length * MOVE_BITS));

export function actionsOf(line: Line): CartagenaAction[] {
  if (line === 0) return [];
  const kind = kindOf(firstOf(line));
  const from = startOf(line);
  if (kind === END) return [{ do: 'end' }];
  const action: CartagenaAction =
    kind === BACK ? { do: 'back', from } : { do: 'forward', card: at(SYMBOLS, kind), from };
  return [action, ...actionsOf(restOf(line))];
}

export function lineOf(actions: readonly CartagenaAction[]): Line {
  return actions.reduce((line, action, index) => {
    if (action.do === 'end') return extended(line, index, moveOf(END, 0));
    const kind = action.do === 'back' ? BACK : SYMBOLS.indexOf(action.card);
    return extended(line, index, moveOf(kind, action.from));
  }, 0);
}
