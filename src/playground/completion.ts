import type { CommandInput, Localised, OptionDefinition, OptionValue, Suggestion } from '../chat/request.js';
import type { Language } from '../text/translate.js';
import {
  type Directory,
  readOptionValue,
  type SlashCommand,
  splitCommand,
  type TypedCommand,
  type TypedOption,
  typedForm,
} from './command-parser.js';
import type { Completions } from './protocol.js';

export interface CompletionContext {
  readonly slashCommands: readonly SlashCommand[];
  readonly directory: Directory;
  readonly language: Language;
  suggest(input: CommandInput, focused: string): Promise<Suggestion[]>;
}

export const textIn = (texts: Localised, language: Language) => texts[language] ?? texts.en;

/** Adds the next required option's name, so that the user can type its value at once. */
function withNextRequiredOption(line: string, unusedOptions: readonly OptionDefinition[]): string {
  const next = unusedOptions.find((option) => option.required);
  return `${line} ${next ? `${next.name}:` : ''}`;
}

function commandsFor(text: string, { slashCommands, language }: CompletionContext): Completions {
  const words = text.toLowerCase().replace('/', '').split(/\s+/);
  const matches = ({ command, subcommand }: SlashCommand) =>
    words.every((word) => command.startsWith(word) || subcommand.includes(word));
  const exact = splitCommand(text, slashCommands)?.slashCommand;
  const items = slashCommands
    .filter(matches)
    .sort((left, right) => Number(right === exact) - Number(left === exact))
    .map(({ name, description, options }) => ({
      label: name,
      detail: textIn(description, language),
      line: withNextRequiredOption(name, options),
    }));
  return { hint: '', items, unfinished: !exact || exact.options.some((option) => option.required) };
}

function fixedValues(option: OptionDefinition, { directory, language }: CompletionContext): Suggestion[] {
  if (option.type === 'boolean') return ['true', 'false'].map((value) => ({ name: value, value }));
  if (option.type === 'user')
    return directory.people.map((person) => ({ name: person.name, value: typedForm(person) }));
  if (option.type === 'channel' || option.type === 'text-channel')
    return directory.channels.map((channel) => ({ name: typedForm(channel), value: typedForm(channel) }));
  return (option.choices ?? []).map(({ name, value }) => ({ name: textIn(name, language), value }));
}

async function valuesFor(
  { slashCommand, fields }: TypedCommand,
  focused: TypedOption,
  context: CompletionContext,
): Promise<Suggestion[]> {
  if (!focused.option.autocomplete) {
    const typed = focused.text.toLowerCase();
    return fixedValues(focused.option, context).filter(({ name, value }) =>
      `${name} ${value}`.toLowerCase().includes(typed),
    );
  }
  const options: Record<string, OptionValue> = {};
  for (const field of fields.filter(({ text }) => text)) {
    const value = readOptionValue(field, context.directory);
    if (value.ok) options[field.option.name] = value.value;
  }
  options[focused.option.name] = focused.text;
  return context.suggest(
    { kind: 'command', command: slashCommand.command, subcommand: slashCommand.subcommand, options },
    focused.option.name,
  );
}

/** Suggestions for the end of a line: a command, an option's name, or its value. */
export async function complete(text: string, context: CompletionContext): Promise<Completions> {
  const line = splitCommand(text, context.slashCommands);
  const word = text.slice(text.search(/\S*$/));
  const focused = line?.fields.at(-1);
  if (!line || (word && !focused && !line.strayText)) return commandsFor(text, context);

  const unusedOptions = line.slashCommand.options.filter(
    (option) => !line.fields.some((field) => field.option === option),
  );
  const before = text.slice(0, text.length - word.length);
  const canStartOption = !focused || text.slice(focused.start, before.length).trim() !== '';
  const names = (canStartOption ? unusedOptions : [])
    .filter(({ name }) => name.startsWith(word.toLowerCase()))
    .map(({ name, description }) => ({
      label: `${name}:`,
      detail: textIn(description, context.language),
      line: `${before}${name}:`,
    }));
  if (!focused || (canStartOption && !word)) {
    const unfinished = word !== '' || unusedOptions.some((option) => option.required);
    return { hint: textIn(line.slashCommand.description, context.language), items: names, unfinished };
  }

  const suggestions = await valuesFor(line, focused, context);
  const values = suggestions.map(({ name, value }) => ({
    label: name,
    // As in Discord, a value is hidden. A person's handle is shown, because two people may share a name.
    detail: focused.option.type === 'user' ? String(value) : '',
    line: withNextRequiredOption(`${text.slice(0, focused.start)}${value}`, unusedOptions),
  }));
  return {
    hint: textIn(focused.option.description, context.language),
    items: [...values, ...names],
    // An autocompleted option accepts free text, so Enter must not replace what was typed.
    unfinished: focused.option.autocomplete
      ? focused.text === ''
      : !readOptionValue(focused, context.directory).ok,
  };
}
