import { isDeepStrictEqual } from 'node:util';
import type { REST } from '@discordjs/rest';
import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
  Routes,
} from 'discord-api-types/v10';
import { LIMITS } from '../chat/limits.js';
import type { CommandDefinition, Localised, OptionDefinition } from '../chat/request.js';
import { languageOf } from '../text/translate.js';
import { clip } from '../text/user-text.js';
import { PICKABLE_CHANNELS } from './channel-types.js';
import { retry } from './rest/rest.js';

const RETRY_DELAYS = [0, 500, 2000];
const LONGEST_NAME = 32;

const OPTION_TYPES = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  channel: ApplicationCommandOptionType.Channel,
  'text-channel': ApplicationCommandOptionType.Channel,
} as const;

/** Discord refuses all the commands if one has a locale that it does not know, or a text that is too long. */
function localizations(texts: Localised, limit: number = LIMITS.option): Record<string, string> {
  const entries = Object.values(Locale).flatMap((locale) => {
    const language = languageOf(locale);
    const text = language !== 'en' && texts[language];
    return text ? [[locale, clip(text, limit)]] : [];
  });
  return Object.fromEntries(entries);
}

function nameAndDescription(name: string, texts: Localised) {
  return { name, description: texts.en, description_localizations: localizations(texts) };
}

function optionOf({ name, description, type, required, autocomplete, choices, min, max }: OptionDefinition) {
  return {
    ...nameAndDescription(name, description),
    type: OPTION_TYPES[type],
    required,
    autocomplete,
    channel_types: PICKABLE_CHANNELS[type],
    choices: choices?.map(({ value, name }) => ({
      value,
      name: name.en,
      name_localizations: localizations(name),
    })),
    ...(type === 'string' ? { min_length: min, max_length: max } : { min_value: min, max_value: max }),
  };
}

function commandOf({ name, description, isForManagers, menuLabel, subcommands }: CommandDefinition) {
  const isInDms = !isForManagers && !menuLabel;
  const availability = {
    contexts: [InteractionContextType.Guild, ...(isInDms ? [InteractionContextType.BotDM] : [])],
    default_member_permissions: isForManagers ? Number(PermissionFlagsBits.ManageGuild) : undefined,
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
  if (menuLabel) {
    const name_localizations = localizations(menuLabel, LONGEST_NAME);
    return { name, name_localizations, type: ApplicationCommandType.User, ...availability };
  }
  return {
    ...nameAndDescription(name, description),
    type: ApplicationCommandType.ChatInput,
    ...availability,
    options: subcommands.map((subcommand) => ({
      ...nameAndDescription(subcommand.name, subcommand.description),
      type: ApplicationCommandOptionType.Subcommand,
      options: subcommand.options.map(optionOf),
    })),
  };
}

const COMPARED_FIELDS = [
  ...['name', 'name_localizations', 'description', 'description_localizations'],
  ...['type', 'contexts', 'integration_types', 'options', 'required', 'autocomplete', 'choices', 'value'],
  ...['min_length', 'max_length', 'min_value', 'max_value', 'channel_types', 'default_member_permissions'],
];

/**
 * Discord adds fields of its own, leaves out or nulls the empty ones, and lists commands in any order. It takes
 * permissions as a number, and gives them back as text.
 */
function normalise(commands: readonly object[]): string[] {
  const isEmpty = (value: unknown) => [null, false, '', []].some((empty) => isDeepStrictEqual(value, empty));
  const plain = (key: string, value: unknown) => {
    const plainValue = key.endsWith('_localizations') ? Object.entries(value ?? {}).sort() : value;
    if (isEmpty(plainValue)) return undefined;
    return key === 'default_member_permissions' && value !== undefined ? String(value) : plainValue;
  };
  return commands
    .map((command) => JSON.parse(JSON.stringify(command, plain)))
    .map((command) => JSON.stringify(command, COMPARED_FIELDS))
    .toSorted();
}

export interface Registration {
  readonly hasChanged: boolean;
  /** As Discord has them now, with their ids. */
  readonly commands: readonly APIApplicationCommand[];
}

/** Registers the commands only if they differ from those Discord has. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  definitions: readonly CommandDefinition[],
): Promise<Registration> {
  const route = Routes.applicationCommands(applicationId);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = (await retry(RETRY_DELAYS, () => rest.get(route, { query }))) as APIApplicationCommand[];
  // An application with Activities has an Entry Point command. Discord refuses a list that leaves it out.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const body = [...definitions.map(commandOf), ...entryPoints];
  if (isDeepStrictEqual(normalise(registered), normalise(body)))
    return { hasChanged: false, commands: registered };
  const commands = (await retry(RETRY_DELAYS, () => rest.put(route, { body }))) as APIApplicationCommand[];
  return { hasChanged: true, commands };
}
