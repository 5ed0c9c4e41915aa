import { at } from '../../lists.js';
import { andThen, done } from '../../result.js';
import { type Intent, personIntent } from '../intents.js';
import { checkPlaying } from '../permissions.js';

/** A plan is private, so keeping one is no sign of presence, tells nobody, and does not put off the table's expiry. */
export const keepPlan = (plan: readonly string[]): Intent => ({
  ...personIntent((table, _, { person }) =>
    andThen(checkPlaying(table, person.id), ({ seat }) => {
      at(table.players, seat).plan = [...plan];
      return done;
    }),
  ),
  isUpkeep: true,
});
