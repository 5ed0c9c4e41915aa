import { describe, expect, test } from 'vitest';
import { followUp } from '../../../../src/games/cartagena/computer/plan.js';
import { sureWin } from '../../../../src/games/cartagena/computer/sure-win.js';
import { cartagena } from '../../../../src/games/cartagena/index.js';
import { MODES } from '../../../../src/games/cartagena/pieces.js';
import { winnerOf } from '../../../../src/games/cartagena/tunnel.js';
import { seededChance } from '../../../../src/games/chance.js';
import { LEVELS } from '../../../../src/games/game.js';
import { simulate } from '../../../../src/games/simulate.js';
import { range } from '../../../../src/lists.js';
import { unwrap } from '../../../../src/result.js';
import { sized } from '../../../support/soak.js';
import { back, end, gameOf, moverView, play, position, withHiddenShuffled } from '../positions.js';

const planFor = (start, level) => cartagena.plan(moverView(start), level, seededChance(1));

function afterTurn(start, level) {
  const step = play(start, ...planFor(start, level));
  return step.endsTurn ? step.position : afterTurn(step.position, level);
}

function expectWholePlan(start, level) {
  let now = start;
  const stops = planFor(start, level).map((action) => {
    const step = unwrap(cartagena.apply(now, action, seededChance(1)));
    now = step.position;
    return step.endsTurn || step.reveals;
  });
  expect(stops.indexOf(true)).toBe(stops.length - 1);
  expect(stops.at(-1)).toBe(true);
}

describe.each(LEVELS)('%s', (level) => {
  const stride = { sharp: 13, hard: 61, expert: 149 }[level] ?? 4;
  const positions = MODES.flatMap((mode) => gameOf(mode, ['easy', 'random', 'easy'], 2).before).filter(
    (_, index) => index % (stride * sized(2, 1)) === 0,
  );

  test('plans legal actions, up to the end of the turn or the first card revealed', () => {
    for (const start of positions) expectWholePlan(start, level);
  });

  test('chooses the same however the hidden cards are shuffled', () => {
    const chance = seededChance(3);
    for (const start of positions) {
      const other = withHiddenShuffled(start, start.turn, chance);
      expect(planFor(other, level)).toEqual(planFor(start, level));
    }
  });

  test.each(MODES)('plays on in %s when a rival holds every card, or it does itself', (mode) => {
    const start = position({
      mode,
      pirates: [
        [4, 8, 20],
        [2, 6, 6],
      ],
      rest: 'hand',
    });
    expectWholePlan(start, level);
    expectWholePlan({ ...start, turn: 1 }, level);
    expectWholePlan({ ...start, hands: [start.hands[1].slice(0, 1), start.hands[1].slice(1)] }, level);
  });

  test('passes when it must', () => {
    expect(planFor(position({}), level)).toEqual([end]);
  });

  test('boards its last pirate when it can', () => {
    const start = position({
      pirates: [
        [36, 37, 37, 37, 37, 37],
        [35, 35],
      ],
      hands: [['key']],
    });
    expect(winnerOf(afterTurn(start, level))).toBe(0);
  });
});

describe.each(LEVELS.slice(1))('%s never misses a win', (level) => {
  const winsByForce = (start) =>
    cartagena.legalActions(moverView(start)).some((action) => {
      const step = play(start, action);
      return step.endsTurn ? winnerOf(step.position) !== null : !step.reveals && winsByForce(step.position);
    });

  test('that a full search finds', () => {
    const winnable = range(sized(8, 24))
      .flatMap(
        (seed) =>
          gameOf(
            MODES[seed % 2],
            range(2 + (seed % 3)).map(() => 'easy'),
            seed,
          ).before,
      )
      .filter((start) => start.pirates[start.turn][3] === 37 && winsByForce(start));
    expect(winnable.length).toBeGreaterThan(sized(10, 40));
    for (const start of winnable) expect(winnerOf(afterTurn(start, level))).toBe(start.turn);
  });

  test("that needs the row's last card", () => {
    const start = position({ mode: 'tortuga', pirates: [[33, 37, 37, 37, 37, 37], [32]], row: ['skull'] });
    expect(winnerOf(afterTurn(start, level))).toBe(0);
  });

  test('that any draw would give', () => {
    const start = position({ pirates: [[36, 37, 37, 37, 37, 37], [36]] });
    expect(planFor(start, level)).toEqual([back(37)]);
    expect(winnerOf(afterTurn(start, level))).toBe(0);
  });
});

test('a win is sure only if no unseen card could spoil it', () => {
  // From 35 any card boards but a pistol, which stops on 36.
  const layout = { pirates: [[36, 37, 37, 37, 37, 37], [35]], actionsTaken: 1 };
  expect(sureWin(moverView(position(layout)))).toBeUndefined();
  expect(sureWin(moverView(position({ ...layout, discards: Array(17).fill('pistol') })))).toEqual(back(36));
});

test('hard breaks the chain that would let a rival win', () => {
  const start = position({
    mode: 'tortuga',
    pirates: [
      [0, 0, 0, 2, 27, 33],
      [22, 37, 37, 37, 37, 37],
    ],
    hands: [['hat', 'dagger'], ['key']],
    row: Array(12).fill('pistol'),
  });
  expect(sureWin(moverView({ ...start, turn: 1 }))).toBeDefined();
  expect(sureWin(moverView(afterTurn(start, 'hard')))).toBeUndefined();
});

test('a follow-up is legal whatever is drawn', () => {
  const starts = gameOf('jamaica', ['normal', 'easy'], 1).before;
  const followed = starts.filter((start) => {
    const planned = planFor(start, 'normal');
    const rest = followUp(moverView(start), planned);
    play(withHiddenShuffled(start, start.turn, seededChance(1)), ...planned, ...rest);
    return rest.length > 0;
  });
  expect(followed.length).toBeGreaterThan(5);
});

test.each(MODES)('in %s normal beats easy, and a table of every level comes to an end', (mode) => {
  const run = (players, games) => simulate(cartagena, { options: { mode }, players, games, seed: 1 });
  expect(run(['easy', 'normal'], 10).wins[1]).toBeGreaterThanOrEqual(8);
  expect(run(['easy', 'normal', 'hard'], 1)).toMatchObject({
    unfinished: 0,
    wins: [0, expect.any(Number), expect.any(Number)],
  });
});
