import { t } from './client.js';
import { el } from './dom.js';

const STORAGE_KEY = 'read';
/** This leaves room for an entry for every seat in every channel. */
const MAX_ENTRIES = 400;

function lastReadIds(): Record<string, string> {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}');
  } catch {
    return {};
  }
}

export function markRead(seat: number, channelId: string, messageId?: string | null): void {
  if (!isUnread(seat, channelId, messageId)) return;
  const kept = Object.entries(lastReadIds()).slice(-MAX_ENTRIES);
  const ids = { ...Object.fromEntries(kept), [`${seat}:${channelId}`]: messageId };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(ids));
  } catch {
    // If the browser blocks site data, messages stay marked as unread.
  }
}

function isUnread(seat: number, channelId: string, messageId?: string | null): boolean {
  return (messageId ?? '') > (lastReadIds()[`${seat}:${channelId}`] ?? '');
}

/** Returns a dot if the seat has not opened the channel since this message arrived. */
export function unreadDot(seat: number, channelId: string, messageId?: string | null): HTMLElement | false {
  if (!isUnread(seat, channelId, messageId)) return false;
  const label = t('playground-unread');
  return el('span', { class: 'dot', role: 'img', 'aria-label': label, title: label });
}
