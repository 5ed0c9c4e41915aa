// The application's settings, and the routes with which `portolan doctor` cleans up.
import { ApiError } from './api-error.js';
import { type Channel, snowflake } from './places.js';
import type { DiscordState } from './state.js';
import type { User } from './user.js';

interface PortalSettings {
  readonly owner?: User;
  /** The owner then owns the team that owns the application. */
  readonly inTeam?: boolean;
  /** The team's other members, and those who have not yet accepted its invitation. */
  readonly teammates?: User[];
  readonly invited?: User[];
  /** What the Add App button asks for. Without it, the application has no such button. */
  readonly installScopes?: string[];
  readonly endpointUrl?: string;
  readonly requiresCodeGrant?: boolean;
}

interface WithIds {
  readonly ids: string[];
}

const portalSettings = new WeakMap<DiscordState, PortalSettings>();

export function setApplication(state: DiscordState, settings: PortalSettings) {
  portalSettings.set(state, settings);
}

function application(state: DiscordState) {
  const settings = portalSettings.get(state) ?? {};
  const { owner, inTeam, teammates = [], invited = [], installScopes: scopes } = settings;
  const { endpointUrl = null, requiresCodeGrant = false } = settings;
  const members = [...invited, ...teammates, owner].map((user) => ({
    user,
    membership_state: invited.some((each) => each === user) ? 1 : 2,
  }));
  const team = inTeam ? { id: snowflake(), name: 'Crew', owner_user_id: owner?.id, members } : null;
  return {
    id: state.applicationId,
    name: state.bot.username,
    bot: state.bot,
    owner: team ? { id: team.id, username: `team${team.id}` } : owner,
    team,
    interactions_endpoint_url: endpointUrl,
    bot_require_code_grant: requiresCodeGrant,
    integration_types_config: { 0: scopes ? { oauth2_install_params: { scopes, permissions: '0' } } : {} },
  };
}

function deleteMessage(state: DiscordState, { ids: [channelId, messageId] }: WithIds): undefined {
  const channel = state.channel(channelId);
  channel.requirePermissions();
  if (channel.archived) throw new ApiError('archived');
  const message = channel.posts.find(({ id }) => id === messageId);
  if (!message) throw new ApiError('unknownMessage');
  message.deleted = true;
}

/** Even a thread's creator needs Manage Threads to delete it. */
function deleteChannel(state: DiscordState, { ids: [channelId] }: WithIds) {
  const channel = state.channel(channelId);
  channel.requirePermissions(channel.parent ? 'ManageThreads' : 'ManageChannels');
  return Object.assign(channel, { deleted: true });
}

/** A thread's creator may archive it without Manage Threads. Any other change goes to `change`. */
export function orArchiving<Request extends WithIds & { readonly body: unknown }>(
  change: (state: DiscordState, request: Request) => Channel,
) {
  return (state: DiscordState, request: Request) => {
    const channel = state.channel(request.ids[0]);
    if (channel.ownerId !== state.bot.id || JSON.stringify(request.body) !== '{"archived":true}')
      return change(state, request);
    channel.requirePermissions();
    return Object.assign(channel, { archived: true });
  };
}

export const DOCTOR_ROUTES = {
  application: ['GET', '/applications/@me', application],
  deleteMessage: ['DELETE', '/channels/{channel_id}/messages/{message_id}', deleteMessage],
  deleteChannel: ['DELETE', '/channels/{channel_id}', deleteChannel],
} as const;
