import { translator } from '../src/text/translate.js';
import { cleanName, numberDuplicates, visibleName } from '../src/text/user-text.js';
import { canDraw } from './fonts.js';
import type { Cast } from './painter.js';

/** The limit on a tournament's name. A person's name is always shorter. */
const LONGEST_NAME = 48;
const LETTER = /[\p{L}\p{N}]/gu;
const letterCount = (text: string) => text.match(LETTER)?.length ?? 0;

/** The name without the characters that the fonts lack, or null if too little is left to recognise it. */
export function drawableName(name: string): string | null {
  const whole = cleanName(name, LONGEST_NAME);
  // Many accents on one letter would cover other text.
  const characters = [...whole.replace(/(\p{M})\p{M}+/gu, '$1')];
  const kept = cleanName(characters.map(nearestDrawable).join(''), LONGEST_NAME);
  const isIntact = kept !== '' && kept === whole;
  return isIntact || letterCount(kept) * 2 > letterCount(whole) ? kept : null;
}

function nearestDrawable(character: string): string {
  const plain = character.normalize('NFKC');
  const unaccented = plain.normalize('NFD').replace(/\p{M}/gu, '');
  const found = [character, plain, unaccented].find((form) => canDraw(form)) ?? ' ';
  return /\p{Default_Ignorable_Code_Point}/u.test(character) ? '' : found;
}

/** By seat, a name that the fonts can draw: the player's own, else their handle, else "Player 2". */
export function drawableNames({ language, players }: Cast): string[] {
  return players.map(
    ({ name, handle = '' }, seat) =>
      drawableName(name) ??
      drawableName(handle) ??
      translator(language)('pictures-player', { number: seat + 1 }),
  );
}

const ALT_NAME_LENGTH = 20;

/** Alt text is not drawn, so these names keep all their characters. */
export function altTextNames({ players, language }: Cast): string[] {
  const t = translator(language);
  const names = players.map(
    ({ name, handle = '' }, seat) =>
      cleanName(visibleName({ name, handle }), ALT_NAME_LENGTH) || t('pictures-player', { number: seat + 1 }),
  );
  // Names that were different can be alike once they are shortened.
  return numberDuplicates(names, ALT_NAME_LENGTH);
}
