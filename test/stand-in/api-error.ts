const API_ERRORS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  explicit: [400, 20009, 'Explicit content cannot be sent to the desired recipient(s)'],
  quarantined: [403, 20026, 'Your bot has been flagged by our anti-spam system'],
  tooManyEmoji: [400, 30008, 'Maximum number of emojis reached (2000)'],
  tooLarge: [413, 40005, 'Request entity too large'],
  acknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  noAccess: [403, 50001, 'Missing Access'],
  empty: [400, 50006, 'Cannot send an empty message'],
  dmsClosed: [403, 50007, 'Cannot send messages to this user'],
  noPermission: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  badRecipient: [400, 50033, 'Invalid Recipient(s)'],
  invalid: [400, 50035, 'Invalid Form Body'],
  wordInName: [400, 50035, 'Invalid Form Body: name contains words that are not allowed'],
  unknownDefault: [400, 50035, 'Invalid Form Body: a default value does not exist'],
  unknownEmoji: [400, 50035, 'Invalid Form Body: emoji.id[COMPONENT_INVALID_EMOJI]: Invalid emoji'],
  emojiNameTaken: [400, 50035, 'Invalid Form Body: name[APPLICATION_EMOJI_NAME_ALREADY_TAKEN]'],
  archived: [400, 50083, 'Thread is archived'],
  entryPoint: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation"],
  locked: [403, 160005, 'Thread is locked'],
  tooManyThreads: [400, 160006, 'Maximum number of active threads reached'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
} as const;

type Reason = keyof typeof API_ERRORS;

/** Errors that always mean a bug in the bot. */
const VIOLATIONS: Reason[] = ['notFound', 'tooLarge', 'empty', 'invalid', 'wrongChannelType', 'entryPoint'];

/** Thrown by a route, and sent as Discord's error. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;
  readonly isViolation: boolean;

  constructor(reason: Reason, detail?: string) {
    const [status, code, message] = API_ERRORS[reason];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
    this.isViolation = VIOLATIONS.includes(reason);
  }
}

export function assertValid(condition: unknown, detail: string): asserts condition {
  if (!condition) throw new ApiError('invalid', detail);
}
