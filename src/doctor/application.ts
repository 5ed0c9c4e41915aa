import { type Application, type ApplicationSettings, checkToken } from '../discord/application.js';
import type { Access } from '../discord/rest/rest.js';
import { Failure } from '../failure.js';
import { HOW_TO_GET_A_TOKEN, type Settings } from '../settings/settings.js';
import { cleanName } from '../text/user-text.js';
import type { Report } from './report.js';

/** A bot whose token Discord has accepted. */
export interface Bot extends Application, ApplicationSettings {
  readonly access: Access;
}

export async function signIn(report: Report, { discordToken, discordApiUrl }: Settings): Promise<Bot> {
  if (!discordToken) throw new Failure(`DISCORD_TOKEN is not set. ${HOW_TO_GET_A_TOKEN}`);
  const access = { token: discordToken, apiUrl: discordApiUrl };
  const checked = await checkToken(access);
  if (!checked.ok) throw new Failure(checked.advice);
  report.pass('Token', `Discord knows it as ${cleanName(checked.application.name)}.`);
  return { ...checked.application, ...checked.settings, access };
}

/** An Entry Point command is not reported, because the bot keeps it when it registers its own commands. */
export function checkApplication(report: Report, bot: Bot): void {
  const { id, hasEndpointUrl, requiresCodeGrant, installsWithoutBot } = bot;
  const open = `Open https://discord.com/developers/applications/${id}`;
  if (hasEndpointUrl) {
    report.fail(
      'Application',
      `Discord sends commands and presses to a web address, so the bot hears none. ${open}, choose General Information, empty Interactions Endpoint URL, and save.`,
    );
  }
  if (requiresCodeGrant) {
    report.fail(
      'Application',
      `The invite link cannot add the bot. ${open}, choose Bot, turn off Requires OAuth2 Code Grant, and save.`,
    );
  }
  if (installsWithoutBot) {
    report.warn(
      'Application',
      `Discord's Add App button adds the commands without the bot. ${open}, choose Installation, and either add the scope bot under Guild Install, or set Install Link to None.`,
    );
  }
  if (!hasEndpointUrl && !requiresCodeGrant && !installsWithoutBot)
    report.pass('Application', 'it has no interactions endpoint URL, and requires no code grant.');
}
