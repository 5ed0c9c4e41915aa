import { type APIApplication, Routes } from 'discord.js';
import { LEAST_PERMISSIONS } from './permissions.js';
import { type Access, describeFailure, getWithNewClient, isRefusal } from './rest.js';

export interface Application {
  readonly id: string;
  readonly name: string;
  readonly botId: string;
}

export type TokenCheck =
  | { readonly ok: true; readonly application: Application }
  /** `advice` is a sentence or two for the host, with the cure. */
  | { readonly ok: false; readonly problem: 'wrong-token' | 'unreachable'; readonly advice: string };

export const WRONG_TOKEN_ADVICE =
  'Discord does not accept DISCORD_TOKEN. Open your application at https://discord.com/developers/applications, ' +
  'choose Bot, then Reset Token, and put the new token in .env.';

/** Asks Discord whose token this is. */
export async function checkToken(access: Access): Promise<TokenCheck> {
  const wrong = { ok: false, problem: 'wrong-token', advice: WRONG_TOKEN_ADVICE } as const;
  // Such a token cannot even be sent, which would pass for a failure of the network.
  if (!/^[!-~]+$/.test(access.token)) return wrong;
  try {
    const { id, name, bot } = await getWithNewClient<APIApplication>(access, Routes.currentApplication());
    if (typeof id !== 'string') throw new Error('the answer is not from Discord');
    return { ok: true, application: { id, name, botId: bot?.id ?? id } };
  } catch (error) {
    if (isRefusal(error) && error.status === 401) return wrong;
    const advice =
      `Discord cannot be reached at ${URL.parse(access.apiUrl)?.host} (${describeFailure(error)}). ` +
      'Check the network, and DISCORD_API_URL if you have set it.';
    return { ok: false, problem: 'unreachable', advice };
  }
}

/** The link that adds the bot to a server, with the least permissions that it needs. */
export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: 'bot applications.commands',
    permissions: String(LEAST_PERMISSIONS),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
