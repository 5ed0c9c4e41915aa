const FROM_THE_CELL = /\b0→/;

/** For each exercise, the labels of the moves that pass it, in any language. */
export const RIGHT_MOVES = [
  [FROM_THE_CELL],
  [/→20/],
  [/14→/],
  [FROM_THE_CELL, FROM_THE_CELL, FROM_THE_CELL],
  [/\b3→/],
  [/27→37/, /33→37/],
];
