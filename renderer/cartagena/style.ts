export const WIDTH = 900;
/** The smallest lettering. It is just over 10 px where a phone shows the picture 330 px wide. */
export const SMALL_TEXT = 28;
/** For what is only suggested. No seat has this colour. */
export const WHITE = '#ffffff';
export const INK = '#17110c';
export const CREAM = '#fbf0d8';
export const GOLD = '#f2c15b';
export const FADED = '#c4ac88';
