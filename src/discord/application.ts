import {
  type APIApplication,
  type APIUser,
  ApplicationIntegrationType,
  OAuth2Scopes,
  Routes,
  TeamMemberMembershipState,
} from 'discord-api-types/v10';
import { REQUIRED_PERMISSIONS } from './permissions.js';
import { TokenRefused } from './rest/api-gate.js';
import { type Access, describeFailure, getWithNewClient, retry } from './rest/rest.js';

/** One 401 can be a stray answer. */
const SECOND_OPINION_DELAYS = [100, 500];
const isTokenRefused = (error: unknown) => error instanceof TokenRefused;

export interface Application {
  readonly id: string;
  readonly name: string;
  readonly botId: string;
  /** The username of the person who owns the application, or who owns its team. */
  readonly hostName: string;
}

/** What the host has set in the Developer Portal. */
export interface ApplicationSettings {
  /** The user who owns the application, or who owns its team. */
  readonly ownerId: string | undefined;
  readonly hasEndpointUrl: boolean;
  readonly requiresCodeGrant: boolean;
  /** Whether Discord's Add App button gives a server the commands, and leaves the bot out. */
  readonly installsWithoutBot: boolean;
}

export type TokenCheck =
  | { readonly ok: true; readonly application: Application; readonly settings: ApplicationSettings }
  /** `advice` tells the host how to fix the problem. */
  | { readonly ok: false; readonly problem: 'wrong-token' | 'unreachable'; readonly advice: string };

export const WRONG_TOKEN_ADVICE =
  'Discord does not accept DISCORD_TOKEN. Open your application at https://discord.com/developers/applications, ' +
  'choose Bot, then Reset Token, and put the new token in .env.';

/** The people who own the application. The owner of a team is first. */
export function hostsOf({ team, owner }: APIApplication): APIUser[] {
  if (!team) return owner ? [owner] : [];
  const isOwner = ({ id }: APIUser) => Number(id === team.owner_user_id);
  return team.members
    .filter(({ membership_state }) => membership_state === TeamMemberMembershipState.Accepted)
    .map(({ user }) => user)
    .toSorted((one, other) => isOwner(other) - isOwner(one));
}

/** With a link of the host's own, or with none, Discord's default scopes are not used. */
function installsWithoutBot(application: APIApplication): boolean {
  const { custom_install_url, integration_types_config: config, install_params } = application;
  const params = config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ?? install_params;
  return !custom_install_url && params?.scopes.includes(OAuth2Scopes.Bot) === false;
}

function settingsOf(application: APIApplication): ApplicationSettings {
  return {
    // For a team, `owner` is not a person.
    ownerId: application.team?.owner_user_id ?? application.owner?.id,
    hasEndpointUrl: Boolean(application.interactions_endpoint_url),
    requiresCodeGrant: Boolean(application.bot_require_code_grant),
    installsWithoutBot: installsWithoutBot(application),
  };
}

export async function readApplication(access: Access, timeout?: number): Promise<APIApplication> {
  const found = await getWithNewClient<APIApplication>(access, Routes.currentApplication(), timeout);
  if (typeof found.id !== 'string') throw new Error('the answer is not from Discord');
  return found;
}

/** Asks Discord which application the token belongs to. */
export async function checkToken(access: Access): Promise<TokenCheck> {
  const wrongToken = { ok: false, problem: 'wrong-token', advice: WRONG_TOKEN_ADVICE } as const;
  // Other characters cannot go in an HTTP header, and that error would look like a network failure.
  if (!/^[!-~]+$/.test(access.token)) return wrongToken;
  try {
    const found = await retry(SECOND_OPINION_DELAYS, () => readApplication(access), isTokenRefused);
    const { id, name, bot } = found;
    const application = { id, name, botId: bot?.id ?? id, hostName: hostsOf(found)[0]?.username ?? name };
    return { ok: true, application, settings: settingsOf(found) };
  } catch (error) {
    if (isTokenRefused(error)) return wrongToken;
    const advice =
      `Discord cannot be reached at ${URL.parse(access.apiUrl)?.host} (${describeFailure(error)}). ` +
      'Check the network, and DISCORD_API_URL if you have set it.';
    return { ok: false, problem: 'unreachable', advice };
  }
}

/** The link that adds the bot to a server, with only the permissions that it needs. */
export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(REQUIRED_PERMISSIONS),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
