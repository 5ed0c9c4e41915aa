import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { z } from 'zod';
import { packagePath } from '../package-path.js';
import type { MessageId, Phrase, PhraseArgs } from '../result.js';

export const LANGUAGES = ['en', 'uk', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Arguments go in as they are: pass a user's text through `escapeMarkdown` first. */
export interface Translate<Code extends string = MessageId> {
  (message: Code | Phrase<Code>, args?: PhraseArgs<Code>): string;
  readonly language: Language;
}

const folders = [packagePath('locales')];
const bundles = new Map<Language, FluentBundle>();

/** Adds a folder laid out like `locales/`, for a game that lives outside this package. */
export function addLocales(folder: string): void {
  folders.push(folder);
  bundles.clear();
}

function bundleOf(language: Language): FluentBundle {
  const known = bundles.get(language);
  if (known) return known;
  // Isolation marks would break mentions and Markdown; `escapeMarkdown` isolates right-to-left names instead.
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const folder of folders.map((root) => join(root, language))) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
      bundle.addResource(new FluentResource(readFileSync(join(folder, file), 'utf8')));
    }
  }
  bundles.set(language, bundle);
  return bundle;
}

function format(language: Language, { code, args = {} }: Phrase<string>): string {
  const bundle = bundleOf(language);
  const pattern = bundle.getMessage(code)?.value;
  if (!pattern) throw new Error(`No message ${code} in locales/${language}`);
  const values = Object.entries(args).map(([name, value]) => [
    name,
    typeof value === 'object' ? format(language, value) : value,
  ]);
  return bundle.formatPattern(pattern, Object.fromEntries(values));
}

/** For callers outside this package, whose ids the compiler cannot check. */
export function uncheckedTranslator(language: Language): Translate<string> {
  const translate = (message: string | Phrase<string>, args?: PhraseArgs<string>) =>
    format(language, typeof message === 'string' ? { code: message, args } : message);
  return Object.assign(translate, { language });
}

export function translator(language: Language): Translate {
  return uncheckedTranslator(language);
}

export function isMessageId(text: string): text is MessageId {
  return bundleOf('en').hasMessage(text);
}

/** For an id that is built from data, such as a port's name on a map. */
export function checkedMessageId(text: string): MessageId {
  if (!isMessageId(text)) throw new Error(`No message ${text} in locales/en`);
  return text;
}

/** The language for a locale such as `uk` or `en-GB`; English for one we do not have. */
export function languageOf(locale: string | undefined): Language {
  return LANGUAGES.find((language) => language === locale?.split('-')[0]) ?? 'en';
}

export const languageSchema = z.enum(LANGUAGES);
