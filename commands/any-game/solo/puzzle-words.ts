import { DIFFICULTIES, difficultyOn, type PuzzleDay, startOfDay } from '../../../src/games/puzzle.js';
import type { Translate } from '../../../src/text/translate.js';

/** A day as "29 December", and its difficulty as "●●○○○○○". */
export function dayArgs(day: PuzzleDay, { language }: Translate): { date: string; difficulty: string } {
  const format = new Intl.DateTimeFormat(language === 'en' ? 'en-GB' : language, {
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  });
  return {
    date: format.format(startOfDay(day)),
    difficulty: '●'.repeat(difficultyOn(day)).padEnd(DIFFICULTIES, '○'),
  };
}
