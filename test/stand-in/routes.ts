import { ApplicationCommandType, ChannelType } from 'discord-api-types/v10';
import { ApiError, assertValid } from './api-error.js';
import { DOCTOR_ROUTES, orArchiving } from './doctor-routes.js';
import { checkOwnEmoji, EMOJI_ROUTES } from './emoji.js';
import { checkCommandMentions, checkCommands, checkThread, NONCE_LIFETIME } from './limits.js';
import { Message, type Upload } from './message.js';
import type { Command, InteractionResponse, MessageBody } from './payloads.js';
import { type PermissionName, snowflake } from './places.js';
import type { DiscordState } from './state.js';

interface RouteRequest<Body = unknown> {
  /** The ids in its path, in order. */
  readonly ids: string[];
  readonly query: URLSearchParams;
  readonly body: Body;
  readonly uploads: Upload[];
}

function post(state: DiscordState, { ids: [channelId], body, uploads }: RouteRequest<MessageBody>) {
  const channel = state.channel(channelId);
  const attaching: PermissionName[] = uploads.length > 0 ? ['AttachFiles'] : [];
  channel.requirePermissions(channel.parent ? 'SendMessagesInThreads' : 'SendMessages', ...attaching);
  if (channel.recipient && state.quarantined) throw new ApiError('quarantined');
  if (channel.recipient?.dmsOpen === false) throw new ApiError('dmsClosed');
  if (channel.locked) throw new ApiError('locked');
  state.checkUploads(channel, uploads);
  checkCommandMentions(body, state.commands);
  checkOwnEmoji(body, state);

  const message = new Message(channel, state.now());
  message.write(body, uploads);
  // Discord compares nonces per author, across all channels.
  const earlier = body.enforce_nonce && body.nonce !== undefined && state.nonces.get(body.nonce);
  if (earlier && state.now() - earlier.createdAt < NONCE_LIFETIME) {
    if (earlier.deleted) throw new ApiError('unknownMessage');
    return earlier.toJSON();
  }
  if (body.nonce !== undefined) state.nonces.set(body.nonce, Object.assign(message, { nonce: body.nonce }));
  message.ping(body.allowed_mentions);
  channel.archived = false;
  return state.show(message);
}

function edit(
  state: DiscordState,
  { ids: [channelId, messageId], body, uploads }: RouteRequest<MessageBody>,
) {
  const channel = state.channel(channelId);
  channel.requirePermissions(...(uploads.length > 0 ? ['AttachFiles' as const] : []));
  if (channel.archived) throw new ApiError('archived');
  const message = channel.posts.find(({ id }) => id === messageId);
  if (!message) throw new ApiError('unknownMessage');
  state.checkUploads(channel, uploads);
  checkCommandMentions(body, state.commands);
  checkOwnEmoji(body, state);
  message.write(body, uploads);
  return state.show(message);
}

function openDirect(state: DiscordState, { body }: RouteRequest<{ recipient_id: string }>) {
  if (state.quarantined) throw new ApiError('quarantined');
  const user = state.users.find(({ id }) => id === body.recipient_id);
  if (!user) throw new ApiError('badRecipient');
  return user.dm;
}

function openThread(
  state: DiscordState,
  { ids: [channelId], body }: RouteRequest<{ name: string; type?: number }>,
) {
  const channel = state.channel(channelId);
  // A thread is private unless it says otherwise.
  const { type = ChannelType.PrivateThread } = body;
  channel.requirePermissions(
    type === ChannelType.PrivateThread ? 'CreatePrivateThreads' : 'CreatePublicThreads',
  );
  const { server } = channel;
  if (!server || (channel.type !== ChannelType.GuildText && channel.type !== ChannelType.GuildAnnouncement))
    throw new ApiError('wrongChannelType');
  assertValid(type === channel.publicThreadType, `a thread here cannot be of type ${type}`);
  checkThread(body);
  if (server.forbiddenWords?.test(body.name)) throw new ApiError('wordInName');
  const active = server.channels.filter(({ parent, archived, deleted }) => parent && !archived && !deleted);
  if (active.length >= server.maxActiveThreads) throw new ApiError('tooManyThreads');
  return Object.assign(channel.addThread(body.name), { ownerId: state.bot.id });
}

function changeChannel(state: DiscordState, { ids: [channelId], body }: RouteRequest) {
  const channel = state.channel(channelId);
  const onlyReopens = channel.parent && !channel.locked && JSON.stringify(body) === '{"archived":false}';
  channel.requirePermissions(onlyReopens ? 'SendMessages' : 'ManageThreads');
  return Object.assign(channel, { archived: false });
}

function addThreadMember(state: DiscordState, request: RouteRequest): undefined {
  const [channelId, userId = ''] = request.ids;
  const thread = state.channel(channelId);
  thread.requirePermissions('SendMessagesInThreads');
  if (!thread.parent) throw new ApiError('wrongChannelType');
  if (thread.archived) throw new ApiError('archived');
  readMember(state, { ...request, ids: [thread.server?.id ?? '', userId] });
  thread.members.add(userId);
}

function readChannel(state: DiscordState, { ids: [channelId] }: RouteRequest) {
  const channel = state.channel(channelId);
  channel.requirePermissions();
  return channel;
}

function serverOf(state: DiscordState, id: string | undefined) {
  const server = state.servers.find((each) => each.id === id && each.hasBot);
  if (!server) throw new ApiError('unknownGuild');
  return server;
}

