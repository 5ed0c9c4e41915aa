// The names of the handlers that send messages. They are stored, and nonces are made from them.
export const CHANNEL_HANDLER = 'channel';
export const REPLAY_HANDLER = 'replay';
export const NOTICE_BOARD_HANDLER = 'notice-board';
export const GUESTS_HANDLER = 'rematch-guests';
export const TIDYING_HANDLER = 'tidying';
export const directHandlerName = (userId: string) => `dm:${userId}`;

/** One entry can give one player two DMs: their hand, and the message for the event itself. */
export const handMessageName = (userId: string) => `${directHandlerName(userId)}:hand`;
export const WAKE_NOTICE_HANDLER = 'wake-notice';
