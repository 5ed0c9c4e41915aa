import { checkCommands, checkThread, NONCE_LIFETIME } from './limits.js';
import { Message } from './message.js';
import { type PermissionName, snowflake } from './places.js';
import { Refusal } from './refusal.js';
import type { World } from './world.js';

function post(world: World, { ids: [channelId], body, uploads }) {
  const channel = world.channel(channelId);
  const attaching: PermissionName[] = uploads.length > 0 ? ['AttachFiles'] : [];
  channel.requirePermissions(channel.parent ? 'SendMessagesInThreads' : 'SendMessages', ...attaching);
  if (channel.recipient?.dmsOpen === false) throw new Refusal('dmsClosed');
  if (channel.locked) throw new Refusal('locked');

  const message = new Message(channel, world.now());
  message.write(body, uploads);
  // Discord compares nonces per author, across all channels.
  const earlier = body.enforce_nonce && world.nonces.get(body.nonce);
  if (earlier && world.now() - earlier.madeAt < NONCE_LIFETIME) return earlier.toJSON();
  if (body.nonce !== undefined) world.nonces.set(body.nonce, Object.assign(message, { nonce: body.nonce }));
  message.ping(body.allowed_mentions);
  channel.archived = false;
  return world.show(message);
}

function edit(world: World, { ids: [channelId, messageId], body, uploads }) {
  const channel = world.channel(channelId);
  channel.requirePermissions(...(uploads.length > 0 ? ['AttachFiles' as const] : []));
  if (channel.archived) throw new Refusal('archived');
  const message = channel.posts.find(({ id }) => id === messageId);
  if (!message) throw new Refusal('unknownMessage');
  message.write(body, uploads);
  return world.show(message);
}

function openDirect(world: World, { body }) {
  const user = world.users.find(({ id }) => id === body.recipient_id);
  if (!user) throw new Refusal('badRecipient');
  return user.dm;
}

function openThread(world: World, { ids: [channelId], body }) {
  const channel = world.channel(channelId);
  // A thread is private unless it says otherwise.
  channel.requirePermissions(body.type === 11 ? 'CreatePublicThreads' : 'CreatePrivateThreads');
  if (channel.parent || !channel.server) throw new Refusal('wrongChannelType');
  checkThread(body);
  return channel.addThread(body.name);
}

function changeChannel(world: World, { ids: [channelId], body }) {
  const channel = world.channel(channelId);
  const onlyReopens = channel.parent && !channel.locked && JSON.stringify(body) === '{"archived":false}';
  channel.requirePermissions(onlyReopens ? 'SendMessagesInThreads' : 'ManageThreads');
  return Object.assign(channel, { archived: false });
}

function readChannel(world: World, { ids: [channelId] }) {
  const channel = world.channel(channelId);
  channel.requirePermissions();
  return channel;
}

function serverOf(world: World, id: string) {
  const server = world.servers.find((each) => each.id === id && each.hasBot);
  if (!server) throw new Refusal('unknownGuild');
  return server;
}

/** Like Discord, it adds fields, drops empty ones, and includes translations only if asked. */
function listCommands(world: World, { query }) {
  const isDropped = (key, value) =>
    (key.endsWith('_localizations') && query.get('with_localizations') !== 'true') ||
    (key !== '' && (value === false || value?.length === 0));
  const listed = JSON.parse(
    JSON.stringify(world.commands, (key, value) => (isDropped(key, value) ? undefined : value)),
  );
  return listed
    .toReversed()
    .map((command) => ({ name_localizations: null, dm_permission: true, nsfw: false, ...command }));
}

function register(world: World, { body }) {
  checkCommands(body);
  const application_id = world.applicationId;
  world.commands = body.map((command) => ({
    ...command,
    id: snowflake(),
    version: snowflake(),
    application_id,
  }));
  return world.commands;
}

function acknowledge(world: World, { ids: [id, token], body, uploads }) {
  const interaction = world.interactions.get(token);
  if (interaction?.id !== id) throw new Refusal('unknownInteraction');
  interaction.respond(body, uploads);
}

function webhookOf(world: World, [applicationId, token]: string[]) {
  const interaction = world.interactions.get(token);
  if (applicationId !== world.applicationId || !interaction) throw new Refusal('unknownWebhook');
  return interaction;
}

const ORIGINAL = '/webhooks/{webhook_id}/{webhook_token}/messages/@original';

/** Each route's method, OpenAPI path and handler, under the name that tests use. */
export const ROUTES = {
  gateway: [
    'GET',
    '/gateway/bot',
    (world: World) => ({
      url: world.gatewayUrl,
      shards: 1,
      session_start_limit: {
        total: 1000,
        remaining: world.remainingSessions,
        reset_after: 86_400_000,
        max_concurrency: 16,
      },
    }),
  ],
  application: [
    'GET',
    '/applications/@me',
    ({ applicationId, bot }: World) => ({ id: applicationId, name: bot.username, bot }),
  ],
  listCommands: ['GET', '/applications/{application_id}/commands', listCommands],
  register: ['PUT', '/applications/{application_id}/commands', register],
  acknowledge: ['POST', '/interactions/{interaction_id}/{interaction_token}/callback', acknowledge],
  readReply: ['GET', ORIGINAL, (world: World, { ids }) => webhookOf(world, ids).original],
  reply: [
    'PATCH',
    ORIGINAL,
    (world: World, { ids, body, uploads }) => webhookOf(world, ids).editOriginal(body, uploads),
  ],
  followUp: [
    'POST',
    '/webhooks/{webhook_id}/{webhook_token}',
    (world: World, { ids, body, uploads }) => webhookOf(world, ids).followUp(body, uploads),
  ],
  post: ['POST', '/channels/{channel_id}/messages', post],
  edit: ['PATCH', '/channels/{channel_id}/messages/{message_id}', edit],
  openDirect: ['POST', '/users/@me/channels', openDirect],
  openThread: ['POST', '/channels/{channel_id}/threads', openThread],
  readChannel: ['GET', '/channels/{channel_id}', readChannel],
  changeChannel: ['PATCH', '/channels/{channel_id}', changeChannel],
  roles: ['GET', '/guilds/{guild_id}/roles', (world: World, { ids }) => serverOf(world, ids[0]).roles],
  member: [
    'GET',
    '/guilds/{guild_id}/members/{user_id}',
    (world: World, { ids }) => ({ user: world.bot, roles: [serverOf(world, ids[0]).botRoleId] }),
  ],
} as const;

export type RouteName = keyof typeof ROUTES;
