import type { Person } from '../chat/request.js';
import { cleanName, escapeMarkdown, looksAlike, visibleName, withSuffix } from '../text/user-text.js';
import { peopleAt, type Table } from './table.js';

/** A person as a table stores them. */
export function cleanPerson(person: Person): Person {
  return { id: person.id, name: visibleName(person), handle: cleanName(person.handle) };
}

/**
 * What a table calls a person. A player has the name of their seat, because a request from a DM carries no
 * nickname. If someone else at the table has that name, the handle is added.
 */
export function nameAt(table: Table, person: Person): string {
  const people = peopleAt(table);
  const own = people.find(({ id }) => id === person.id) ?? person;
  const name = visibleName(own);
  const isShared = people.some((other) => other.id !== own.id && looksAlike(visibleName(other), name));
  return isShared ? withSuffix(name, `(${cleanName(own.handle, 16)})`) : name;
}

/** The arguments of a message that names a person. */
export function naming(table: Table, person: Person): { name: string } {
  return { name: escapeMarkdown(nameAt(table, person)) };
}
