import { expect, test } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { drawOpening } from '../../commands/tasks/opening-picture.js';
import work from '../../commands/tasks/thread.js';
import { gameModule } from '../third-game/module.js';

test('a worker lets its event loop turn before each task, so that pixels can be freed', async () => {
  const draw = () =>
    work({ name: 'draw', url: gameModule.url, input: { picture: { figure: 1 }, cast: { language: 'en' } } });
  await draw();
  const order = [];
  const task = draw().then(() => order.push('task'));
  for (let microtask = 0; microtask < 1000; microtask++) await null;
  order.push('microtasks');
  await task;
  expect(order).toEqual(['microtasks', 'task']);
});

test('with no game named, a worker draws the opening of the first game in the catalog', async () => {
  const opening = await work({ name: 'drawOpening', url: null, input: 'uk' });
  expect(Buffer.from(opening).equals(drawOpening(GAME_MODULES[0], 'uk'))).toBe(true);
});
