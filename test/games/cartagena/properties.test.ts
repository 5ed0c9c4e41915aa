import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { foresee, reveals } from '../../../src/games/cartagena/moves.js';
import { countCards, MODES, SYMBOLS } from '../../../src/games/cartagena/pieces.js';
import { pick, seededChance } from '../../../src/games/chance.js';
import { readRecord, replay } from '../../../src/games/record.js';
import { playGame, strategyOf } from '../../../src/games/simulate.js';
import { range } from '../../../src/lists.js';
import { unwrap } from '../../../src/result.js';
import { sized } from '../../support/soak.js';
import { back, end, forward, moverView, withHiddenShuffled } from './positions.js';

/** Draws for as long as there are cards, which empties the deck, the discards and the row. */
function hoarder(view, chance) {
  const actions = cartagena.legalActions(view);
  const backs = actions.filter((action) => action.do === 'back');
  const cardsLeft = view.deckSize + view.discards.length + view.row.length > 0;
  return [pick(backs.length > 0 && cardsLeft && chance.below(4) > 0 ? backs : actions, chance)];
}

const STRATEGIES = { hoarder, random: strategyOf(cartagena, 'random'), easy: strategyOf(cartagena, 'easy') };
const MAX_STEPS = 500;

const tables = fc.record({
  mode: fc.constantFrom(...MODES),
  players: fc.array(fc.constantFrom(...Object.keys(STRATEGIES)), { minLength: 2, maxLength: 5 }),
  seed: fc.nat(),
});

function forRandomGames(numRuns, check) {
  const property = fc.property(tables, ({ mode, players, seed }) => {
    const game = playGame(
      cartagena,
      { mode },
      players.map((name) => STRATEGIES[name]),
      seed,
    );
    const steps = game.steps.slice(0, MAX_STEPS);
    check({ mode, steps, positions: [game.start, ...steps.map((step) => step.position)] });
  });
  fc.assert(property, { numRuns, seed: 1 });
}

test('there are always 102 cards, and six pirates each', () => {
  const fullDeck = SYMBOLS.map((card) => ({ card, count: 17 }));
  let ranOut = false;
  forRandomGames(30, ({ positions }) => {
    for (const { hands, row, deck, discards, pirates } of positions) {
      expect(countCards([...hands.flat(), ...row, ...deck, ...discards])).toEqual(fullDeck);
      expect(pirates.every((crew) => crew.filter((space) => space >= 0 && space <= 37).length === 6)).toBe(
        true,
      );
      ranOut ||= hands.flat().length === 102;
    }
  });
  expect(ranOut, 'some game drew every card').toBe(true);
});

test('no space ever holds four', () => {
  forRandomGames(30, ({ positions }) => {
    for (const { pirates } of positions) {
      const inTunnel = pirates
        .flat()
        .filter((space) => space > 0 && space < 37)
        .sort();
      expect(inTunnel.find((space, index) => inTunnel[index + 3] === space)).toBeUndefined();
    }
  });
});

test('the legal actions listed are exactly those accepted', () => {
  const spaces = range(40).map((index) => index - 1);
  const everyAction = [
    ...SYMBOLS.flatMap((card) => spaces.map((from) => forward(card, from))),
    ...spaces.map(back),
    end,
  ];
  const chance = seededChance(1);
  forRandomGames(sized(3, 12), ({ positions }) => {
    for (const position of positions) {
      const accepted = everyAction.filter((action) => cartagena.apply(position, action, chance).ok);
      expect(cartagena.legalActions(moverView(position))).toEqual(accepted);
    }
  });
});

test('a record replays to the same position, with no need of chance', () => {
  const noChance = { below: () => expect.unreachable('The record left an outcome to chance') };
  let reshuffled = false;
  forRandomGames(30, ({ mode, steps, positions: [start] }) => {
    const file = JSON.stringify({
      format: 1,
      game: 'cartagena',
      options: { mode },
      players: start.hands.map((_, seat) => `Seat ${seat}`),
      position: cartagena.writePosition(start),
      actions: steps.map((step) => step.action),
    });
    const replayed = replay(unwrap(readRecord(JSON.parse(file), [cartagena])), noChance);
    expect(replayed.position).toEqual(steps.at(-1).position);
    reshuffled ||= file.includes('shuffle');
  });
  expect(reshuffled, 'some game reshuffled').toBe(true);
});

test("a seat's view, and the public's, do not change when what is hidden from them is shuffled", () => {
  const chance = seededChance(1);
  forRandomGames(15, ({ positions }) => {
    for (const position of positions) {
      const seat = pick([null, ...range(position.hands.length)], chance);
      const other = withHiddenShuffled(position, seat, chance);
      expect(JSON.stringify(cartagena.view(other, seat))).toBe(
        JSON.stringify(cartagena.view(position, seat)),
      );
    }
  });
});

test('a preview agrees with the action, and an action reveals exactly when it takes from the deck', () => {
  forRandomGames(15, ({ steps, positions }) => {
    for (const [index, step] of steps.entries()) {
      const before = positions[index];
      const ahead = foresee(moverView(before), [step.action]);
      expect(step.events).toMatchObject(ahead.events);
      expect([ahead.view.pirates, ahead.endsTurn]).toEqual([step.position.pirates, step.endsTurn]);
      expect(reveals(moverView(before), step.action)).toBe(step.reveals);
      expect(step.reveals).toBe(
        'shuffle' in step.action || !isDeepStrictEqual(before.deck, step.position.deck),
      );
    }
  });
});
