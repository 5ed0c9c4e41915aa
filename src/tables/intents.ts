import type { Place } from '../chat/request.js';
import { type Result, refuse } from '../result.js';
import type { Actor, PersonActor, SYSTEM } from './actors.js';
import type { Change } from './operations/change.js';
import type { Table } from './table.js';

type Rule<Subject, Who, Outcome> = (subject: Subject, change: Change, actor: Who) => Outcome;

/** Edits a copy of a table, or gives another table in its place. After a refusal the copy is thrown away. */
type Edit<Who> = Rule<Table, Who, Result<Table> | Result<void>>;

/** What an actor wants of a table, together with its rule. Each is made by a function in `rules/`. */
export interface Intent {
  readonly apply: Edit<Actor>;
  /** The people whom it would seat or invite. The rule then finds their bans in `Change.banned`. */
  newcomers?(actor: Actor): string[];
  /** Set if it does not put off the table's expiry. */
  readonly isUpkeep?: true;
}

function forPeople<Subject, Outcome>(rule: Rule<Subject, PersonActor, Outcome>) {
  return (subject: Subject, change: Change, actor: Actor) =>
    actor.role === 'system' ? refuse('table-not-allowed') : rule(subject, change, actor);
}

export function personIntent(edit: Edit<PersonActor>): Intent {
  return { apply: forPeople(edit) };
}

export function systemIntent(edit: Edit<typeof SYSTEM>): Intent {
  return {
    apply: (table, change, actor) =>
      actor.role === 'system' ? edit(table, change, actor) : refuse('table-not-allowed'),
  };
}

/** A wish for a new table, together with its rule. */
export interface OpenIntent {
  readonly place: Place;
  /** As for an `Intent`. */
  readonly newcomers?: readonly string[];
  /** Chosen beforehand, so that the table is opened only once, however late it is asked for again. */
  readonly arranged?: { readonly id: string; readonly number: number } | undefined;
  /** `latest` is the table that the channel had before. */
  open(latest: Table | null, change: Change, actor: Actor): Result<Table>;
}

export function personOpening(
  place: Place,
  open: Rule<Table | null, PersonActor, Result<Table>>,
): OpenIntent {
  return { place, open: forPeople(open) };
}
