import { describe, expect, test } from 'vitest';
import { hint } from '../../../commands/cartagena/hint.js';
import { panel } from '../../../commands/cartagena/panel.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { MODES } from '../../../src/games/cartagena/pieces.js';
import { seededChance } from '../../../src/games/chance.js';
import { LANGUAGES } from '../../../src/text/translate.js';
import { back, end, forward, gameOf, moverView, position } from '../../games/cartagena/positions.js';
import { labelsOf, openTestApp } from '../../support/app/test-app.js';
import { withPlainSpaces } from '../../support/choose-move.js';
import { textContextOf } from './text-context.js';

const hintFor = (layout, actions) => hint(moverView(position(layout)), actions, textContextOf(2));
const nearlyHome = (space) => [space, 37, 37, 37, 37, 37];
const row = Array(12).fill('pistol');

test('a hint numbers the actions, says why, and draws them on the position as it is', () => {
  const { text, pictures } = hintFor({ pirates: [[], [3, 9, 15]], hands: [['key']] }, [
    forward('key', 0),
    end,
  ]);
  expect(withPlainSpaces(text)).toBe(
    '💡 **Hint:** ① 🗝️ 0→21 ② End your turn\n-# The Key leaps 3 taken spaces with its symbol: 21 spaces for one card.',
  );
  const unmoved = { pirates: [[0, 0, 0, 0, 0, 0], {}], hands: [['key'], null] };
  expect(pictures).toMatchObject([
    { scene: { events: [], suggested: [{ from: 0, to: 21 }], view: unmoved } },
  ]);
});

test.each([
  ['That wins the game.', { pirates: [nearlyHome(36), []], hands: [['key']] }, [forward('key', 36)]],
  ['Whatever you draw', { pirates: [nearlyHome(36), [36]] }, [back(37)]],
  ['you can only pass', {}, [end]],
  ['No action left is worth', { actionsTaken: 1 }, [end]],
  ['no cards left to draw', { pirates: [[9], [4]], rest: 'hand' }, [back(9), end]],
  ['You gain 3 spaces for one card.', { hands: [['key']] }, [forward('key', 0), end]],
  [
    'own chain, and the Key rides it: 9 spaces',
    { hands: [['key', 'key']] },
    [forward('key', 0), forward('key', 0), end],
  ],
  ['earns 2 cards for just one space', { pirates: [[9], [8, 8]], actionsTaken: 2 }, [back(9)]],
  ['your hand grows from 0 to 1', { pirates: [[19], [8]], actionsTaken: 2 }, [back(19)]],
  [
    'A pirate boards, leaving 4 to go.',
    { pirates: [[35, 37], []], hands: [['key']] },
    [forward('key', 35), end],
  ],
  [
    'whole crew is then on 12 or beyond',
    { pirates: [[6, 20, 20, 20, 22, 22], []], hands: [['pistol']] },
    [forward('pistol', 6), end],
  ],
  ['sets up a jump of 15 spaces', { pirates: [[], [9]], hands: [['key', 'key']] }, [forward('key', 0), end]],
  [
    'open to 🟦 Blue shrinks from 21 spaces to 11',
    { pirates: [[3, 9, 15], []], hands: [['hat'], ['key']] },
    [forward('hat', 3), end],
  ],
  [
    'takes away a sure win from 🟦 Blue',
    { mode: 'tortuga', row, pirates: [[27, 33], nearlyHome(22)], hands: [['hat'], ['key']] },
    [forward('hat', 27), end],
  ],
])('the reason can be: %s', (reason, layout, actions) => {
  expect(hintFor(layout, actions).text).toContain(reason);
});

test('a win that depends on the draw is not promised', () => {
  expect(hintFor({ pirates: [nearlyHome(36), [35]], actionsTaken: 1 }, [back(36)]).text).not.toMatch(/\bwin/);
});

test('a plan that stops at a hidden card continues with the cards in hand, and marked as provisional', () => {
  const { text } = hintFor(
    {
      pirates: [
        [0, 4],
        [3, 9, 15, 21, 27, 33],
      ],
      hands: [['key']],
    },
    [back(4)],
  );
  expect(withPlainSpaces(text)).toMatch(/① ↩️ 4→3 \+1 ② 🗝️ \d+→37/);
  expect(text).toContain('The draw may offer more.');
});

test.each(MODES)('every hint of a game of %s is short and complete in every language', (mode) => {
  for (const [index, start] of gameOf(mode, ['normal', 'easy', 'easy'], 1).before.entries()) {
    const view = moverView(start);
    const { text } = hint(
      view,
      cartagena.plan(view, 'normal', seededChance(1)),
      textContextOf(3, LANGUAGES[index % 3]),
    );
    expect(text).toMatch(/^💡 .*①.*\n-# [^\n{}]{10,}[.]$/);
    expect(text.length).toBeLessThan(400);
  }
});

describe('a hint that has been asked for', () => {
  async function hinted(mode) {
    const app = openTestApp();
    await app.begin('cartagena', { mode, hints: true }, [app.person('Anne'), app.person('Mary')]);
    const mover = await app.mover();
    const plans = [];
    app.beforeTask = ({ name }) => void (name === 'plan' && plans.push(name));
    return { app, mover, plans, panel: await mover.run('game hint') };
  }
  const marked = (panel) => labelsOf(panel).filter((label) => label.endsWith(' 💡'));
  const stepsOf = (panel) =>
    withPlainSpaces(panel.text)
      .match(/^💡.*/m)[0]
      .split(/ [①②③] /)
      .slice(1);

  test('marks each step in turn, without thinking again, and is gone in the next turn', async () => {
    const { app, mover, plans, panel: first } = await hinted('tortuga');
    let panel = first;
    expect(stepsOf(first)).toHaveLength(3);
    for (const [index, step] of stepsOf(first).entries()) {
      expect(stepsOf(panel)).toEqual(stepsOf(first).slice(index));
      expect(marked(panel).map(withPlainSpaces)).toEqual([
        expect.stringContaining(/(\d+)(?!.*→)/.exec(step)[1]),
      ]);
      panel = await mover.press(panel, marked(panel)[0]);
    }
    await mover.press(panel, 'Confirm');
    expect(plans).toHaveLength(1);
    expect((await (await app.mover()).run('game turn')).text).not.toContain('💡');
  });

  test('is there when the panel is opened again, and gives way to its button if the player goes another way', async () => {
    const { mover, plans, panel } = await hinted('jamaica');
    expect(stepsOf(await mover.run('game turn'))).toEqual(stepsOf(panel));
    const other = labelsOf(panel).find((label) => /→/.test(label) && !label.includes('💡'));
    const next = await mover.press(panel, other);
    expect([marked(next).length, plans.length]).toEqual([0, 1]);
    const renewed = await mover.press(next, 'Hint');
    expect([marked(renewed).length, plans.length]).toEqual([1, 2]);
    expect(labelsOf(await mover.press(renewed, /Undo/))).toContain('Hint');
  });

  test('makes a button of a move that is otherwise in the menu', () => {
    const view = moverView(position({ pirates: [[1], []], hands: [['key']] }));
    const rowsWith = (suggested) => panel(view, { draft: null, plan: [], suggested }, textContextOf(2)).rows;
    expect(
      rowsWith(null)
        .at(-1)
        .options.map(({ label }) => label),
    ).toEqual(['Key: 1→3']);
    expect(
      rowsWith(forward('key', 1))
        .flat()
        .map(({ label }) => withPlainSpaces(label)),
    ).toEqual(['🗝️ 0→3', '🗝️ 1→3 💡']);
  });
});
