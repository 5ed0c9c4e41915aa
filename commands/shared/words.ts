import { timestamp } from '../../src/chat/markup.js';
import type { Permission } from '../../src/chat/request.js';
import { OFFERED_LANGUAGES } from '../../src/text/locales.js';
import { languageName, type Translate } from '../../src/text/translate.js';

export const LANGUAGE_CHOICES = OFFERED_LANGUAGES.map((value) => ({ value, name: languageName(value) }));

export const HINT_MARK = '💡';

/** Joins lines, and leaves out the empty ones. */
export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Keeps a short item whole when a phone wraps the line that it is in. */
export function unbroken(text: string): string {
  return text.replaceAll(' ', '\u00a0');
}

export function smallPrint(text: string | false | null | undefined): string | null {
  return text ? text.replace(/^(-# )?/gm, '-# ') : null;
}

export function placeMark(place: number): string {
  return ['🥇', '🥈', '🥉'][place - 1] ?? `\`${place}.\``;
}

/** For a message that shows a time as a date, and as "in 2 days". */
export function timeArgs(time: number): { date: string; relative: string } {
  return { date: timestamp(time, 'f'), relative: timestamp(time, 'R') };
}

export function deadlineLine(deadline: number | null | undefined, t: Translate): string | null {
  return deadline ? smallPrint(t('turn-deadline', timeArgs(deadline))) : null;
}

export function permissionNames(permissions: readonly Permission[], t: Translate): string {
  return permissions.map((permission) => t(`permission-${permission}`)).join(', ');
}

export function lackingLine(lacking: readonly Permission[], t: Translate): string {
  return t('blocked-no-permission', { permissions: permissionNames(lacking, t) });
}
