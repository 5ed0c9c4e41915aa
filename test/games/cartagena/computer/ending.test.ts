import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PATIENT_ROUNDS } from '../../../../src/games/cartagena/computer/press-on.js';
import { cartagena } from '../../../../src/games/cartagena/index.js';
import { BOAT, MODES, SPACE_CAPACITY, SYMBOLS } from '../../../../src/games/cartagena/pieces.js';
import { seededChance } from '../../../../src/games/chance.js';
import { LEVELS } from '../../../../src/games/game.js';
import { sized } from '../../../support/soak.js';
import { gameOf, moverView, position } from '../positions.js';

test('two normal players who stand off on one space finish their game', () => {
  const { steps, end } = gameOf('jamaica', ['normal', 'normal'], 28);
  const rounds = steps.filter(({ endsTurn }) => endsTurn).length / 2;
  expect(end.winner).not.toBeNull();
  expect(rounds).toBeGreaterThan(PATIENT_ROUNDS);
  expect(rounds).toBeLessThan(PATIENT_ROUNDS + 5);
});

/** A pirate that does not fit on its space is put in the boat. */
function withinCapacity(crews) {
  const counts = new Map();
  const fits = (space) => counts.set(space, (counts.get(space) ?? 0) + 1).get(space) <= SPACE_CAPACITY;
  return crews.map((crew) => crew.map((space) => (space === 0 || fits(space) ? space : BOAT)));
}

const space = fc.oneof(fc.nat(BOAT), fc.constantFrom(0, 24, 35, 36, BOAT));
const layoutWith = (crew) =>
  fc.record({
    crew: fc.constant(crew),
    mode: fc.constantFrom(...MODES),
    pirates: fc
      .array(fc.array(space, { minLength: crew, maxLength: crew }), { minLength: 2, maxLength: 5 })
      .map(withinCapacity)
      .filter((crews) => crews.every((crew) => Math.min(...crew) < BOAT)),
    hands: fc.array(fc.array(fc.constantFrom(...SYMBOLS), { maxLength: 3 }), { maxLength: 5 }),
    rest: fc.constantFrom('deck', 'discards', 'hand'),
  });

const layout = fc.integer({ min: 3, max: 6 }).chain(layoutWith);

test('in an overdue game, from any position and at any level, the rearmost space is soon left for good', () => {
  const property = fc.property(layout, fc.constantFrom(...LEVELS), fc.nat(), (laid, level, seed) => {
    const chance = seededChance(seed);
    const seats = laid.pirates.length;
    // If one player holds the whole deck, the others first have to wait for discards.
    const mostTurns = seats * (laid.rest === 'hand' ? 40 : 8);
    let now = position(laid);
    let turnsOnRear = 0;
    while (moverView(now).winner === null) {
      const rear = Math.min(...now.pirates.flat());
      for (const action of cartagena.plan(moverView(now), level, chance, [], PATIENT_ROUNDS * seats)) {
        const step = cartagena.apply(now, action, chance).value;
        now = step.position;
        turnsOnRear += Number(step.endsTurn);
      }
      if (Math.min(...now.pirates.flat()) > rear) turnsOnRear = 0;
      expect(turnsOnRear).toBeLessThanOrEqual(mostTurns);
    }
  });
  fc.assert(property, { seed: 1, numRuns: sized(50, 200) });
});
