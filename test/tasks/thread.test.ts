import { expect, test } from 'vitest';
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
