import type { Obstacle } from '../chat/messenger.js';
import { isApiError } from './rest/rest.js';

/** These need no more than their kind, so an error code alone gives one. */
type PlainObstacle = Exclude<Obstacle['kind'], 'no-permission'>;

export type Meaning = PlainObstacle | 'later' | 'files-refused' | 'no-permission' | 'our-bug' | 'unlisted';

/**
 * Discord's JSON error codes that a message, a DM or a thread can meet. Its other codes are about things
 * that the bot never asks for, such as stickers, bans and polls.
 */
const CODES: Readonly<Record<Exclude<Meaning, 'unlisted'>, readonly number[]>> = {
  // Try again later.
  later: [
    20016, // Slow mode
    20022, // Too many edits of an announcement
    20028, // Too many writes in the channel
    20029, // Too many writes in the server
    30046, // Too many edits of messages over an hour old
    40001, // Unauthorized, which is a problem of the token and not of the channel
    40002, // The bot's account must be verified
    40003, // DMs are opened too fast
    40004, // Sending is disabled for now
    40006, // The feature is disabled for now
    40043, // The interaction failed to send
    40062, // The resource is rate limited
    40333, // Blocked by Cloudflare
    50014, // Invalid token
    110001, // The application is not available yet
    130000, // Overloaded
  ],

  // Send the message as text.
  'files-refused': [
    20009, // The content filter
    30015, // Too many attachments
    40005, // The request is too large
    50045, // The file is too large
    50046, // Invalid file
    50110, // Invalid file
    50123, // Invalid file type
    50146, // The upload was not found
    400001, // The server's uploads are limited
  ],

  // The destination is closed or gone.
  'dms-closed': [
    10013, // Unknown user
    50007, // The user takes no DMs from the bot
    50033, // Invalid recipient
    50278, // No server in common
  ],
  'dms-suspended': [20026], // Flagged as spam. It is not in Discord's list: see discord-api-docs#2669.
  'message-gone': [10008],
  'channel-gone': [10003],
  'thread-locked': [
    50083, // Archived, and the bot could not reopen it
    160005, // Locked
  ],
  'no-access': [
    10004, // Unknown server
    20024, // Under the minimum age
    40007, // Banned from the server
    50001, // Missing access
    50009, // The verification level is too high
    50055, // Invalid server
    50095, // The server is not available in the host's country
  ],
  'no-permission': [50013],
  'wrong-channel-type': [
    40058, // A forum takes only posts
    50003, // Not possible in a DM
    50008, // Not a text channel
    50024, // Not possible in this type of channel
  ],
  'too-many-threads': [
    160006, // Active threads
    160007, // Active announcement threads
  ],
  'words-refused': [
    20031, // A word in a name is not allowed
    200000, // AutoMod blocked the message
    200001, // AutoMod blocked the title
    240000, // The filter for harmful links
  ],
  rejected: [
    10007, // The user to add to a thread has left the server
    30033, // The thread has too many members
    60003, // The server requires two-factor authentication
  ],

  // The request is malformed.
  'our-bug': [
    10014, // Unknown emoji
    20001, // Not for bots
    50005, // The message is someone else's
    50006, // The message is empty
    50021, // The message is a system message
    50035, // Invalid form body
    50041, // Invalid API version
    50068, // Invalid message type
    50109, // Invalid JSON
    50151, // Invalid emoji
  ],
};

const MEANINGS = new Map(
  Object.entries(CODES).flatMap(([meaning, codes]) => codes.map((code) => [code, meaning as Meaning])),
);

/** What a failed request means for the bot. */
export function meaningOf(error: unknown): Meaning {
  if (!isApiError(error)) return 'later';
  // A proxy on the way may answer this with no code.
  if (error.status === 413) return 'files-refused';
  // A wrong token or a proxy's error is not a problem of this destination.
  if (error.status === 401 || typeof error.code !== 'number') return 'later';
  return MEANINGS.get(error.code) ?? 'unlisted';
}
