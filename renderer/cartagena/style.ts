/** For what is only suggested. No seat has this colour. */
export const WHITE = '#ffffff';
export const INK = '#17110c';
export const FADED = '#c4ac88';
