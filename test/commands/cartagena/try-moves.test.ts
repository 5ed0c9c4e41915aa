import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planner } from '../../../commands/cartagena/try-moves.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { MODES, SYMBOLS } from '../../../src/games/cartagena/pieces.js';
import { pick, seededChance } from '../../../src/games/chance.js';
import { gameOf, moverView, position, withHiddenShuffled } from '../../games/cartagena/positions.js';
import { arrange, duel } from '../../support/app/cartagena-play.js';
import { controlsOf, labelsOf } from '../../support/app/test-app.js';
import { withPlainSpaces } from '../../support/choose-move.js';
import { textContextOf } from './text-context.js';

const PIRATES = [
  [0, 0, 0, 0, 17, 17],
  [0, 0, 0, 0, 9, 18],
];
const HANDS = [
  ['key', 'hat'],
  ['skull', 'skull', 'key'],
];

/** `second` waits for their turn, and tries moves. */
async function trying(options = {}, row = []) {
  const game = await duel(options);
  await arrange(game.app, { pirates: PIRATES, hands: HANDS, row });
  async function tryOut(player, ...labels) {
    let screen = await player.run('game turn');
    for (const label of ['Try moves', ...labels]) screen = await player.press(screen, label);
    return screen;
  }
  const rivalPlays = (moves) => game.first.run('cartagena play', { moves });
  return { ...game, tryOut, rivalPlays, play: async () => (await game.app.table()).play };
}

const movesOf = (screen) => labelsOf(screen).filter((label) => label.includes('→'));
const keptButton = (panel) => labelsOf(panel).find((label) => label.startsWith('📌'));

