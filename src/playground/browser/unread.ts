import { say } from './client.js';
import { el } from './dom.js';

const KEY = 'read';
/** More than there can be seats in rooms. */
const KEPT = 400;

function marks(): Record<string, string> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}

export function markRead(seat: number, room: string, messageId: string | null | undefined): void {
  if (!isUnread(seat, room, messageId)) return;
  const kept = Object.entries(marks()).slice(-KEPT);
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ ...Object.fromEntries(kept), [`${seat}:${room}`]: messageId }),
    );
  } catch {
    // With site data blocked, the dots stay on.
  }
}

function isUnread(seat: number, room: string, messageId: string | null | undefined): boolean {
  return (messageId ?? '') > (marks()[`${seat}:${room}`] ?? '');
}

/** A dot, if the seat has not yet looked at the room since this message. */
export function unreadDot(
  seat: number,
  room: string,
  messageId: string | null | undefined,
): HTMLElement | false {
  const label = say('playground-unread');
  return (
    isUnread(seat, room, messageId) &&
    el('span', { class: 'dot', role: 'img', 'aria-label': label, title: label })
  );
}
