import { type APIApplication, Routes } from 'discord.js';
import { REQUIRED_PERMISSIONS } from './permissions.js';
import { type Access, describeFailure, getWithNewClient, isApiError } from './rest/rest.js';

export interface Application {
  readonly id: string;
  readonly name: string;
  readonly botId: string;
}

/** What the host has set in the Developer Portal. */
export interface ApplicationSettings {
  /** The user who owns the application, or who owns its team. */
  readonly ownerId: string | undefined;
  readonly hasEndpointUrl: boolean;
  readonly requiresCodeGrant: boolean;
}

export type TokenCheck =
  | { readonly ok: true; readonly application: Application; readonly settings: ApplicationSettings }
  /** `advice` tells the host how to fix the problem. */
  | { readonly ok: false; readonly problem: 'wrong-token' | 'unreachable'; readonly advice: string };

export const WRONG_TOKEN_ADVICE =
  'Discord does not accept DISCORD_TOKEN. Open your application at https://discord.com/developers/applications, ' +
  'choose Bot, then Reset Token, and put the new token in .env.';

function settingsOf(application: APIApplication): ApplicationSettings {
  return {
    // For a team, `owner` is not a person.
    ownerId: application.team?.owner_user_id ?? application.owner?.id,
    hasEndpointUrl: Boolean(application.interactions_endpoint_url),
    requiresCodeGrant: Boolean(application.bot_require_code_grant),
  };
}

/** Asks Discord which application the token belongs to. */
export async function checkToken(access: Access): Promise<TokenCheck> {
  const wrongToken = { ok: false, problem: 'wrong-token', advice: WRONG_TOKEN_ADVICE } as const;
  // Other characters cannot go in an HTTP header, and that error would look like a network failure.
  if (!/^[!-~]+$/.test(access.token)) return wrongToken;
  try {
    const found = await getWithNewClient<APIApplication>(access, Routes.currentApplication());
    const { id, name, bot } = found;
    if (typeof id !== 'string') throw new Error('the answer is not from Discord');
    return { ok: true, application: { id, name, botId: bot?.id ?? id }, settings: settingsOf(found) };
  } catch (error) {
    if (isApiError(error) && error.status === 401) return wrongToken;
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
