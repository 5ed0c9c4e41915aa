import { readFileSync } from 'node:fs';
import { GlobalFonts } from '@napi-rs/canvas';
import { memoised } from '../src/memoised.js';
import { packagePath } from '../src/package-path.js';
import { type Language, languageName, translator } from '../src/text/translate.js';
import { codePointsOf } from './glyphs.js';

/** `text` is for names and numbers. `title` is a serif font, only for our own words. */
export const FONT_FILES = { text: 'FiraSans_700Bold.ttf', title: 'Alegreya_800ExtraBold.ttf' } as const;
export type Face = keyof typeof FONT_FILES;

/** Latin and Cyrillic letters that a font with only the basic alphabets lacks. */
const SAMPLE = 'ńø\u0490\u0407\u0401 0123456789…';

const familyOf = (face: Face) => `Portolan ${face}`;

/** Registers a font at its first use, and gives the characters that it can draw. */
const load = memoised((face: Face): ReadonlySet<number> => {
  const path = packagePath('assets', 'fonts', FONT_FILES[face]);
  try {
    const codePoints = codePointsOf(readFileSync(path));
    // The registry is shared by all threads, so another may have filled it.
    if (!GlobalFonts.has(familyOf(face)) && !GlobalFonts.registerFromPath(path, familyOf(face))) {
      throw new Error('not a usable font');
    }
    return codePoints;
  } catch (cause) {
    throw new Error(`The font ${path} is missing or damaged. Install Portolan again to restore it.`, {
      cause,
    });
  }
});

/** A value for a context's `font`. It names a bundled font only, never one of the machine's. */
export function font(size: number, face: Face = 'text'): string {
  load(face);
  return `${size}px "${familyOf(face)}"`;
}

export function canDraw(text: string, face: Face = 'text'): boolean {
  const codePoints = load(face);
  return [...text].every((character) => codePoints.has(character.codePointAt(0) ?? 0));
}

/** A language whose own name the fonts cannot draw gets its pictures in English, and not as empty boxes. */
export function pictureLanguage(language: Language): Language {
  const name = translator(language)(languageName(language));
  return canDraw(name, 'text') && canDraw(name, 'title') ? language : 'en';
}

/** Each problem with the bundled fonts, and how to fix it. Empty if there is none. */
export function checkFonts(): string[] {
  return (['text', 'title'] as const).flatMap((face) => {
    try {
      if (canDraw(SAMPLE, face)) return [];
      return `The font ${FONT_FILES[face]} lacks Latin or Cyrillic letters. Install Portolan again to restore it.`;
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    }
  });
}