function readMember(state: DiscordState, { ids: [serverId, userId] }: RouteRequest) {
  const server = serverOf(state, serverId);
  if (userId === state.bot.id) return { user: state.bot, roles: [server.botRoleId] };
  const user = state.users.find(({ id }) => id === userId);
  if (!user || server.outsiders.has(user.id)) throw new ApiError('unknownMember');
  return { user, roles: user.isStaff ? [server.staffRoleId] : [] };
}

function listServers(state: DiscordState, { query }: RouteRequest) {
  const limit = Number(query.get('limit') ?? 200);
  assertValid(limit <= 200, 'a page has at most 200 servers');
  return state.servers
    .filter(({ id, hasBot }) => hasBot && BigInt(id) > BigInt(query.get('after') ?? 0))
    .slice(0, limit)
    .map(({ id, name }) => ({ id, name }));
}

/** Like Discord, it adds fields, drops empty ones, and includes translations only if asked. */
function listCommands(state: DiscordState, { query }: RouteRequest) {
  const isDropped = (key: string, value: unknown) =>
    (key.endsWith('_localizations') && query.get('with_localizations') !== 'true') ||
    (key !== '' && (value === false || value === '' || (Array.isArray(value) && value.length === 0)));
  const listed: Partial<Command>[] = JSON.parse(
    JSON.stringify(state.commands, (key, value) => (isDropped(key, value) ? undefined : value)),
  );
  return listed.toReversed().map((command) => ({
    name_localizations: null,
    description: '',
    dm_permission: true,
    nsfw: false,
    ...command,
  }));
}

function register(state: DiscordState, { body }: RouteRequest<Command[]>) {
  const isEntryPoint = ({ type }: Command) => type === ApplicationCommandType.PrimaryEntryPoint;
  if (state.commands.some(isEntryPoint) && !body.some(isEntryPoint)) throw new ApiError('entryPoint');
  checkCommands(body.filter((command) => !isEntryPoint(command)));
  const application_id = state.applicationId;
  state.commands = body.map((command) => ({
    ...command,
    default_member_permissions: command.default_member_permissions?.toString() ?? null,
    id:
      state.commands.find(({ name, type }) => name === command.name && type === command.type)?.id ??
      snowflake(),
    version: snowflake(),
    application_id,
  }));
  return state.commands;
}

function acknowledge(
  state: DiscordState,
  { ids: [id, token = ''], body, uploads }: RouteRequest<InteractionResponse>,
): undefined {
  const interaction = state.interactions.get(token);
  if (!interaction || interaction.id !== id) throw new ApiError('unknownInteraction');
  interaction.respond(body, uploads);
}

function webhookOf(state: DiscordState, [applicationId, token = '']: string[]) {
  const interaction = state.interactions.get(token);
  if (applicationId !== state.applicationId || !interaction) throw new ApiError('unknownWebhook');
  return interaction;
}

const ORIGINAL = '/webhooks/{webhook_id}/{webhook_token}/messages/@original';

/** Each route's method, OpenAPI path and handler, under the name that tests use. */
export const ROUTES = {
  gateway: [
    'GET',
    '/gateway/bot',
    (state: DiscordState) => ({
      url: state.gatewayUrl,
      shards: 1,
      session_start_limit: {
        total: 1000,
        remaining: state.remainingSessions,
        reset_after: 86_400_000,
        max_concurrency: 16,
      },
    }),
  ],
  ...DOCTOR_ROUTES,
  ...EMOJI_ROUTES,
  listCommands: ['GET', '/applications/{application_id}/commands', listCommands],
  register: ['PUT', '/applications/{application_id}/commands', register],
  acknowledge: ['POST', '/interactions/{interaction_id}/{interaction_token}/callback', acknowledge],
  readReply: [
    'GET',
    ORIGINAL,
    (state: DiscordState, { ids }: RouteRequest) => webhookOf(state, ids).original,
  ],
  reply: [
    'PATCH',
    ORIGINAL,
    (state: DiscordState, { ids, body, uploads }: RouteRequest<MessageBody>) =>
      webhookOf(state, ids).editOriginal(body, uploads),
  ],
  followUp: [
    'POST',
    '/webhooks/{webhook_id}/{webhook_token}',
    (state: DiscordState, { ids, body, uploads }: RouteRequest<MessageBody>) =>
      webhookOf(state, ids).followUp(body, uploads),
  ],
  post: ['POST', '/channels/{channel_id}/messages', post],
  edit: ['PATCH', '/channels/{channel_id}/messages/{message_id}', edit],
  openDirect: ['POST', '/users/@me/channels', openDirect],
  openThread: ['POST', '/channels/{channel_id}/threads', openThread],
  addThreadMember: ['PUT', '/channels/{channel_id}/thread-members/{user_id}', addThreadMember],
  readChannel: ['GET', '/channels/{channel_id}', readChannel],
  changeChannel: ['PATCH', '/channels/{channel_id}', orArchiving(changeChannel)],
  roles: [
    'GET',
    '/guilds/{guild_id}/roles',
    (state: DiscordState, { ids }: RouteRequest) => serverOf(state, ids[0]).roles,
  ],
  channels: [
    'GET',
    '/guilds/{guild_id}/channels',
    (state: DiscordState, { ids }: RouteRequest) => serverOf(state, ids[0]).toJSON().channels,
  ],
  activeThreads: [
    'GET',
    '/guilds/{guild_id}/threads/active',
    (state: DiscordState, { ids }: RouteRequest) => ({
      threads: serverOf(state, ids[0]).toJSON().threads.toReversed(),
      members: [],
    }),
  ],
  member: ['GET', '/guilds/{guild_id}/members/{user_id}', readMember],
  servers: ['GET', '/users/@me/guilds', listServers],
} as const;

export type RouteName = keyof typeof ROUTES;
