import { ok } from '../result.js';
import type { EventHandler, HandlerSource } from '../tables/handlers/handler.js';
import type { TournamentRepository } from './storage/repository.js';

/** Wakes the tournament when one of its games ends, is restored, or may have been forfeited. */
export function tournamentHandlers(repository: TournamentRepository): HandlerSource {
  const handler: EventHandler = {
    name: 'tournament',
    async handle({ event }, { table }) {
      const ref = table.match?.owner;
      const mayBeForfeit = event.type === 'remark' && (table.play?.departed.length ?? 0) > 0;
      if (!ref || !(mayBeForfeit || event.type === 'game-ended' || event.type === 'table-restored'))
        return false;
      // A backup has its tournaments from a later moment than its tables, so this game may count as over already.
      if (event.type === 'table-restored')
        await repository.update(ref, ({ pairings }) => {
          const pairing = pairings.find((each) => each.table?.id === table.id);
          if (pairing?.stage === 'over') pairing.stage = 'watched';
          return ok(pairing);
        });
      await repository.makeDue(ref);
      return true;
    },
  };
  return (table) => (table.match ? [handler] : []);
}
