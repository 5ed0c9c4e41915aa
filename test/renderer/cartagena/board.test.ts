import { describe, expect, test } from 'vitest';
import { arrowPaths } from '../../../renderer/cartagena/arrow-paths.js';
import { cartagenaPainter } from '../../../renderer/cartagena/index.js';
import { blend, boardLayout } from '../../../renderer/cartagena/layout.js';
import { movesOf, placePirates } from '../../../renderer/cartagena/pirates.js';
import { render } from '../../../renderer/render.js';
import { SEAT_STYLES } from '../../../renderer/seats.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { foresee, outcomeOf } from '../../../src/games/cartagena/moves.js';
import { SYMBOLS } from '../../../src/games/cartagena/pieces.js';
import { seededChance, shuffled } from '../../../src/games/chance.js';
import { range } from '../../../src/lists.js';
import { copyOf, decodePng } from '../pixels.js';
import { castOf, playScenes } from '../scenes.js';
import { textsDrawnBy } from './drawn-texts.js';

const deal = (mode, seats) =>
  cartagena.setUp(
    { mode },
    range(seats).map(() => []),
    seededChance(1),
  );
const draw = (scene) => render(cartagenaPainter, { scene }, castOf(scene.view.pirates.length));
const still = (position, seat = null) => draw({ view: cartagena.view(position, seat), events: [] });
const isSame = (one, other) => Buffer.compare(one.data, other.data) === 0 && one.alt === other.alt;

/** How many pixels of a seat's colour lie in a square around a point. */
function inkOf({ width, data }, seat, { x, y }, reach) {
  const colour = Buffer.from(SEAT_STYLES[seat].colour.slice(1), 'hex');
  const side = reach * 2;
  return range(side * side).filter((index) => {
    const start =
      ((Math.round(y) - reach + Math.floor(index / side)) * width + Math.round(x) - reach + (index % side)) *
      4;
    return colour.every((level, channel) => Math.abs(data[start + channel] - level) < 10);
  }).length;
}

describe('hidden cards', () => {
  const position = deal('jamaica', 3);
  const redealt = (kept) => {
    const pool = shuffled(
      [...position.hands.filter((_, seat) => seat !== kept).flat(), ...position.deck],
      seededChance(9),
    );
    const hands = position.hands.map((hand, seat) => (seat === kept ? hand : pool.splice(0, hand.length)));
    return { ...position, hands, deck: pool };
  };

  test('change neither the public picture nor its alt text', () => {
    expect(isSame(still(position), still(redealt(null)))).toBe(true);
  });

  test("show in a seat's own picture only if they are its own", () => {
    expect(isSame(still(position, 1), still(redealt(1), 1))).toBe(true);
    expect(isSame(still(position, 1), still(redealt(0), 1))).toBe(false);
  });
});

test.each([2, 3, 4, 5])('with %i players, every pirate shows in its colour on its own space', (seats) => {
  const layout = boardLayout(seats);
  const scenes = playScenes(cartagena, { mode: 'tortuga' }, seats, seats);
  for (const { view, events } of [scenes[0], scenes[scenes.length >> 1], scenes.at(-1)]) {
    const picture = decodePng(draw({ view, events }).data);
    const pirates = placePirates(view, movesOf(events), layout);
    const spacesOf = (seat) => pirates.filter((pirate) => pirate.seat === seat).map(({ space }) => space);
    expect(range(seats).map((seat) => spacesOf(seat).sort((left, right) => left - right))).toEqual(
      view.pirates,
    );
    for (const pirate of pirates) {
      expect(inkOf(picture, pirate.seat, pirate, pirate.radius)).toBeGreaterThan(pirate.radius ** 2 * 0.6);
    }
  }
});

test('six symbols look different from each other even under three pirates', () => {
  const position = {
    ...deal('jamaica', 2),
    pirates: [
      [0, 0, 0, 0, 15, 15],
      [0, 0, 0, 0, 0, 15],
    ],
  };
  const { x, y } = boardLayout(2).centre(15);
  // Compares only light and dark, so that the shapes must differ, not just the colours.
  const shapes = SYMBOLS.map((card) => {
    const { data, width } = decodePng(still({ ...position, tunnel: position.tunnel.with(14, card) }).data);
    return range(42 * 38).map(
      (index) => data[((y - 32 + Math.floor(index / 42)) * width + x - 8 + (index % 42)) * 4 + 1] > 128,
    );
  });
  for (const [index, one] of shapes.entries()) {
    for (const other of shapes.slice(index + 1)) {
      expect(one.filter((lit, pixel) => lit !== other[pixel]).length).toBeGreaterThan(200);
    }
  }
});

test("a move is an arrow in the mover's colour along the spaces between", () => {
  const view = cartagena.view(
    {
      ...deal('jamaica', 2),
      pirates: [
        [0, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 20],
      ],
    },
    null,
  );
  const { x, y } = boardLayout(2).centre(18);
  const blueBetween = (events) => inkOf(decodePng(draw({ view, events }).data), 1, { x, y: y + 46 }, 30);
  expect(blueBetween([])).toBe(0);
  expect(blueBetween([{ type: 'forward', seat: 1, card: 'key', from: 16, to: 20 }])).toBeGreaterThan(250);
});

