import type {
  CommandDefinition,
  CommandInput,
  Localised,
  OptionDefinition,
  OptionValue,
  Person,
  PickedChannel,
} from '../chat/request.js';
import { ok, type Result, refuse } from '../result.js';
import { cleanName } from '../text/user-text.js';

/** A command under its full name, such as `/play` or `/game join`. */
export interface SlashCommand {
  readonly name: string;
  readonly command: string;
  readonly subcommand: string;
  readonly description: Localised;
  readonly options: readonly OptionDefinition[];
}

/** The people and channels that an option can name. */
export interface Directory {
  readonly people: readonly Person[];
  readonly channels: readonly PickedChannel[];
}

/** One `name:value` pair. `start` is the index in the line where the value begins. */
export interface TypedOption {
  readonly option: OptionDefinition;
  readonly text: string;
  readonly start: number;
}

export interface TypedCommand {
  readonly slashCommand: SlashCommand;
  /** Text between the command and its first option. */
  readonly strayText: string;
  readonly fields: readonly TypedOption[];
}

/** The commands that can be typed. A command of the Apps menu cannot. */
export function slashCommandsOf(commands: readonly CommandDefinition[]): SlashCommand[] {
  return commands
    .filter(({ menuLabel }) => !menuLabel)
    .flatMap(({ name: command, description, subcommands }) =>
      (subcommands.length > 0 ? subcommands : [{ name: '', description, options: [] }]).map((each) => ({
        ...each,
        name: `/${command} ${each.name}`.trimEnd(),
        command,
        subcommand: each.name,
      })),
    );
}

/** Splits `/voyage sail to:Cape Town` at the option names, so that values need no quotes. */
export function splitCommand(line: string, slashCommands: readonly SlashCommand[]): TypedCommand | null {
  const [whole = '', first = '', command = '', subcommand = ''] = /^(\s*\/?(\S+))\s*(\S*)/.exec(line) ?? [];
  const slashCommand = slashCommands.find(
    (each) =>
      each.command === command.toLowerCase() && ['', subcommand.toLowerCase()].includes(each.subcommand),
  );
  if (!slashCommand) return null;
  const head = slashCommand.subcommand ? whole : first;
  const names = [...line.matchAll(/(?<=\s)([\w-]+):/g)].flatMap((match) => {
    const option = slashCommand.options.find(({ name }) => name === match[1]?.toLowerCase());
    return option ? [{ option, at: match.index, start: match.index + match[0].length }] : [];
  });
  return {
    slashCommand,
    strayText: line.slice(head.length, names[0]?.at).trim(),
    fields: names.map(({ option, start }, index) => ({
      option,
      start,
      text: line.slice(start, names[index + 1]?.at).trim(),
    })),
  };
}

/** Checks and converts an option's text, as Discord's client does. */
export function readOptionValue(
  { option, text }: TypedOption,
  { people, channels }: Directory,
): Result<OptionValue> {
  const matches = (name: string) => name.toLowerCase() === text.toLowerCase();
  const refuseChoice = (values: readonly string[]) =>
    refuse('playground-bad-choice', { option: option.name, values: values.join(', ') });

  if (option.type === 'boolean')
    return matches('true') || matches('false') ? ok(matches('true')) : refuseChoice(['true', 'false']);
  if (option.type === 'user') {
    const person =
      people.find(({ handle }) => matches(handle) || matches(`@${handle}`)) ??
      people.find(({ name }) => matches(name) || matches(`@${name}`));
    return person ? ok(person) : refuseChoice(people.map(({ handle }) => `@${handle}`));
  }
  if (option.type === 'channel' || option.type === 'text-channel') {
    const channel = channels.find(({ channelName }) => matches(channelName) || matches(`#${channelName}`));
    return channel ? ok(channel) : refuseChoice(channels.map(({ channelName }) => `#${channelName}`));
  }
  if (option.type === 'integer') {
    const number = Number(text);
    const { name, min = -Infinity, max = Infinity } = option;
    if (!/^-?\d{1,15}$/.test(text)) return refuse('playground-bad-integer', { option: name });
    if (number < min) return refuse('playground-too-small', { option: name, min });
    return number > max ? refuse('playground-too-large', { option: name, max }) : ok(number);
  }
  if (!option.choices) return ok(text);
  const choice = option.choices.find(
    ({ value, name }) => matches(value) || Object.values(name).some(matches),
  );
  return choice ? ok(choice.value) : refuseChoice(option.choices.map(({ value }) => value));
}

export function parseCommand(
  text: string,
  slashCommands: readonly SlashCommand[],
  directory: Directory,
): Result<CommandInput> {
  const line = splitCommand(text, slashCommands);
  if (!line) return refuse('playground-unknown-command', { text: cleanName(text) });
  const { name, command, subcommand, options: known } = line.slashCommand;
  if (line.strayText) {
    if (known.length === 0) return refuse('playground-no-options', { command: name });
    const usage = [name, ...known.map((option) => `${option.name}:…`)].join(' ');
    return refuse('playground-stray-text', { usage });
  }
  const options: Record<string, OptionValue> = {};
  for (const field of line.fields.filter((each) => each.text)) {
    if (field.option.name in options) return refuse('playground-option-twice', { option: field.option.name });
    const value = readOptionValue(field, directory);
    if (!value.ok) return value;
    options[field.option.name] = value.value;
  }
  const missing = known.find((option) => option.required && !(option.name in options));
  if (missing) return refuse('playground-option-missing', { option: missing.name });
  return ok({ kind: 'command', command, subcommand, options });
}

export function typedForm(value: OptionValue): string {
  if (typeof value !== 'object') return String(value);
  return 'handle' in value ? `@${value.handle}` : `#${value.channelName}`;
}

/** The reverse of `parseCommand`. */
export function formatCommand({ command, subcommand, options }: CommandInput): string {
  const fields = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}:${typedForm(value)}`,
  );
  return [`/${command}`, subcommand, ...fields].filter(Boolean).join(' ');
}
