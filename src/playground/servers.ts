import type { Translate } from '../text/translate.js';

// A simulated server is only a number that its channels carry. Every seat is a member of every server.

export const FIRST_SERVER = 1;

export function serverIdOf(server: number): string {
  return `3${String(server).padStart(17, '0')}`;
}

export function serverNameOf(server: number, t: Translate): string {
  return server === FIRST_SERVER ? t('playground-server') : `${t('playground-server')} ${server}`;
}
