import type { Message } from './message.js';
import type { Permission, Place } from './request.js';

/** A failure that a quick retry will not fix. Temporary failures are thrown instead. */
export type Obstacle =
  | { readonly kind: 'dms-closed' }
  | { readonly kind: 'message-gone' }
  | { readonly kind: 'channel-gone' }
  | { readonly kind: 'thread-locked' }
  /** The bot cannot see the channel, or has left the server. */
  | { readonly kind: 'no-access' }
  | { readonly kind: 'no-permission'; readonly lacking: readonly Permission[] }
  /** The message itself was refused, which is a bug of ours. */
  | { readonly kind: 'rejected' };

export type Sent =
  { readonly ok: true; readonly id: string } | { readonly ok: false; readonly obstacle: Obstacle };

/** Sends the messages that answer no request. A repeated `nonce` must not make a second message. */
export interface Messenger {
  post(place: Place, message: Message, nonce: string): Promise<Sent>;
  edit(place: Place, messageId: string, message: Message): Promise<Sent>;
  /** Gives the id of the DM channel with a user, for `postDirect`. */
  openDirect(userId: string): Promise<Sent>;
  postDirect(directId: string, message: Message, nonce: string): Promise<Sent>;
  editDirect(directId: string, messageId: string, message: Message): Promise<Sent>;
  /** Gives the id of a new thread under a channel. */
  openThread(place: Place, name: string): Promise<Sent>;
}
