// The sizes and colours of pictures on a dark background. Voyage is drawn on paper, and has its own.
export const WIDTH = 900;
/** The smallest lettering. It is just over 10 px where a phone shows the picture 330 px wide. */
export const SMALL_TEXT = 28;
export const GOLD = '#f2c15b';
export const CREAM = '#fbf0d8';
/** Suggested moves have this colour, because no seat has it. */
export const WHITE = '#ffffff';
export const INK = '#17110c';
export const FADED = '#c4ac88';
