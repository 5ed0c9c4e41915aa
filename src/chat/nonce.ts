import { createHash } from 'node:crypto';

const NONCE_LENGTH = 24;

/** A nonce for a `Messenger`, from a text that names one message and no other. */
export function nonceFrom(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, NONCE_LENGTH);
}
