// Tells a translator what is wrong in `locales/`. None of it stops the bot, which shows English instead.
import { relative } from 'node:path';
import {
  type Entry,
  lineOffset,
  type MessageReference,
  parse,
  type VariableReference,
  Visitor,
} from '@fluent/syntax';
import { GAME_MODULES } from '../commands/catalog.js';
import { commandsOf, definitionOf } from '../commands/requests/definitions.js';
import { pictureLanguage } from '../renderer/fonts.js';
import { LIMITS } from '../src/chat/limits.js';
import { packagePath } from '../src/package-path.js';
import {
  filesOf,
  isReadable,
  LANGUAGES,
  type Language,
  localeFolders,
  OFFERED_LANGUAGES,
  ownText,
} from '../src/text/locales.js';

type Messages = ReadonlyMap<string, Entry>;

class References extends Visitor {
  readonly variables: string[] = [];
  readonly messages: string[] = [];

  override visitVariableReference({ id }: VariableReference): void {
    this.variables.push(id.name);
  }

  override visitMessageReference({ id }: MessageReference): void {
    this.messages.push(id.name);
  }
}

/** A message also takes the variables of those `others` that it refers to. */
function variablesOf(entry: Entry | undefined, others: Messages = new Map()): string[] {
  const found = new References();
  if (entry) found.visit(entry);
  return [...found.variables, ...found.messages.flatMap((id) => variablesOf(others.get(id), others))];
}

function mistakeIn(entry: Entry, language: Language, english: Messages): string | undefined {
  if (entry.type === 'Junk') return `${entry.annotations[0]?.message}. Mend the syntax.`;
  if (entry.type !== 'Message') return undefined;
  const id = entry.id.name;
  if (!english.has(id)) return `English has no message ${id}. Mend its name, or remove it.`;
  const known = variablesOf(english.get(id), english);
  const unknown = variablesOf(entry).find((name) => !known.includes(name));
  if (unknown) return `${id} has no variable $${unknown}. Use only those of the English message.`;
  const text = ownText(language, id, Object.fromEntries(known.map((name) => [name, 1])));
  return text === undefined
    ? `${id} refers to a message or term that this language lacks. Add that too.`
    : undefined;
}

function fileProblems(): string[] {
  const entries = filesOf('en').flatMap(({ source }) => parse(source, {}).body);
  const english = new Map(
    entries.flatMap((entry) => (entry.type === 'Message' ? [[entry.id.name, entry]] : [])),
  );
  return LANGUAGES.flatMap(filesOf).flatMap(({ language, path, source }) => {
    const file = relative(packagePath(), path);
    if (!isReadable(source)) return `${file} cannot be read. Save it as UTF-8.`;
    return parse(source, {}).body.flatMap((entry) => {
      const mistake = mistakeIn(entry, language, english);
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
  return undefined;
}

const folders = localeFolders().flatMap((name) => {
  const problem = folderProblem(name);
  return problem ? `locales/${name} ${problem}` : [];
});
const problems = [...folders, ...fileProblems(), ...new Set(longDescriptions())];
console.log(problems.join('\n') || `No mistakes in ${LANGUAGES.join(', ')}.`);
for (const language of LANGUAGES.filter((each) => pictureLanguage(each) !== each))
  console.log(`Note: the fonts lack letters of locales/${language}, so its pictures are in English.`);
process.exitCode = problems.length > 0 ? 1 : 0;
