import type { Cast } from '../../renderer/painter.js';
import { SEAT_STYLES } from '../../renderer/seats.js';
import type { Person } from '../../src/chat/request.js';
import { at } from '../../src/lists.js';
import { nameAt } from '../../src/tables/names.js';
import { forfeiterAt } from '../../src/tables/results.js';
import { holderAt, type SeenTurn, type StartedTable, seatOf, type Table } from '../../src/tables/table.js';
import { checkedMessageId, type Translate } from '../../src/text/translate.js';
import { escapeMarkdown, numberDuplicates } from '../../src/text/user-text.js';
import type { TextContext } from '../any-game/game-module.js';

/** By seat, and no two alike. Escape them before they go in a message. A result names those who forfeited. */
export function namesOf(table: Table, t: Translate): string[] {
  const names = table.players.map(({ person, level }, seat) => {
    const forfeiter = table.status === 'finished' && forfeiterAt(table, seat);
    const named = forfeiter ? forfeiter.person : person;
    if (named) return nameAt(table, named);
    return level && !forfeiter ? t('name-computer', { level: t(`level-${level}`) }) : t('name-erased');
  });
  return numberDuplicates(names);
}

export function seatEmoji(seat: number): string {
  return at(SEAT_STYLES, seat).emoji;
}

export function markedName(name: string, seat: number): string {
  return `${seatEmoji(seat)} **${escapeMarkdown(name)}**`;
}

export function textContextOf(table: Table, t: Translate): TextContext {
  return { t, names: namesOf(table, t).map(markedName) };
}

export function castOf(table: Table, t: Translate): Cast {
  const players = namesOf(table, t).map((name, seat) => ({
    name,
    handle: at(table.players, seat).person?.handle,
  }));
  return { language: t.language, players };
}

/** Who began in each seat. */
export function firstNamesOf(table: StartedTable, t: Translate): string[] {
  return namesOf(table, t).map((name, seat) => {
    const first = table.play.departed.find((departure) => departure.seat === seat);
    return first ? nameOfFormer(table, first.person, t) : name;
  });
}

/** For someone who may have left the table, or been erased. */
export function nameOfFormer(table: Table, person: Person | null, t: Translate): string {
  if (!person) return t('name-erased');
  const seat = seatOf(table, person.id);
  return seat === null ? nameAt(table, person) : at(namesOf(table, t), seat);
}

/** Whose turn it was: the person who held the seat then, or the computer if it kept the seat. */
export function nameOfMover(table: StartedTable, turn: SeenTurn, t: Translate): string {
  if (turn.by !== 'computer') return nameOfFormer(table, holderAt(table, turn), t);
  const isNamedForPerson = table.status === 'finished' && forfeiterAt(table, turn.seat);
  const isStillComputer = at(table.players, turn.seat).level !== null && !isNamedForPerson;
  return isStillComputer
    ? at(namesOf(table, t), turn.seat)
    : t('name-computer', { level: t('level-normal') });
}

/** For a picture with no table, whose players go by their colours. */
export function colourCast(t: Translate): Cast {
  const players = SEAT_STYLES.map((_, seat) => ({ name: t(checkedMessageId(`colour-${seat}`)) }));
  return { language: t.language, players };
}
