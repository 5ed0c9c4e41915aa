import type { CommandInput, OptionDefinition, OptionValue, Person, Suggestion } from '../chat/request.js';
import type { Language } from '../text/translate.js';
import { type Field, type Line, readField, type Slash, split } from './command-parser.js';
import type { Completion, Completions } from './protocol.js';

export interface Sources {
  readonly slashes: readonly Slash[];
  readonly people: readonly Person[];
  readonly language: Language;
  suggest(input: CommandInput, focused: string): Promise<Suggestion[]>;
}

/** Ends a line so that typing goes straight on to the next option that must be given. */
function leadOn(line: string, open: readonly OptionDefinition[]): string {
  const next = open.find((option) => option.required);
  return `${line} ${next ? `${next.name}:` : ''}`;
}

function commandsFor(text: string, { slashes, language }: Sources): Completions {
  const words = text.toLowerCase().replace('/', '').split(/\s+/);
  const fits = ({ command, subcommand }: Slash) =>
    words.every((word) => command.startsWith(word) || subcommand.includes(word));
  const exact = split(text, slashes)?.slash;
  const items = slashes
    .filter(fits)
    .sort((left, right) => Number(right === exact) - Number(left === exact))
    .map(({ name, description, options }) => ({
      label: name,
      detail: description[language],
      line: leadOn(name, options),
    }));
  return { hint: '', items, unfinished: !exact || exact.options.some((option) => option.required) };
}

function fixedValues(option: OptionDefinition, { people, language }: Sources): Suggestion[] {
  if (option.type === 'boolean') return ['true', 'false'].map((value) => ({ name: value, value }));
  if (option.type === 'user') return people.map(({ name, handle }) => ({ name, value: `@${handle}` }));
  return (option.choices ?? []).map(({ name, value }) => ({ name: name[language], value }));
}

async function valuesFor({ slash, fields }: Line, focused: Field, sources: Sources): Promise<Suggestion[]> {
  if (!focused.option.autocomplete) {
    const typed = focused.text.toLowerCase();
    return fixedValues(focused.option, sources).filter(({ name, value }) =>
      `${name} ${value}`.toLowerCase().includes(typed),
    );
  }
  const options: Record<string, OptionValue> = {};
  for (const field of fields.filter(({ text }) => text)) {
    const value = readField(field, sources.people);
    if (value.ok) options[field.option.name] = value.value;
  }
  options[focused.option.name] = focused.text;
  return sources.suggest(
    { kind: 'command', command: slash.command, subcommand: slash.subcommand, options },
    focused.option.name,
  );
}

/** What may come next at the end of a line: a command, an option's name, or its value. */
export async function complete(text: string, sources: Sources): Promise<Completions> {
  const line = split(text, sources.slashes);
  const word = text.slice(text.search(/\S*$/));
  const focused = line?.fields.at(-1);
  if (!line || (word && !focused && !line.stray)) return commandsFor(text, sources);

  const open = line.slash.options.filter((option) => !line.fields.some((field) => field.option === option));
  const before = text.slice(0, text.length - word.length);
  const mayName = !focused || text.slice(focused.start, before.length).trim() !== '';
  const names = (mayName ? open : [])
    .filter(({ name }) => name.startsWith(word.toLowerCase()))
    .map(
      ({ name, description }): Completion => ({
        label: `${name}:`,
        detail: description[sources.language],
        line: `${before}${name}:`,
      }),
    );
  if (!focused || (mayName && !word)) {
    const unfinished = word !== '' || open.some((option) => option.required);
    return { hint: line.slash.description[sources.language], items: names, unfinished };
  }

  const suggestions = await valuesFor(line, focused, sources);
  const values = suggestions.map(({ name, value }) => ({
    label: name,
    detail: name === String(value) ? '' : String(value),
    line: leadOn(`${text.slice(0, focused.start)}${value}`, open),
  }));
  return {
    hint: focused.option.description[sources.language],
    items: [...values, ...names],
    // Text that the bot completes may mean something as it stands, so only a pick replaces it.
    unfinished: focused.option.autocomplete ? focused.text === '' : !readField(focused, sources.people).ok,
  };
}
