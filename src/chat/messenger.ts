import type { Message } from './message.js';
import type { Member, Permission, Place, ServerPlace } from './request.js';

/** A failure that a quick retry will not fix. Temporary failures are thrown instead. */
export type Obstacle =
  | { readonly kind: 'dms-closed' }
  /** The bot may send no DMs to anyone for now. No setting of the player's can change that. */
  | { readonly kind: 'dms-suspended' }
  | { readonly kind: 'message-gone' }
  | { readonly kind: 'channel-gone' }
  | { readonly kind: 'thread-locked' }
  /** The bot cannot see the channel, or has left the server. */
  | { readonly kind: 'no-access' }
  | { readonly kind: 'no-permission'; readonly lacking: readonly Permission[] }
  /** This type of channel takes no messages, or can have no threads. */
  | { readonly kind: 'wrong-channel-type' }
  /** The server has too many active threads. It passes when some are archived, so a caller may wait. */
  | { readonly kind: 'too-many-threads' }
  /** A filter refused a word in the message, or in the thread's name. */
  | { readonly kind: 'words-refused' }
  /** Any other refusal, such as of a malformed message. */
  | { readonly kind: 'rejected' };

export type Sent =
  { readonly ok: true; readonly id: string } | { readonly ok: false; readonly obstacle: Obstacle };

/** One member of a server, or everyone who can read a channel. */
export type Audience = (Member & { readonly userId: string }) | { readonly readersOf: string };

export interface SeenChannels {
  has(channelId: string): boolean;
}

/** What keeps a thread within its players' reach. Each place is a thread. */
export interface ThreadKeeper {
  addMember(place: Place, userId: string): Promise<Sent>;
  /** Unarchives the thread, if it is archived. */
  reopen(place: Place): Promise<Sent>;
  /** False only if the bot is known to lack the permission for that. */
  mayReopen(place: Place): Promise<boolean>;
}

/** Near the rate limit, new messages are sent first, then updates, and tidying last. */
export type DeferrableEdit = 'update' | 'tidying';

/**
 * Sends the messages that answer no request. A repeated `nonce` must not make a second message, even if the
 * first has been deleted. A message whose files are refused is sent without them.
 */
export interface Messenger {
  /** A messenger whose threads are always open to everyone leaves this out. */
  readonly threads?: ThreadKeeper;
  post(place: Place, message: Message, nonce: string): Promise<Sent>;
  edit(place: Place, messageId: string, message: Message): Promise<Sent>;
  /** Deletes one of the bot's own messages. */
  remove(place: Place, messageId: string): Promise<Sent>;
  /** Gives the id of the DM channel with a user, for `postDirect`. */
  openDirect(userId: string): Promise<Sent>;
  postDirect(directId: string, message: Message, nonce: string): Promise<Sent>;
  editDirect(directId: string, messageId: string, message: Message): Promise<Sent>;
  /** Gives the id of a new thread under a channel. */
  openThread(place: Place, name: string): Promise<Sent>;
  /** The id of the newest open thread that the bot made under a channel, and whose name starts so. */
  findThread(place: ServerPlace, nameStart: string): Promise<string | null>;
  /**
   * For an edit that is not urgent. Gives 0 if it may be sent now, and otherwise the milliseconds after which to
   * ask again. A messenger with no rate limit leaves this out.
   */
  delayFor?(edit: DeferrableEdit): number;
  /** The channels, not threads, that all of an audience can see. Null if the bot may not find out. */
  channelsSeenBy(serverId: string, audience: Audience): Promise<SeenChannels | null>;
  /** True only if the bot is known not to see the channel, as in a private thread that it is not in. */
  isHidden(place: Place): Promise<boolean>;
  /** True only if the channel or thread is known to be deleted. A hidden one, or an outage, gives false. */
  isDeleted(serverId: string, channelId: string): Promise<boolean>;
}
