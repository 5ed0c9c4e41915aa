import type { Person } from '../chat/request.js';
import { at } from '../lists.js';
import type { Phrase } from '../result.js';
import {
  cleanName,
  duplicatesAmong,
  escapeMarkdown,
  numberDuplicates,
  visibleName,
  withSuffix,
} from '../text/user-text.js';
import type { Tournament } from './tournament.js';

/** By entrant, and no two alike. `erased` stands for someone whose data is erased. */
export function entrantNames({ entrants }: Tournament, erased: string): string[] {
  const names = entrants.map(({ person }) => person?.name ?? erased);
  const isShared = duplicatesAmong(names);
  return numberDuplicates(
    entrants.map(({ person }, index) =>
      person && isShared[index]
        ? withSuffix(person.name, `(${cleanName(person.handle, 16)})`)
        : at(names, index),
    ),
  );
}

/** For a message. */
export function nameOfEntrant(tournament: Tournament, entrant: number): string | Phrase {
  return at(tournament.entrants, entrant).person
    ? escapeMarkdown(at(entrantNames(tournament, ''), entrant))
    : { code: 'name-erased' };
}

export function nameOfPerson(person: Person): string {
  return escapeMarkdown(visibleName(person));
}