describe('trying moves', () => {
  test('plays out a turn on a copy, step by step and back, and changes nothing', async () => {
    const { app, second, tryOut } = await trying();
    const before = [await app.table(), app.sent.length];
    const screen = await tryOut(second, '💀 0→1', '💀 0→7');
    expect(withPlainSpaces(screen.text)).toContain('💀 0→1 · 💀 0→7\n**Action 3 of 3** · 🗝️1');
    expect(JSON.parse(screen.files[0].data).figure.scene.view.pirates[1]).toEqual([0, 0, 1, 7, 9, 18]);
    expect(movesOf(await second.press(screen, '🗝️ 0→3'))).toEqual([]);
    expect(movesOf(await second.press(screen, 'Undo'))).toContain('💀 0→7');
    expect([await app.table(), app.sent.length]).toEqual(before);
  });

  test('stops at a hidden draw, but goes on with cards from the open row', async () => {
    const hidden = await trying();
    const stopped = await hidden.tryOut(hidden.second, '18→17 +2');
    expect([stopped.text, labelsOf(stopped)]).toEqual([
      expect.stringContaining('stops here'),
      ['Keep', 'Undo', 'Close'],
    ]);
    const open = await trying({ mode: 'tortuga' }, ['pistol', 'bottle', 'hat']);
    expect(movesOf(await open.tryOut(open.second, '18→17 +2'))).toContain('🔫 0→6');
  });

  test('starts again if a rival’s move has changed where a step lands', async () => {
    const { app, second, tryOut } = await trying();
    const screen = await tryOut(second, '🗝️ 0→3');
    await (await app.mover()).run('cartagena forward', { card: 'key', from: 0 });
    const again = await second.press(screen, 'Keep');
    expect([again.text, movesOf(again)]).toEqual([
      expect.stringContaining('board has changed'),
      expect.arrayContaining(['🗝️ 0→15']),
    ]);
    expect((await app.table()).players[1].plan).toEqual([]);
  });

  test('shows the same whatever the hidden cards are, and names no card in a code', () => {
    const games = MODES.map((mode) => gameOf(mode, ['easy', 'easy', 'easy'], 1).before);
    const property = fc.property(fc.constantFrom(...games), fc.nat(2), fc.nat(), (positions, seat, seed) => {
      const chance = seededChance(seed);
      const real = pick(positions, chance);
      const other = withHiddenShuffled(real, seat, chance);
      const screenOf = (position, code) =>
        planner.press(code, cartagena.view(position, seat), { plan: [] }, textContextOf(3));
      for (let codes = ['']; codes.length > 0; ) {
        const code = pick(codes, chance);
        const screen = screenOf(real, code);
        expect(screen).toEqual(screenOf(other, code));
        codes = controlsOf(screen.value).flatMap(
          (each) => each.options?.map(({ value }) => value) ?? each.id ?? [],
        );
        expect(codes.join()).not.toMatch(new RegExp(SYMBOLS.join('|')));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test.each(['keep,', ',', 'f0.9@1', 'end', 'f0.0@1,end,f0.0@7'])('refuses the forged code %j', (code) => {
    const view = moverView(position({ hands: [['skull', 'skull']] }));
    expect(planner.press(code, view, { plan: [] }, textContextOf(2)).refusal.code).toBe(
      'cartagena-try-stale',
    );
  });
});

describe('a kept line', () => {
  const LINE = ['💀 0→1', '🗝️ 0→3', '18→17 +2', 'Keep'];

  test('is one tap when its turn comes, after a restart too, and is gone in the next turn', async () => {
    const { app, second, tryOut, rivalPlays, play } = await trying();
    expect(withPlainSpaces((await tryOut(second, ...LINE)).text)).toContain(
      'Your line: 💀 0→1 · 🗝️ 0→3 · ↩️ 18→17 +2',
    );
    await rivalPlays('hat 0, end');
    await app.restart();
    await second.press(await second.press(app.last(), 'Take your turn'), '📌 0→1 · 0→3 · 18→17 +2');
    expect(await play()).toMatchObject({
      turns: 2,
      position: { pirates: [expect.anything(), [0, 0, 1, 3, 9, 17]] },
    });
    await rivalPlays('key 0, end');
    expect((await second.run('game turn')).text).not.toContain('📌');
  });

  test.each([
    ['a move forward', 'key 0, end'],
    ['a move back', 'key 17, hat 17, end'],
  ])('is not offered if %s would land elsewhere', async (_, moves) => {
    const { second, tryOut, rivalPlays } = await trying();
    await tryOut(second, ...LINE);
    await rivalPlays(moves);
    const panel = await second.run('game turn');
    expect([keptButton(panel), panel.text]).toEqual([undefined, expect.stringContaining('no longer fits')]);
  });

  test('is not offered if the card that it took from the row has gone', async () => {
    const { app, second, tryOut, rivalPlays } = await trying({ mode: 'tortuga' }, [
      'pistol',
      'bottle',
      'hat',
      'hat',
      'hat',
    ]);
    await tryOut(second, '18→17 +2', '🔫 0→6', 'Keep');
    await rivalPlays('hat 0, end');
    expect(keptButton(await second.run('game turn'))).toBe('📌 18→17 +2 · 0→6');
    await app.arrange({ row: ['hat', 'hat', 'hat', 'pistol', 'bottle'] });
    expect(keptButton(await second.run('game turn'))).toBeUndefined();
  });

  test.each([
    [['End turn'], { turn: 1, actionsTaken: 0 }],
    [[], { turn: 0, actionsTaken: 1 }],
  ])('of one move and %j ends the turn only if it says so', async (ending, after) => {
    const { first, tryOut, play } = await trying();
    const panel = await tryOut(first, '🎩 0→5', ...ending, 'Keep');
    const next = await first.press(panel, '📌 0→5');
    expect([(await play()).position, keptButton(next)]).toMatchObject([after, undefined]);
  });

  test('can be dropped', async () => {
    const { second, tryOut } = await trying();
    await tryOut(second, ...LINE);
    expect((await tryOut(second, 'Drop my line')).text).not.toContain('📌');
  });

  test('changes nothing that anyone else is shown', async () => {
    const { app, first, second, tryOut } = await trying();
    const stranger = app.person('Stranger');
    const seen = async () => [
      app.sent.length,
      await tryOut(first),
      ...(await Promise.all(
        [first, stranger].flatMap((other) => [
          other.run('game turn'),
          other.run('game board', { text: true }),
          other.run('game history'),
        ]),
      )),
    ];
    const before = await seen();
    const screen = await tryOut(second, ...LINE.slice(0, -1));
    await second.press(screen, 'Keep');
    expect(await seen()).toEqual(before);
    expect((await stranger.press(screen, 'Undo')).text).toContain('not playing');
  });
});
