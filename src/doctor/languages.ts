// Tells a translator what is wrong in `locales/`. None of it stops the bot.
import { relative } from 'node:path';
import { type Entry, lineOffset, parse, type VariableReference, Visitor } from '@fluent/syntax';
import { GAME_MODULES } from '../../commands/catalog.js';
import { commandsOf, definitionOf } from '../../commands/requests/definitions.js';
import { pictureLanguage } from '../../renderer/fonts.js';
import { LIMITS } from '../chat/limits.js';
import { packagePath } from '../package-path.js';
import {
  filesOf,
  isReadable,
  LANGUAGES,
  type Language,
  localeFolders,
  OFFERED_LANGUAGES,
} from '../text/locales.js';

class Variables extends Visitor {
  readonly names: string[] = [];

  override visitVariableReference({ id }: VariableReference): void {
    this.names.push(id.name);
  }
}

function variablesOf(entry: Entry): string[] {
  const variables = new Variables();
  variables.visit(entry);
  return variables.names;
}

/** `english` has the variables of each English message. */
function mistakeIn(entry: Entry, english: ReadonlyMap<string, string[]>): string | undefined {
  if (entry.type === 'Junk') return `${entry.annotations[0]?.message}. Mend the syntax.`;
  if (entry.type !== 'Message') return undefined;
  const id = entry.id.name;
  const known = english.get(id);
  if (!known) return `English has no message ${id}. Mend its name, or remove it.`;
  const unknown = variablesOf(entry).find((name) => !known.includes(name));
  return unknown && `${id} has no variable $${unknown}. Use only those of the English message.`;
}

function fileProblems(): string[] {
  const entries = filesOf('en').flatMap(({ source }) => parse(source, {}).body);
  const english = new Map(
    entries.flatMap((entry) => (entry.type === 'Message' ? [[entry.id.name, variablesOf(entry)]] : [])),
  );
  return LANGUAGES.flatMap(filesOf).flatMap(({ path, source }) => {
    const file = relative(packagePath(), path);
    if (!isReadable(source)) return `${file} cannot be read. Save it as UTF-8.`;
    return parse(source, {}).body.flatMap((entry) => {
      const mistake = mistakeIn(entry, english);
      const start = (entry.type === 'Message' ? entry.id : entry).span?.start ?? 0;
      return mistake ? `${file}:${lineOffset(source, start) + 1}: ${mistake}` : [];
    });
  });
}

function longDescriptions(): string[] {
  const commands = commandsOf(GAME_MODULES).map(definitionOf);
  const subcommands = commands.flatMap((command) => command.subcommands);
  const options = subcommands.flatMap((subcommand) => subcommand.options);
  const texts = [
    ...[...commands, ...subcommands, ...options].map(({ description }) => description),
    ...options.flatMap(({ choices = [] }) => choices.map(({ name }) => name)),
  ];
  return texts
    .flatMap((text) => Object.entries(text))
    .filter(([, text]) => text.length > LIMITS.option)
    .map(
      ([language, text]) =>
        `locales/${language}: Discord allows ${LIMITS.option} characters. Shorten "${text}".`,
    );
}

function folderProblem(name: Language): string | undefined {
  if (!LANGUAGES.includes(name)) return 'is ignored. Name it with a language code, such as de or pt-BR.';
  if (!OFFERED_LANGUAGES.includes(name))
    return `is in no menu, as they hold ${OFFERED_LANGUAGES.length} languages. To offer it, give it a language-order.`;
  return pictureLanguage(name) === name
    ? undefined
    : 'has letters that the fonts lack, so its pictures are in English.';
}

export function languageProblems(): string[] {
  const folders = localeFolders().flatMap((name) => {
    const problem = folderProblem(name);
    return problem ? `locales/${name} ${problem}` : [];
  });
  return [...folders, ...fileProblems(), ...new Set(longDescriptions())];
}
