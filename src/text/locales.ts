// Finds the languages, each a folder of `.ftl` files in `locales/`, and loads their messages.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { packagePath } from '../package-path.js';

/** The name of a folder in `locales/`, such as `en` or `pt-BR`. */
export type Language = string;

export const LANGUAGE_CODE = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/;

const roots = [packagePath('locales')];
const bundles = new Map<Language, FluentBundle>();

/** Frees the parsed messages. A language is read again when it is next used. */
export const unloadLanguages = () => bundles.clear();

/** Adds a folder laid out like `locales/`, for a game that lives outside this package. */
export function addLocales(root: string): void {
  roots.push(root);
  unloadLanguages();
}

export function localeFolders(): string[] {
  const entries = readdirSync(packagePath('locales'), { withFileTypes: true });
  return entries.filter((entry) => !entry.isFile()).map(({ name }) => name);
}

export function filesOf(language: Language): { language: Language; path: string; source: string }[] {
  return roots
    .map((root) => join(root, language))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.ftl'))
    .map((path) => ({ language, path, source: legacyHookDecode(readFileSync(path)) }));
}

/** The decoder puts U+FFFD in place of bytes that are not UTF-8. */
export const isReadable = (source: string) => !source.includes('\ufffd');

export function bundleOf(language: Language): FluentBundle {
  const known = bundles.get(language);
  if (known) return known;
  // Isolation marks would break mentions and Markdown; `escapeMarkdown` isolates right-to-left names instead.
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const { source } of filesOf(language)) {
    if (isReadable(source)) bundle.addResource(new FluentResource(source));
  }
  bundles.set(language, bundle);
  return bundle;
}

/** A language's own text for a message. It is undefined if the language lacks it, or has a mistake in it. */
export function ownText(
  language: Language,
  id: string,
  args: Record<string, FluentVariable> = {},
): string | undefined {
  const bundle = bundleOf(language);
  const pattern = bundle.getMessage(id)?.value;
  const errors: Error[] = [];
  const text = pattern ? bundle.formatPattern(pattern, args, errors) : undefined;
  return errors.length === 0 ? text : undefined;
}

const orderOf = (language: Language) => Number(ownText(language, 'language-order')) || Number.MAX_VALUE;

/** Those that give a `language-order` come first. The others follow by their codes. */
export const LANGUAGES: readonly Language[] = localeFolders()
  .filter((name) => LANGUAGE_CODE.test(name))
  .sort((one, other) => orderOf(one) - orderOf(other) || one.localeCompare(other));

/** Discord allows 25 choices, and the settings use one for "automatic". */
export const OFFERED_LANGUAGES = LANGUAGES.slice(0, 24);
