export const WIDTH = 1000;
export const INK = '#17110c';
export const CREAM = '#fbf0d8';
export const GOLD = '#f2c15b';
export const FADED = '#c4ac88';
