import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cartagena } from '../../src/games/cartagena/index.js';
import { MODES } from '../../src/games/cartagena/pieces.js';
import { seededChance } from '../../src/games/chance.js';
import { playGame, strategyOf } from '../../src/games/simulate.js';
import { voyage } from '../../src/games/voyage/index.js';
import { range } from '../../src/lists.js';
import { unwrap } from '../../src/result.js';
import { sized } from '../support/soak.js';
import { position } from './cartagena/positions.js';
import { cargoGame, EVERY_TABLE, OPEN_SEA } from './voyage/sea.js';

const CHANCE_FIELDS = ['shuffle', 'die', 'wind'];
const chanceFieldsOf = (action) => CHANCE_FIELDS.filter((field) => field in action);

/** Two actions in three are random. The rest come from the easy player, so that ships reach ports and games end. */
function mostlyRandom(game) {
  const [random, easy] = [strategyOf(game, 'random'), strategyOf(game, 'easy')];
  return (view, chance) => (chance.below(3) === 0 ? easy : random)(view, chance);
}

describe.each([
  {
    name: 'Cartagena',
    game: cartagena,
    tables: MODES.map((mode) => ({ mode })),
    // With no cards and no move back, the player passes.
    rare: position({}),
    eventTypes: ['back', 'forward', 'pass'],
    chanceFields: ['shuffle'],
  },
  {
    name: 'Voyage',
    game: voyage,
    tables: EVERY_TABLE,
    // With an empty deck, the draw shuffles the discards.
    rare: cargoGame({ at: OPEN_SEA }, { discards: [7, 11] }),
    eventTypes: ['accept', 'draw', 'load', 'refuse', 'roll', 'sail', 'unload', 'visit'],
    chanceFields: CHANCE_FIELDS,
  },
])('in random games of $name', ({ game, tables, rare, eventTypes, chanceFields }) => {
  /** Checks the steps of random games, and the step from `rare`, which such games seldom reach. */
  function forEachStep(check) {
    const [action] = game.legalActions(game.view(rare, 0));
    check(unwrap(game.apply(rare, action, seededChance(1))), rare);
    for (const options of tables) {
      const property = fc.property(fc.integer(game.seats(options)), fc.nat(), (seats, seed) => {
        const players = range(seats).map(() => mostlyRandom(game));
        const { start, steps } = playGame(game, options, players, seed);
        for (const [index, step] of steps.entries()) check(step, steps[index - 1]?.position ?? start);
      });
      fc.assert(property, { seed: 1, numRuns: sized(2, 4) });
    }
  }

  test('every event passes the event schema unchanged', () => {
    const seen = new Set();
    forEachStep(({ events, privateEvents = [] }) => {
      for (const event of [...events, ...privateEvents]) {
        expect(game.eventSchema.parse(event)).toStrictEqual(event);
        seen.add(event.type);
      }
    });
    expect(seen).toEqual(new Set(eventTypes));
  });

  test('`withoutChance` removes the outcomes of chance and nothing else, and the action stays legal', () => {
    const chance = seededChance(1);
    const removed = new Set();
    forEachStep(({ action }, before) => {
      const stripped = game.withoutChance(action);
      const { shuffle: _shuffle, die: _die, wind: _wind, ...chosen } = action;
      expect(stripped).toStrictEqual(chosen);
      expect(game.apply(before, stripped, chance).ok).toBe(true);
      for (const field of chanceFieldsOf(action)) removed.add(field);
    });
    expect(removed).toEqual(new Set(chanceFields));
  });
});
