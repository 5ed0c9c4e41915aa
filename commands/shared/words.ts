import type { Cast } from '../../renderer/painter.js';
import { SEAT_STYLES } from '../../renderer/seats.js';
import { channelUrl, timestamp } from '../../src/chat/markup.js';
import type { Permission } from '../../src/chat/request.js';
import { at } from '../../src/lists.js';
import { nameAt } from '../../src/tables/names.js';
import type { Table } from '../../src/tables/table.js';
import { LANGUAGES, type Translate } from '../../src/text/translate.js';
import { escapeMarkdown, numberDuplicates } from '../../src/text/user-text.js';
import type { GameModule, TextContext } from './game-module.js';

export const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({ value, name: `language-${value}` as const }));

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

/** By seat, and no two alike. Escape them before they go in a message. */
export function namesOf(table: Table, t: Translate): string[] {
  const names = table.players.map(({ person, level }) => {
    if (person) return nameAt(table, person);
    return level ? t('name-computer', { level: t(`level-${level}`) }) : t('name-erased');
  });
  return numberDuplicates(names);
}

export function seatEmoji(seat: number): string {
  return at(SEAT_STYLES, seat).emoji;
}

export function placeMark(place: number): string {
  return ['🥇', '🥈', '🥉'][place - 1] ?? `\`${place}.\``;
}

export function textContextOf(table: Table, t: Translate): TextContext {
  return {
    t,
    names: namesOf(table, t).map((name, seat) => `${seatEmoji(seat)} **${escapeMarkdown(name)}**`),
  };
}

export function castOf(table: Table, t: Translate): Cast {
  const players = namesOf(table, t).map((name, seat) => ({
    name,
    handle: at(table.players, seat).person?.handle,
  }));
  return { language: t.language, players };
}

export function placeName({ place }: Table): string {
  const channel = place.channelName && `#${escapeMarkdown(place.channelName)}`;
  return [escapeMarkdown(place.serverName), channel].filter(Boolean).join(' › ');
}

/** Says which table a DM is about. */
export function tableHeading(gameModule: GameModule, table: Table, t: Translate, withLink = true): string {
  const link = withLink && smallPrint(`[${t('link-table')}](${channelUrl(table.place)})`);
  return lines(`**${gameModule.title(table.options, t)}** · ${placeName(table)}`, link);
}

/** For a message that shows a time as a date, and as "in 2 days". */
export function timeArgs(time: number): { date: string; relative: string } {
  return { date: timestamp(time, 'f'), relative: timestamp(time, 'R') };
}

export function deadlineLine(deadline: number | null | undefined, t: Translate): string | null {
  return deadline ? smallPrint(t('turn-deadline', timeArgs(deadline))) : null;
}

export function lackingLine(lacking: readonly Permission[], t: Translate): string {
  const permissions = lacking.map((permission) => t(`permission-${permission}`)).join(', ');
  return t('blocked-no-permission', { permissions });
}
