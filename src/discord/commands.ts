import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  Routes,
} from 'discord.js';
import type { CommandDefinition, Localised, OptionDefinition } from '../chat/request.js';
import { retry } from './rest.js';

const RETRY_DELAYS = [0, 500, 2000];

const OPTION_TYPES = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
} as const;

function nameAndDescription(name: string, { en, ...others }: Localised) {
  return { name, description: en, description_localizations: others };
}

function optionOf({ name, description, type, required, autocomplete, choices, min, max }: OptionDefinition) {
  return {
    ...nameAndDescription(name, description),
    type: OPTION_TYPES[type],
    required,
    autocomplete,
    choices: choices?.map(({ value, name: { en, ...others } }) => ({
      value,
      name: en,
      name_localizations: others,
    })),
    ...(type === 'string' ? { min_length: min, max_length: max } : { min_value: min, max_value: max }),
  };
}

function commandOf({ name, description, subcommands }: CommandDefinition) {
  return {
    ...nameAndDescription(name, description),
    type: ApplicationCommandType.ChatInput,
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    options: subcommands.map((subcommand) => ({
      ...nameAndDescription(subcommand.name, subcommand.description),
      type: ApplicationCommandOptionType.Subcommand,
      options: subcommand.options.map(optionOf),
    })),
  };
}

const COMPARED_FIELDS = [
  ...['name', 'name_localizations', 'description', 'description_localizations', 'uk', 'ru'],
  ...['type', 'contexts', 'integration_types', 'options', 'required', 'autocomplete', 'choices', 'value'],
  ...['min_length', 'max_length', 'min_value', 'max_value'],
];

/** Discord adds fields of its own, leaves out or nulls the empty ones, and lists commands in any order. */
function normalise(commands: readonly object[]): string[] {
  const isEmpty = (value: unknown) => value === null || value === false || isDeepStrictEqual(value, []);
  return commands
    .map((command) => JSON.parse(JSON.stringify(command, (_, value) => (isEmpty(value) ? undefined : value))))
    .map((command) => JSON.stringify(command, COMPARED_FIELDS))
    .toSorted();
}

/** Registers the commands only if they differ from those Discord has. Returns true if they did. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  definitions: readonly CommandDefinition[],
): Promise<boolean> {
  const route = Routes.applicationCommands(applicationId);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = (await retry(RETRY_DELAYS, () => rest.get(route, { query }))) as APIApplicationCommand[];
  // An application with Activities has an Entry Point command. Discord refuses a list that leaves it out.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const body = [...definitions.map(commandOf), ...entryPoints];
  if (isDeepStrictEqual(normalise(registered), normalise(body))) return false;
  await retry(RETRY_DELAYS, () => rest.put(route, { body }));
  return true;
}
