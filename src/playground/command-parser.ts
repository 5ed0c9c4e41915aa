import type {
  CommandDefinition,
  CommandInput,
  Localised,
  OptionDefinition,
  OptionValue,
  Person,
} from '../chat/request.js';
import { ok, type Result, refuse } from '../result.js';
import { cleanName } from '../text/user-text.js';

/** A subcommand under its full name, such as `/game join`. */
export interface Slash {
  readonly name: string;
  readonly command: string;
  readonly subcommand: string;
  readonly description: Localised;
  readonly options: readonly OptionDefinition[];
}

/** One `name:value` of a line. `start` is where its value begins. */
export interface Field {
  readonly option: OptionDefinition;
  readonly text: string;
  readonly start: number;
}

export interface Line {
  readonly slash: Slash;
  /** Whatever stands between the command and its first option. */
  readonly stray: string;
  readonly fields: readonly Field[];
}

export function slashesOf(commands: readonly CommandDefinition[]): Slash[] {
  return commands.flatMap(({ name: command, subcommands }) =>
    subcommands.map(({ name: subcommand, description, options }) => ({
      name: `/${command} ${subcommand}`,
      command,
      subcommand,
      description,
      options,
    })),
  );
}

/** Splits `/voyage sail to:Cape Town` at its options' names, so that values need no quotes. */
export function split(line: string, slashes: readonly Slash[]): Line | null {
  const [head = '', command, subcommand] = /^\s*\/?(\S+)\s+(\S+)/.exec(line) ?? [];
  const slash = slashes.find(({ name }) => name === `/${command} ${subcommand}`.toLowerCase());
  if (!slash) return null;
  const names = [...line.matchAll(/(?<=\s)([\w-]+):/g)].flatMap((match) => {
    const option = slash.options.find(({ name }) => name === match[1]?.toLowerCase());
    return option ? [{ option, at: match.index, start: match.index + match[0].length }] : [];
  });
  return {
    slash,
    stray: line.slice(head.length, names[0]?.at).trim(),
    fields: names.map(({ option, start }, index) => ({
      option,
      start,
      text: line.slice(start, names[index + 1]?.at).trim(),
    })),
  };
}

/** The value that Discord's client would send for a field, or why it would not send one. */
export function readField({ option, text }: Field, people: readonly Person[]): Result<OptionValue> {
  const is = (name: string) => name.toLowerCase() === text.toLowerCase();
  const oneOf = (values: readonly string[]) =>
    refuse('playground-bad-choice', { option: option.name, values: values.join(', ') });

  if (option.type === 'boolean') return is('true') || is('false') ? ok(is('true')) : oneOf(['true', 'false']);
  if (option.type === 'user') {
    const person =
      people.find(({ handle }) => is(handle) || is(`@${handle}`)) ??
      people.find(({ name }) => is(name) || is(`@${name}`));
    return person ? ok(person) : oneOf(people.map(({ handle }) => `@${handle}`));
  }
  if (option.type === 'integer') {
    const number = Number(text);
    const { name, min = -Infinity, max = Infinity } = option;
    if (!/^-?\d{1,15}$/.test(text)) return refuse('playground-bad-integer', { option: name });
    if (number < min) return refuse('playground-too-small', { option: name, min });
    return number > max ? refuse('playground-too-large', { option: name, max }) : ok(number);
  }
  if (!option.choices) return ok(text);
  const choice = option.choices.find(({ value, name }) => is(value) || Object.values(name).some(is));
  return choice ? ok(choice.value) : oneOf(option.choices.map(({ value }) => value));
}

export function parse(
  text: string,
  slashes: readonly Slash[],
  people: readonly Person[],
): Result<CommandInput> {
  const line = split(text, slashes);
  if (!line) return refuse('playground-unknown-command', { text: cleanName(text) });
  const { name, command, subcommand, options: known } = line.slash;
  if (line.stray) {
    if (known.length === 0) return refuse('playground-no-options', { command: name });
    const usage = [name, ...known.map((option) => `${option.name}:…`)].join(' ');
    return refuse('playground-stray-text', { usage });
  }
  const options: Record<string, OptionValue> = {};
  for (const field of line.fields.filter((each) => each.text)) {
    if (field.option.name in options) return refuse('playground-option-twice', { option: field.option.name });
    const value = readField(field, people);
    if (!value.ok) return value;
    options[field.option.name] = value.value;
  }
  const missing = known.find((option) => option.required && !(option.name in options));
  if (missing) return refuse('playground-option-missing', { option: missing.name });
  return ok({ kind: 'command', command, subcommand, options });
}

/** The line that `parse` reads as this input. */
export function spell({ command, subcommand, options }: CommandInput): string {
  const fields = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}:${typeof value === 'object' ? `@${value.handle}` : value}`,
  );
  return [`/${command}`, subcommand, ...fields].join(' ');
}
