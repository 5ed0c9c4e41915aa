import { expect, test } from 'vitest';
import work from '../../src/threads/worker.js';
import { gameModule } from '../third-game/module.js';

test('a worker lets its event loop turn before each job, so that pixels can be freed', async () => {
  const draw = () =>
    work({ job: 'draw', url: gameModule.url, input: { picture: { figure: 1 }, cast: { language: 'en' } } });
  await draw();
  const order = [];
  const job = draw().then(() => order.push('job'));
  for (let microtask = 0; microtask < 1000; microtask++) await null;
  order.push('microtasks');
  await job;
  expect(order).toEqual(['microtasks', 'job']);
});
