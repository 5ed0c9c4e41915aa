import { expect, test } from 'vitest';
import { range } from '../../src/lists.js';
import { duel, playTurn } from '../support/app/cartagena-play.js';
import { labelsOf } from '../support/app/test-app.js';

async function played(turns) {
  const game = await duel();
  const { app } = game;
  const drawn = [];
  app.beforeTask = ({ input }) =>
    void (input.picture?.scene?.view.seat === null && drawn.push(input.picture.scene));
  for (const _ of range(turns)) await playTurn(app);
  return { ...game, posted: [...drawn], lastDrawn: () => drawn.at(-1) };
}

test('the board after any turn is the one that the channel saw then, with no hand in it', async () => {
  const { first, posted, lastDrawn } = await played(8);
  expect(posted).toHaveLength(8);
  for (const [index, scene] of posted.entries()) {
    const { text, files } = await first.run('game history', { turn: index + 1 });
    expect([text.split('\n')[0], files.length]).toEqual([`**The board after turn ${index + 1}** of 8`, 1]);
    expect(lastDrawn()).not.toBe(scene);
    expect(lastDrawn()).toEqual(scene);
    expect(lastDrawn().view.hands).toEqual([null, null]);
  }
});

test('a watcher can reach it from the history’s menu, step through the game, and go back', async () => {
  const { app, posted, lastDrawn } = await played(8);
  const watcher = app.person('Watcher');
  const seventh = await watcher.press(await watcher.run('game history'), /^Turn 7 · /);
  expect(lastDrawn()).toEqual(posted[6]);
  expect(labelsOf(await watcher.press(seventh, /Later/))).toEqual(['◀ Earlier', 'History']);
  const sixth = await watcher.press(seventh, /Earlier/);
  expect(lastDrawn()).toEqual(posted[5]);
  expect((await watcher.press(sixth, 'History')).text).toContain('page 1 of 2');
});

test.each([3, -1, 1.5, 'x'])('turn %s of two is refused with the numbers that there are', async (turn) => {
  const { first } = await played(2);
  expect((await first.run('game history', { turn })).text).toContain('Give a number from 1 to 2.');
});