test('a move back of one space is not hidden, however crowded the two spaces are', () => {
  for (const to of range(35).map((index) => index + 1)) {
    const from = to + 1;
    const pirates = [
      [0, 0, to, to, from, from],
      [0, 0, 0, 0, 0, to],
    ];
    const view = cartagena.view({ ...deal('jamaica', 2), pirates }, null);
    const events = [{ type: 'back', seat: 1, from, to, drew: 2 }];
    const [arrow] = arrowPaths(events, [], boardLayout(2));
    const { canvas } = cartagenaPainter.board({ view, events }, castOf(2));
    // The shaft and the head are both in the mover's colour.
    for (const share of [0.35, 0.7])
      expect(inkOf(copyOf(canvas), 1, blend(arrow, [1 - share, share]), 2), `${from}`).toBe(16);
  }
});

test('the panel’s board marks the spaces where its own cards would land, and no others', () => {
  const position = {
    ...deal('jamaica', 2),
    pirates: [
      [0, 0, 0, 14, 35, 37],
      [0, 0, 0, 2, 3, 20],
    ],
  };
  const view = cartagena.view(position, 0);
  const [plain, marked] = [false, true].map((showsChoices) =>
    decodePng(draw({ view, events: [], showsChoices }).data),
  );
  const layout = boardLayout(2);
  const isMarked = (space) => {
    const { x, y } = layout.centre(space);
    const start = ((y + 38) * plain.width + x) * 4;
    return marked.data[start] > 230 && plain.data[start] < 200;
  };
  const landings = cartagena
    .legalActions(view)
    .filter((action) => action.card)
    .map((action) => outcomeOf(view, action).to);
  expect(layout.spaces.filter(isMarked)).toEqual(layout.spaces.filter((space) => landings.includes(space)));
  expect(landings.length).toBeGreaterThan(5);
});

test('a hint leaves every pirate where it is, and says that it is not played', () => {
  const view = cartagena.view(deal('jamaica', 2), 0);
  const suggested = [{ type: 'forward', seat: 0, card: 'key', from: 0, to: 17 }];
  const scene = { view, events: [], suggested };
  const { data, alt } = draw(scene);
  expect(inkOf(decodePng(data), 0, boardLayout(2).centre(17), 50)).toBe(0);
  expect(textsDrawnBy(() => draw(scene)).map(({ text }) => text)).toEqual(
    expect.arrayContaining(['1', 'Hint: not played yet']),
  );
  expect(alt).toContain('Suggested, and not played yet: key from 0 to 17.');
});

test("a puzzle's answer is not called a hint", () => {
  const view = cartagena.view(deal('tortuga', 2), 0);
  const suggested = [{ type: 'forward', seat: 0, card: 'key', from: 0, to: 17 }];
  const texts = textsDrawnBy(() => draw({ view, events: [], suggested, isAnswer: true })).map(
    ({ text }) => text,
  );
  expect(texts).toContain('The answer');
  expect(texts).not.toContain('Hint: not played yet');
});

test('a preview that takes the last card of the row shows no row and no size of the deck', () => {
  const position = {
    ...deal('tortuga', 2),
    pirates: [
      [0, 0, 0, 0, 0, 9],
      [0, 0, 0, 0, 8, 8],
    ],
    row: ['key'],
  };
  const { view, events } = foresee(cartagena.view(position, 0), [{ do: 'back', from: 9 }]);
  expect(textsDrawnBy(() => draw({ view, events })).map(({ text }) => text)).toEqual([
    'A new row will be laid',
  ]);
});

test('the final picture names the winner', () => {
  const scene = playScenes(cartagena, { mode: 'jamaica' }, 4, 1).at(-1);
  const texts = textsDrawnBy(() => draw(scene)).map(({ text }) => text);
  expect(texts).toEqual(['Winner', castOf(4).players[scene.view.winner].name]);
});

test('the alt text tells where everyone is, what was played and what is open', () => {
  const position = {
    ...deal('tortuga', 2),
    pirates: [
      [0, 0, 6, 6, 23, 37],
      [0, 0, 0, 0, 0, 0],
    ],
    hands: [['key', 'skull', 'key'], ['hat']],
    row: ['pistol', 'bottle'],
    turn: 1,
  };
  const events = [
    { type: 'forward', seat: 0, card: 'skull', from: 9, to: 23 },
    { type: 'back', seat: 0, from: 8, to: 6, drew: 1 },
  ];
  expect(draw({ view: cartagena.view(position, null), events }).alt).toBe(
    'Cartagena board, Tortuga. To move: Blue. Red: 2 in the cell; on 6, 6, 23; 1 aboard; 3 cards. ' +
      'Blue: 6 in the cell; 0 aboard; 1 card. Arrows for Red: skull from 9 to 23; back from 8 to 6, drawing 1. ' +
      'Row, next card first: pistol, bottle. Blue holds: hat 1. Red holds: skull 1, key 2.',
  );
});
