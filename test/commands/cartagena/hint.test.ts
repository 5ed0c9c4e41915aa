import { expect, test } from 'vitest';
import { hint } from '../../../commands/cartagena/hint.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { MODES } from '../../../src/games/cartagena/pieces.js';
import { seededChance } from '../../../src/games/chance.js';
import { LANGUAGES } from '../../../src/text/translate.js';
import { back, end, forward, gameOf, moverView, position } from '../../games/cartagena/positions.js';
import { textContextOf } from './text-context.js';

const hintFor = (layout, actions) => hint(moverView(position(layout)), actions, textContextOf(2));
const nearlyHome = (space) => [space, 37, 37, 37, 37, 37];
const row = Array(12).fill('pistol');

test('a hint numbers the actions, says why, and draws them as arrows', () => {
  const { text, pictures } = hintFor({ pirates: [[], [3, 9, 15]], hands: [['key']] }, [
    forward('key', 0),
    end,
  ]);
  expect(text).toBe(
    [
      '💡 **The computer would play**',
      '1. Key: cell → 21',
      '2. End your turn',
      '',
      'The Key leaps 3 taken spaces with its symbol: 21 spaces for one card.',
    ].join('\n'),
  );
  expect(pictures).toMatchObject([
    { scene: { events: [{ from: 0, to: 21 }], view: { pirates: [[0, 0, 0, 0, 0, 21], {}] } } },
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
  expect(text).toMatch(/^1\. Back 4 → 3, draw 1$/m);
  expect(text).toMatch(/^[23]\. Key: .* → boat$/m);
  expect(text).toContain('Step 1 turns up new cards');
});

test.each(MODES)('every hint of a game of %s is short and complete in every language', (mode) => {
  for (const [index, start] of gameOf(mode, ['normal', 'easy', 'easy'], 1).before.entries()) {
    const view = moverView(start);
    const { text } = hint(
      view,
      cartagena.plan(view, 'normal', seededChance(1)),
      textContextOf(3, LANGUAGES[index % 3]),
    );
    expect(text).toMatch(/^1\. .*\n\n[^\n{}]{10,}[.]$/ms);
    expect(text.length).toBeLessThan(600);
  }
});
