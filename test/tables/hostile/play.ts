import fc from 'fast-check';
import { openTestApp } from '../../support/app/test-app.js';
import { NAMES, perform, step, tableOptions } from './moves.js';
import { Referee } from './referee.js';

/** Four people do random things at that many tables, and the referee checks each step. */
export async function playRandomTables(numRuns) {
  const steps = fc.array(step, { minLength: 40, maxLength: 40 });
  const property = fc.asyncProperty(
    fc.nat(),
    fc.integer({ min: 2, max: 3 }),
    tableOptions,
    steps,
    async (seed, seats, options, steps) => {
      const app = openTestApp({ seed });
      // The maker has every power that a server can give, and so has one who starts as a watcher.
      const people = NAMES.map((name, index) => {
        const powers = { isModerator: index % 3 === 0, managesServer: index % 3 === 0 };
        return { ...app.person(name, { id: `77700${index}777`, ...powers }), ...powers };
      });
      const referee = new Referee(app, people);
      const shown = new Map(people.map((person) => [person, []]));
      async function act(what, run) {
        const reply = await referee.watch(what, run);
        if (reply) shown.get(what.actor).push(reply);
        return reply;
      }
      await people[0].run('cartagena new', { 'turn-time': '1h', ...options });
      const joining = [1, 2].slice(0, seats - 1).flatMap((by) => [
        { by: 0, command: 'game invite', target: by },
        { by, command: 'game join' },
      ]);
      const opening = [
        ...joining,
        { by: 0, command: 'game start' },
        ...(seed % 4 ? [{ by: 0, play: 'round' }] : []),
      ];
      for (const each of [...opening, ...steps, { by: 0, play: 'win' }])
        await perform(each, { app, people, shown, act });
      await app.stop();
    },
  );
  await fc.assert(property, { seed: 13, numRuns, endOnFailure: true });
}
