import type { REST } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import { isApiError, retry } from './rest/rest.js';

const RETRY_DELAYS = [0, 300, 1000];

/** Something that is gone already counts as deleted. */
async function deleteIfPresent(request: () => Promise<unknown>): Promise<void> {
  try {
    await retry(RETRY_DELAYS, request);
  } catch (error) {
    if (!isApiError(error, Code.UnknownMessage, Code.UnknownChannel)) throw error;
  }
}

export function deleteMessage(rest: REST, channelId: string, messageId: string): Promise<void> {
  return deleteIfPresent(() => rest.delete(Routes.channelMessage(channelId, messageId)));
}

/** False if the bot lacks Manage Threads, which even a thread's creator needs for this. */
export async function deleteThread(rest: REST, threadId: string): Promise<boolean> {
  try {
    await deleteIfPresent(() => rest.delete(Routes.channel(threadId)));
    return true;
  } catch (error) {
    if (isApiError(error, Code.MissingPermissions, Code.MissingAccess)) return false;
    throw error;
  }
}

/** To archive, a thread's creator needs no permission. To unarchive, anyone needs Send Messages. */
export async function setArchived(rest: REST, threadId: string, archived: boolean): Promise<void> {
  await retry(RETRY_DELAYS, () => rest.patch(Routes.channel(threadId), { body: { archived } }));
}
