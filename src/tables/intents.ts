import type { Person, Place } from '../chat/request.js';
import type { Level } from '../games/game.js';
import type { Phrase, Result } from '../result.js';
import { refuse } from '../result.js';
import type { Language } from '../text/translate.js';
import type { Actor, PersonActor, SYSTEM } from './actors.js';
import type { Change } from './operations/change.js';
import type { MatchTerms, Table, TableSettings } from './table.js';

/** Edits a copy of a table, or gives another table in its place. After a refusal the copy is thrown away. */
type Edit<Who> = (table: Table, change: Change, actor: Who) => Result<Table> | Result<void>;

/** What an actor wants of a table, together with its rule. Each is made by a function in `rules/`. */
export interface Intent {
  readonly apply: Edit<Actor>;
  /** The people whom it would seat or invite. The rule then finds their bans in `Change.banned`. */
  newcomers?(actor: Actor): string[];
  /** Set if it does not put off the table's expiry. */
  readonly isUpkeep?: true;
}

export function personIntent(edit: Edit<PersonActor>): Intent {
  return {
    apply: (table, change, actor) =>
      actor.role === 'system' ? refuse('table-not-allowed') : edit(table, change, actor),
  };
}

export function systemIntent(edit: Edit<typeof SYSTEM>): Intent {
  return {
    apply: (table, change, actor) =>
      actor.role === 'system' ? edit(table, change, actor) : refuse('table-not-allowed'),
  };
}

export interface Seating {
  readonly holder: Person | Level;
  readonly language: Language;
}

/** With this, a match starts by itself, and its players move in the order given. */
interface Arrangement {
  /** Chosen beforehand, so that the match is opened only once, however late it is asked for again. */
  readonly id: string;
  readonly number: number;
  readonly terms: Omit<MatchTerms, 'openedAt'>;
  /** Opens the message that calls the players. */
  readonly call: Phrase;
}

export type OpenIntent =
  /** `against` also seats a computer player. */
  | {
      readonly type: 'new';
      readonly settings: TableSettings;
      readonly place: Place;
      readonly against?: Level | undefined;
    }
  /** With `level`, the computer players have that one instead of their own. */
  | {
      readonly type: 'rematch';
      readonly of: Table;
      readonly place: Place;
      readonly level?: Level | undefined;
    }
  /** Finishes a game that its rivals have left, against the computer and for no result. */
  | { readonly type: 'play-on'; readonly of: Table; readonly place: Place }
  /** For the system only: a table with no maker, and with these players seated. */
  | {
      readonly type: 'match';
      readonly settings: TableSettings;
      readonly place: Place;
      readonly players: readonly Seating[];
      readonly arranged?: Arrangement;
    };
