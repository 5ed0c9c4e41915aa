import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIMessageComponentInteraction,
  type APIModalSubmitInteraction,
  type APIUser,
  type APIUserApplicationCommandInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
  type ModalSubmitComponent,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type {
  CommandInput,
  ControlInput,
  FormInput,
  OptionValue,
  Person,
  PickedChannel,
  Place,
  Request,
} from '../chat/request.js';
import { channelKindOf } from './channel-types.js';
import type { NameLookup } from './name-cache.js';
import { grants, missingPermissions } from './permissions.js';

export type CommandInteraction =
  | APIChatInputApplicationCommandInteraction
  | APIApplicationCommandAutocompleteInteraction
  | APIUserApplicationCommandInteraction;
export type Interaction = CommandInteraction | APIMessageComponentInteraction | APIModalSubmitInteraction;

function personOf(user: APIUser, member?: { readonly nick?: string | null }): Person {
  return { id: user.id, name: member?.nick || user.global_name || user.username, handle: user.username };
}

/** What an interaction says of the users and channels that were picked in it. */
interface Resolved {
  readonly users?: Record<string, APIUser>;
  readonly members?: Record<string, { readonly nick?: string | null }>;
  readonly channels?: Record<string, { readonly name?: string | null }>;
}

function pickedPerson(id: string, resolved: Resolved = {}): Person | undefined {
  const user = resolved.users?.[id];
  return user && { ...personOf(user, resolved.members?.[id]), isBot: user.bot };
}

function pickedChannel(channelId: string, resolved: Resolved = {}): PickedChannel {
  return { channelId, channelName: resolved.channels?.[channelId]?.name ?? '' };
}

function subcommandOf({ data }: CommandInteraction) {
  const [first] = ('options' in data && data.options) || [];
  return first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
}

export function commandOf(interaction: CommandInteraction): CommandInput {
  const { data } = interaction;
  const { name: command, resolved } = data;
  const subcommand = subcommandOf(interaction);
  const options: Record<string, OptionValue | undefined> = {};
  if (data.type === ApplicationCommandType.User) options.player = pickedPerson(data.target_id, resolved);
  for (const { name, type, value } of subcommand?.options ?? []) {
    if (type === ApplicationCommandOptionType.Channel) options[name] = pickedChannel(value, resolved);
    else options[name] = type === ApplicationCommandOptionType.User ? pickedPerson(value, resolved) : value;
  }
  return { kind: 'command', command, subcommand: subcommand?.name ?? '', options };
}

/** The name of the option that is being typed. */
export function focusedOptionOf(interaction: CommandInteraction): string {
  return (
    subcommandOf(interaction)?.options?.find((option) => 'focused' in option && option.focused)?.name ?? ''
  );
}

function controlOf({ data }: APIMessageComponentInteraction): ControlInput {
  const value = 'values' in data ? data.values[0] : undefined;
  return { kind: 'control', id: data.custom_id, ...(value === undefined ? {} : { value }) };
}

/** A user or channel that Discord does not describe was picked when the form opened, and no longer exists. */
function answersOf(input: ModalSubmitComponent, resolved: Resolved = {}): OptionValue[] {
  switch (input.type) {
    case ComponentType.TextInput:
      return [input.value?.trim()].filter(Boolean);
    case ComponentType.UserSelect:
      return input.values.flatMap((id) => pickedPerson(id, resolved) ?? []);
    case ComponentType.ChannelSelect:
      return input.values.filter((id) => resolved.channels?.[id]).map((id) => pickedChannel(id, resolved));
    default:
      return 'values' in input ? input.values : [];
  }
}

function formOf({ data }: APIModalSubmitInteraction): FormInput {
  const inputs = data.components.flatMap((part) => (part.type === ComponentType.Label ? part.component : []));
  const values = inputs.map((input) => [input.custom_id, answersOf(input, data.resolved)]);
  return { kind: 'form', id: data.custom_id, values: Object.fromEntries(values) };
}

export function inputOf(interaction: Interaction): Request['input'] {
  if (interaction.type === InteractionType.ModalSubmit) return formOf(interaction);
  return interaction.type === InteractionType.MessageComponent
    ? controlOf(interaction)
    : commandOf(interaction);
}

export function requestOf<Input>(interaction: Interaction, input: Input, names: NameLookup): Request<Input> {
  const { id, member, guild_id: serverId, channel, app_permissions: granted } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user) throw new Error('The interaction names no user');
  const channelId = channel?.id ?? interaction.channel_id;
  const channelKind = channelKindOf(channel?.type);
  const parentId = channel && 'parent_id' in channel && channel.parent_id;
  const isThread = channelKind === 'thread' || channelKind === 'private-thread';
  const permissions = BigInt(member?.permissions ?? 0);
  if (!channelId) throw new Error('The interaction names no channel');
  const place: Place = serverId
    ? {
        serverId,
        serverName: names.serverName(serverId) ?? '',
        channelId,
        channelName: channel?.name ?? names.channelName(serverId, channelId) ?? '',
        ...(isThread && {
          thread: { parentId: parentId || channelId, isPrivate: channelKind === 'private-thread' },
        }),
      }
    : { serverId: null, channelId };
  return {
    id,
    user: personOf(user, member),
    locale: interaction.locale ?? interaction.guild_locale ?? 'en',
    place,
    channelKind,
    isModerator: grants(permissions, PermissionFlagsBits.ManageMessages),
    member: member && {
      roleIds: member.roles ?? [],
      managesServer: grants(permissions, PermissionFlagsBits.ManageGuild),
      isAdministrator: grants(permissions, PermissionFlagsBits.Administrator),
    },
    lacking: serverId && granted ? missingPermissions(BigInt(granted), channelKind) : [],
    input,
  };
}
