// Tells the host what to do when a request to Discord fails.
import type { Obstacle } from '../chat/messenger.js';
import { describeFailure, isApiError } from '../discord/rest/rest.js';
import { explain, Failure } from '../failure.js';
import { translator } from '../text/translate.js';

export const REPORT_IT = 'If it happens again, put this output in a bug report.';
export const CHECK_THE_NETWORK = 'Check the network and https://discordstatus.com, then try again.';
export const CANNOT_SEE =
  'The bot has no access to this channel. Add it to the server with the link below, and give it View Channel here. ' +
  'A voice chat also needs Connect; in a private thread, mention the bot to let it in.';

export function requestAdvice(error: unknown): string {
  return isApiError(error)
    ? `Discord refused the request (${describeFailure(error)}). ${REPORT_IT}`
    : `The request failed (${describeFailure(error)}). ${CHECK_THE_NETWORK}`;
}

export const networkFailure = (error: unknown) => new Failure(`${explain(error)}. ${CHECK_THE_NETWORK}`);

/** `refusal` is what Discord said. */
export function obstacleAdvice(obstacle: Obstacle, refusal = 'no reason given'): string {
  switch (obstacle.kind) {
    case 'no-permission': {
      const names = obstacle.lacking.map((permission) => translator('en')(`permission-${permission}`));
      return `The bot lacks ${names.join(', ')}. Allow that under Edit Channel, Permissions.`;
    }
    case 'no-access':
      return CANNOT_SEE;
    case 'dms-closed':
      return "The application's owner takes no DMs from the bot. They must be in a server with it, and allow Direct Messages in that server's Privacy Settings.";
    case 'dms-suspended':
      return 'Discord has flagged the bot as spam, and lets it send no DMs. Games go on without them. Appeal to Discord’s support.';
    case 'too-many-threads':
      return 'The server has as many active threads as Discord allows. Close some of them.';
    case 'wrong-channel-type':
      return 'This type of channel cannot be used. Give a text channel.';
    case 'words-refused':
      return "A word filter refused it. Exempt the bot's role under Server Settings, AutoMod.";
    case 'thread-locked':
      return 'The thread is locked. Unlock it, or give another channel.';
    case 'channel-gone':
      return 'The channel has been deleted. Give another one.';
    case 'message-gone':
      return 'The message was deleted during the check. See whether a moderation bot removes it.';
    default:
      return `Discord refused it (${obstacle.kind}; ${refusal}). Mend what that names, if you can. ${REPORT_IT}`;
  }
}
