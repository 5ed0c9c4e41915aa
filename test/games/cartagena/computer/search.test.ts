import { describe, expect, test } from 'vitest';
import { searchFrom } from '../../../../src/games/cartagena/computer/best-line.js';
import { Landings, SPACES } from '../../../../src/games/cartagena/computer/landings.js';
import { actionsOf, lineOf } from '../../../../src/games/cartagena/computer/line.js';
import { HAND_SLOTS, SearchBoard } from '../../../../src/games/cartagena/computer/search-board.js';
import { EVERY_TURN } from '../../../../src/games/cartagena/computer/turn-search.js';
import { cartagena } from '../../../../src/games/cartagena/index.js';
import { foresee } from '../../../../src/games/cartagena/moves.js';
import { MODES, SYMBOLS } from '../../../../src/games/cartagena/pieces.js';
import { landingAhead, landingBehind } from '../../../../src/games/cartagena/tunnel.js';
import { seededChance } from '../../../../src/games/chance.js';
import { range } from '../../../../src/lists.js';
import { gameOf, moverView, position } from '../positions.js';

const searchBoardOf = (start) => new SearchBoard(moverView(start)).guess(seededChance(1));

describe.each(MODES)("the search's own board, in %s", (mode) => {
  const { before, steps } = gameOf(mode, ['easy', 'random', 'easy', 'random', 'easy'], 1);

  test('lands every move where the rules do, all through a game', () => {
    const landings = new Landings(before[0]);
    for (const { events, position: after } of steps) {
      for (const { from, to } of events.filter(({ type }) => type !== 'pass')) {
        landings.addPirates(from, -1);
        landings.addPirates(to, 1);
      }
      expect(range(38).map((from) => landings.landingBehind(from))).toEqual(
        range(38).map((from) => landingBehind(after, from) ?? 0),
      );
      expect(
        SYMBOLS.map((_, symbol) => range(37).map((from) => from + landings.jumps[symbol * SPACES + from])),
      ).toEqual(SYMBOLS.map((card) => range(37).map((from) => landingAhead(after, from, card))));
    }
  });

  test('plays an action as the rules do, and takes it back completely', () => {
    const state = (board) =>
      structuredClone([
        board.crews,
        board.hands,
        board.landings,
        board.turn,
        board.actionsTaken,
        board.drawn,
      ]);
    for (const [index, { action, position: after }] of steps.slice(0, -1).entries()) {
      const board = searchBoardOf(before[index]);
      const was = state(board);
      board.play(lineOf([action]), board.firstHidden());
      const sizes = range(5).map((seat) =>
        board.hands.subarray(seat * HAND_SLOTS, (seat + 1) * HAND_SLOTS).reduce((sum, count) => sum + count),
      );
      expect([[...board.crews], sizes, board.turn]).toEqual([
        after.pirates.flat(),
        after.hands.map((hand) => hand.length),
        after.turn,
      ]);
      board.takeBack();
      expect(state(board)).toEqual(was);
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
    .candidates(Infinity, EVERY_TURN)
    .map(({ line }) => boardOf(foresee(view, actionsOf(line)).view));
  expect(new Set(found)).toEqual(new Set(endings(view, [])));
});
