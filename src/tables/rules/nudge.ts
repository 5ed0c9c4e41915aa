import type { Person } from '../../chat/request.js';
import { andThen, done, ok, type Result, refuse } from '../../result.js';
import { personIntent } from '../intents.js';
import { naming } from '../names.js';
import { checkPlaying } from '../permissions.js';
import { awaitedPerson, type Table } from '../table.js';

const NUDGED = 'nudged';

/** Gives the person to nudge. */
export function checkMayNudge(table: Table, userId: string): Result<Person> {
  return andThen(checkPlaying(table, userId), ({ table: { play } }) => {
    const awaited = awaitedPerson(table);
    if (!awaited) return refuse(table.status === 'playing' ? 'nudge-computer' : 'nudge-paused');
    if (awaited.id === userId) return refuse('nudge-self');
    return play.turnMarks.includes(NUDGED) ? refuse('nudge-again', naming(table, awaited)) : ok(awaited);
  });
}

/** `turn` is the turn whose player the actor means. */
export const nudgeMover = (turn: number) =>
  personIntent((table, change, { person }) =>
    andThen(checkMayNudge(table, person.id), () => {
      if (table.play?.turns !== turn) return refuse('table-out-of-date');
      table.play.turnMarks.push(NUDGED);
      change.emit({ type: 'mover-called', call: 'turn-nudge', turn });
      return done;
    }),
  );
