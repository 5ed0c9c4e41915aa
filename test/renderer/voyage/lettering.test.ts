import { describe, expect, test } from 'vitest';
import { voyagePainter } from '../../../renderer/voyage/index.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { checkMove, legalMoves } from '../../../src/games/voyage/moves.js';
import { isRace, VARIANTS } from '../../../src/games/voyage/view.js';
import { range } from '../../../src/lists.js';
import { unwrap } from '../../../src/result.js';
import { LANGUAGES } from '../../../src/text/translate.js';
import { sized } from '../../support/soak.js';
import { letteringOf, shownScales, tooSmall } from '../lettering.js';
import { castOf, playScenes } from '../scenes.js';

/** Positions after the roll: as it is, with a draft and with a hint. */
function rolledScenes(view) {
  const roll = { die: 6, wind: 'N' };
  const rolled = { ...view, roll };
  const move = unwrap(checkMove(rolled, roll, [...legalMoves(rolled, roll).values()].at(-1)));
  return [
    { view: rolled, events: [], showsChoices: true },
    { view: rolled, events: [move] },
    { view: rolled, events: [], suggested: [move] },
  ];
}

const GAMES = VARIANTS.flatMap((variant) =>
  range(isRace({ variant }) ? 3 : 5).map((more) => playScenes(voyage, { variant, map: 1 }, more + 2, more)),
).map((scenes) => ({ middle: scenes[scenes.length >> 1], ends: [scenes[0], scenes.at(-1)] }));

const SCENES = GAMES.flatMap(({ middle, ends }) => [
  middle,
  ...ends,
  ...(isRace(middle.view) ? [] : rolledScenes(middle.view)),
  ...(middle.view.variant === 'cargo' ? [{ view: { ...middle.view, offer: 11 }, events: [] }] : []),
]);

const FIGURES = [
  { kind: 'routes', map: 1, taken: [2] },
  { kind: 'expeditions', map: 1, taken: [7] },
  ...[null, ...range(8)].map((card) => ({ kind: 'ports', map: 1, card })),
  { kind: 'winds', headings: ['S', 'SE'] },
  { kind: 'cargoes', map: 1, start: 'cape-town', mandatory: 7, optional: 11 },
  ...VARIANTS.map((variant) => ({ kind: 'signs', variant, windy: true })),
  ...GAMES.flatMap(({ middle: { view } }) => [
    { kind: 'world', view },
    { kind: 'holding', view: { ...view, seat: 1 }, seat: 1 },
    ...(view.variant === 'expedition' ? [{ kind: 'tours', view, seat: 0, best: view.ships[0].visited }] : []),
  ]),
];

/** All are drawn in one run, as each run paints the world afresh. */
function expectLegible(drawings) {
  const sizes = [];
  const { letters } = letteringOf(() => {
    for (const draw of drawings) {
      const { width, height } = draw();
      sizes.push({ width, height });
    }
  });
  for (const canvas of new Map(sizes.map((size) => [JSON.stringify(size), size])).values()) {
    expect(canvas.height).toBeLessThanOrEqual(canvas.width);
    expect(tooSmall({ canvas, letters })).toEqual([]);
  }
  expect(letters.length).toBeGreaterThan(drawings.length);
  expect(letters.filter(({ text }) => text.includes('…'))).toEqual([]);
}

test('a board fills the 550×350 box of Discord’s desktop', { timeout: 60_000 }, () => {
  const { canvas } = voyagePainter.board(SCENES[0], castOf(2));
  const { desktop } = shownScales(canvas);
  expect([canvas.width, canvas.height].map((side) => Math.round(side * desktop))).toEqual([550, 350]);
});

describe.each(sized(['uk'], LANGUAGES))(
  'in %s, no lettering is under 10 px or cut',
  { timeout: 120_000 },
  (language) => {
    const cast = {
      ...castOf(6, language),
      players: range(6).map((seat) => ({ name: `Комп’ютер (середній) ${seat}` })),
    };

    test('on a board', () => {
      expectLegible(SCENES.map((scene) => () => voyagePainter.board(scene, cast).canvas));
    });

    test('on a figure', () => {
      expectLegible(FIGURES.map((figure) => () => voyagePainter.figure(figure, cast).canvas));
    });

    test('on a frame of the replay', () => {
      expectLegible(
        GAMES.flatMap(({ ends }) => ends).map((scene) => () => voyagePainter.replayFrame(scene, cast)),
      );
    });
  },
);
