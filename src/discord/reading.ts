import {
  type APIApplicationCommand,
  type APIChannel,
  type APIInteraction,
  type APIMessage,
  type REST,
  Routes,
} from 'discord.js';
import { retry } from './rest/rest.js';

const RETRY_DELAYS = [0, 300];

export function readChannel(rest: REST, channelId: string): Promise<APIChannel> {
  return retry(RETRY_DELAYS, () => rest.get(Routes.channel(channelId))) as Promise<APIChannel>;
}

export async function readCommandNames(rest: REST, applicationId: string): Promise<string[]> {
  const commands = await retry(RETRY_DELAYS, () => rest.get(Routes.applicationCommands(applicationId)));
  return (commands as APIApplicationCommand[]).map(({ name }) => name);
}

export function readReply(rest: REST, { application_id, token }: APIInteraction): Promise<APIMessage> {
  const route = Routes.webhookMessage(application_id, token);
  return retry(RETRY_DELAYS, () => rest.get(route, { auth: false })) as Promise<APIMessage>;
}
