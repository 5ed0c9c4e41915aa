// What the pictures of Cartagena and of tournaments have in common.
export const WIDTH = 900;
/** The smallest lettering. It is just over 10 px where a phone shows the picture 330 px wide. */
export const SMALL_TEXT = 28;
export const GOLD = '#f2c15b';
export const CREAM = '#fbf0d8';
