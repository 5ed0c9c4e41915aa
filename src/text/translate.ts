import { z } from 'zod';
import type { MessageId, Phrase, PhraseArgs } from '../result.js';
import { bundleOf, LANGUAGE_CODE, LANGUAGES, type Language, ownText } from './locales.js';
import { cleanName } from './user-text.js';

export { addLocales, LANGUAGES, type Language } from './locales.js';

/** Arguments go in as they are: pass a user's text through `escapeMarkdown` first. */
export interface Translate {
  (message: MessageId | Phrase, args?: PhraseArgs): string;
  readonly language: Language;
}

/** A message that the language lacks comes from the English bundle, and so takes English plural forms. */
function format(language: Language, { code, args = {} }: Phrase): string {
  const values = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [
      name,
      typeof value === 'object' ? format(language, value) : value,
    ]),
  );
  const own = ownText(language, code, values);
  if (own) return own;
  const english = bundleOf('en');
  const pattern = english.getMessage(code)?.value;
  if (!pattern) throw new Error(`No message ${code} in locales/en`);
  return english.formatPattern(pattern, values);
}

/** Takes a language or a locale. One that has no folder gets English. */
export function translator(locale: string): Translate {
  const language = languageOf(locale);
  const translate = (message: MessageId | Phrase, args?: PhraseArgs) =>
    format(language, typeof message === 'string' ? { code: message, args } : message);
  return Object.assign(translate, { language });
}

export function isMessageId(text: string): text is MessageId {
  return bundleOf('en').hasMessage(text);
}

/** For an id that is built from data, such as a port's name on a map. */
export function checkedMessageId(text: string): MessageId {
  if (!isMessageId(text)) throw new Error(`No message ${text} in locales/en`);
  return text;
}

/** The language for a locale such as `en-GB`: its own folder, or else the one without the region. */
export function findLanguage(locale: string): Language | undefined {
  return [locale, locale.replace(/-.*/, '')].find((code) => LANGUAGES.includes(code));
}

export function languageOf(locale = 'en'): Language {
  return findLanguage(locale) ?? 'en';
}

/** A language's name in that language, whoever reads it. */
export function languageName(code: Language): Phrase {
  const language = languageOf(code);
  return {
    code: 'language-choice',
    args: { name: cleanName(ownText(language, 'language-name') ?? '') || language },
  };
}

/** A stored language may have lost its folder since. It reads as English until the folder is back. */
export const languageSchema = z.string().regex(LANGUAGE_CODE);
