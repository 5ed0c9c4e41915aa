import type { REST } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import type { ServerPlace } from '../chat/request.js';
import { counted } from '../cli/output.js';
import { deleteMessage, deleteThread, setArchived } from '../discord/removal.js';
import { describeFailure, isApiError } from '../discord/rest/rest.js';
import type { Report } from './report.js';
import type { Sender } from './sender.js';

const PART = 'Clean-up';

const linkTo = (...ids: string[]) => `https://discord.com/channels/${ids.join('/')}`;

async function deleteReopening(rest: REST, channelId: string, messageId: string): Promise<void> {
  try {
    await deleteMessage(rest, channelId, messageId);
  } catch (error) {
    if (!isApiError(error, Code.InvalidActionOnArchivedThread)) throw error;
    await setArchived(rest, channelId, false);
    await deleteMessage(rest, channelId, messageId);
  }
}

async function removeMessages(report: Report, rest: REST, sender: Sender, place: ServerPlace): Promise<void> {
  const { messages } = sender.recorder;
  const inServer = [place.channelId, ...sender.threadIds];
  const left: string[] = [];
  let failure = '';
  // The newest message is deleted first, so that the notice that explains the samples stays longest.
  for (const { id, channel_id: channelId } of [...messages.values()].reverse()) {
    await deleteReopening(rest, channelId, id).catch((error) => {
      failure = describeFailure(error);
      left.push(linkTo(inServer.includes(channelId) ? place.serverId : '@me', channelId, id));
    });
  }
  if (left.length === 0) report.pass(PART, `deleted ${counted(messages.size, 'message')}.`);
  else
    report.fail(
      PART,
      `${counted(left.length, 'message')} could not be deleted (${failure}). Delete by hand: ${left.join(' ')}`,
    );
}

async function removeThread(report: Report, rest: REST, serverId: string, threadId: string): Promise<void> {
  const byHand = `Delete it by hand, with any notice of it in the channel: ${linkTo(serverId, threadId)}`;
  try {
    if (await deleteThread(rest, threadId))
      return report.pass(PART, 'deleted the thread. Discord may keep its own notice of it in the channel.');
    await setArchived(rest, threadId, true);
    report.warn(
      PART,
      `the thread is left, archived: deleting it needs Manage Threads, which games do not. ${byHand}`,
    );
  } catch (error) {
    report.fail(PART, `The thread is left (${describeFailure(error)}). ${byHand}`);
  }
}

/** Removes what the check has posted, and says what is left. */
export async function cleanUp(report: Report, rest: REST, sender: Sender, place: ServerPlace): Promise<void> {
  await removeMessages(report, rest, sender, place);
  for (const threadId of sender.threadIds) await removeThread(report, rest, place.serverId, threadId);
  if (sender.hasLostAnswer)
    report.warn(PART, 'a request got no answer, so a sample or a thread may be left. Look in the channel.');
}
