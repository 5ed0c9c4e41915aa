// What a person's own settings and data do to their tables.

import { andThen, done } from '../../result.js';
import { type Intent, personIntent } from '../intents.js';
import { erasePerson } from '../operations/seats.js';
import { checkOpen, checkSeated } from '../permissions.js';
import { afterMatchStart } from './matches.js';
export const noteAbsence: Intent = {
  ...personIntent((table, change, { person }) =>
    andThen(
      andThen(checkOpen(table), () => checkSeated(table, person.id)),
      () => {
        change.emit({ type: 'absence-changed', userId: person.id });
        return done;
      },
    ),
  ),
  isUpkeep: true,
};

/** Removes every trace of the actor from the table. */
export const eraseActor: Intent = {
  ...personIntent((table, change, { person }) =>
    afterMatchStart(table, change, (started) => erasePerson(started, person.id, change)),
  ),
  isUpkeep: true,
};
