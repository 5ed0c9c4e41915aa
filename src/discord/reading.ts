import type { REST, RequestData, RouteLike } from '@discordjs/rest';
import {
  type APIApplicationCommand,
  type APIChannel,
  type APIInteraction,
  type APIMessage,
  Routes,
} from 'discord-api-types/v10';
import { retry } from './rest/rest.js';

const RETRY_DELAYS = [0, 300];

/** A GET that is tried twice. */
export function read<T>(rest: REST, route: RouteLike, options?: RequestData): Promise<T> {
  return retry(RETRY_DELAYS, () => rest.get(route, options)) as Promise<T>;
}

export function readChannel(rest: REST, channelId: string): Promise<APIChannel> {
  return read(rest, Routes.channel(channelId));
}

export function readCommands(rest: REST, applicationId: string): Promise<APIApplicationCommand[]> {
  return read(rest, Routes.applicationCommands(applicationId));
}

export function readReply(rest: REST, { application_id, token }: APIInteraction): Promise<APIMessage> {
  return read(rest, Routes.webhookMessage(application_id, token), { auth: false });
}
