import { describe, expect, test } from 'vitest';
import { actionsOf, lineOf } from '../../../../src/games/cartagena/computer/line.js';
import { Routes, SPACES } from '../../../../src/games/cartagena/computer/routes.js';
import { EVERY_TURN } from '../../../../src/games/cartagena/computer/turn-search.js';
import { searchFrom } from '../../../../src/games/cartagena/computer/weigh.js';
import { HAND_SLOTS, World } from '../../../../src/games/cartagena/computer/world.js';
import { cartagena } from '../../../../src/games/cartagena/index.js';
import { foresee } from '../../../../src/games/cartagena/moves.js';
import { MODES, SYMBOLS } from '../../../../src/games/cartagena/pieces.js';
import { landingAhead, landingBehind } from '../../../../src/games/cartagena/tunnel.js';
import { seededChance } from '../../../../src/games/chance.js';
import { range } from '../../../../src/lists.js';
import { gameOf, moverView, position } from '../positions.js';

const worldOf = (start) => new World(moverView(start)).guess(seededChance(1));

describe.each(MODES)("the search's own board, in %s", (mode) => {
  const { before, steps } = gameOf(mode, ['easy', 'random', 'easy', 'random', 'easy'], 1);

  test('lands every move where the rules do, all through a game', () => {
    const routes = new Routes(before[0]);
    for (const { events, position: after } of steps) {
      for (const { from, to } of events.filter(({ type }) => type !== 'pass')) {
        routes.addPirates(from, -1);
        routes.addPirates(to, 1);
      }
      expect(range(38).map((from) => routes.landingBehind(from))).toEqual(
        range(38).map((from) => landingBehind(after, from) ?? 0),
      );
      expect(
        SYMBOLS.map((_, symbol) => range(37).map((from) => from + routes.jumps[symbol * SPACES + from])),
      ).toEqual(SYMBOLS.map((card) => range(37).map((from) => landingAhead(after, from, card))));
    }
  });

  test('plays an action as the rules do, and takes it back without a trace', () => {
    const state = (world) =>
      structuredClone([world.crews, world.hands, world.routes, world.turn, world.actionsTaken, world.drawn]);
    for (const [index, { action, position: after }] of steps.slice(0, -1).entries()) {
      const world = worldOf(before[index]);
      const was = state(world);
      world.play(lineOf([action]), world.horizon());
      const sizes = range(5).map((seat) =>
        world.hands.subarray(seat * HAND_SLOTS, (seat + 1) * HAND_SLOTS).reduce((sum, count) => sum + count),
      );
      expect([[...world.crews], sizes, world.turn]).toEqual([
        after.pirates.flat(),
        after.hands.map((hand) => hand.length),
        after.turn,
      ]);
      world.takeBack();
      expect(state(world)).toEqual(was);
    }
  });
});

test('a full search reaches every board that the turn can end on', () => {
  const boardOf = ({ pirates, hands }) => JSON.stringify([pirates, hands]);
  const endings = (view, actions) =>
    foresee(view, actions).endsTurn
      ? [boardOf(foresee(view, actions).view)]
      : cartagena
          .legalActions(foresee(view, actions).view)
          .flatMap((action) => endings(view, [...actions, action]));
  const view = moverView(
    position({
      mode: 'tortuga',
      pirates: [
        [0, 4, 9, 9, 30, 37],
        [3, 4, 15, 21, 36],
      ],
      hands: [['key', 'key', 'hat']],
      row: ['skull', 'key', 'pistol', 'hat', 'hat', 'bottle', 'dagger'],
    }),
  );
  const found = searchFrom(view)
    .options(Infinity, EVERY_TURN)
    .map(({ line }) => boardOf(foresee(view, actionsOf(line)).view));
  expect(new Set(found)).toEqual(new Set(endings(view, [])));
});
