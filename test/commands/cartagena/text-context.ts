import { SEAT_STYLES } from '../../../renderer/seats.js';
import { type Language, translator } from '../../../src/text/translate.js';

const NAMES = ['Red', 'Blue', 'Yellow', 'Green', 'Purple'];

export function textContextOf(seats: number, language: Language = 'en') {
  const names = NAMES.slice(0, seats).map((name, seat) => `${SEAT_STYLES[seat].emoji} ${name}`);
  return { t: translator(language), names };
}
