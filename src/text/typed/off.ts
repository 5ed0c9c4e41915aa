import { foldTyping } from './fold.js';
import { pattern } from './words.js';

const OFF = pattern`^${'words-off'}\.?$`;

export function isOff(text: string): boolean {
  return OFF.test(foldTyping(text));
}
