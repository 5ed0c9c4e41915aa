import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TaskPools } from '../../commands/tasks/task-pools.js';
import { range } from '../../src/lists.js';
import { playTurn } from '../support/app/cartagena-play.js';
import { closedGate } from '../support/app/gate.js';
import { playTurnsAndWait } from '../support/app/slow-computer.js';
import { labelsOf, openTestApp } from '../support/app/test-app.js';

describe('the thinking pool', () => {
  /** Asks for all the plans at once, and gives their names in the order in which they start. */
  async function orderOf(threads, plans) {
    const started = [];
    const pools = new TaskPools({
      capacity: () => threads,
      async run(_pool, { input }) {
        started.push(input.name);
        await new Promise(setImmediate);
        if (input.name.endsWith('!')) throw new Error('A failed plan');
      },
    });
    const ask = (name) => pools.planFor(name[0], name.includes('?') ? 'hint' : 'computer-turn', {}, { name });
    await Promise.allSettled(plans.split(' ').map(ask));
    return started.join(' ');
  }

  test.each([
    ['lets people take turns', 1, 'a1 a2 a3 a4 b1 b2 c?', 'a1 b1 c? a2 b2 a3 a4'],
    ['puts a hint ahead of its own person’s turns', 1, 'a1 a2 a3 a? b1 b2', 'a1 b1 a? b2 a2 a3'],
    ['gives one person all threads until another comes', 2, 'a1 a2 a3 a4 a5 b1', 'a1 a2 b1 a3 a4 a5'],
    ['goes on after a plan that fails', 1, 'a! a2 b1', 'a! b1 a2'],
  ])('%s', async (_, threads, plans, order) => {
    expect(await orderOf(threads, plans)).toBe(order);
  });
});

describe('while one person’s ten tables wait for the computer', () => {
  async function busyBot() {
    const app = openTestApp();
    const channels = range(10).map((index) => `20${index}`);
    for (const channelId of channels)
      await app.begin('cartagena', {}, [app.person('Busy', { id: '1', channelId }), 'easy', 'easy']);
    const other = app.person('Other', { id: '2' });
    await app.begin('cartagena', {}, [other, 'casual']);
    const hinted = await other.run('game hint');
    const gate = closedGate();
    const levels = [];
    const asked = vi.spyOn(TaskPools.prototype, 'planFor');
    onTestFinished(() => asked.mockRestore());
    app.beforeTask = ({ name, input }) => name === 'plan' && levels.push(input.level) && gate.wait();
    app.waitsForWork = false;
    await playTurnsAndWait(app, ...channels);
    await expect.poll(() => asked.mock.calls.length).toBe(10);
    return { app, other, hinted, gate, levels, asked };
  }

  test('another’s move after a hint is answered at once, and their next hint waits for one plan', async () => {
    const { other, hinted, gate, levels, asked } = await busyBot();
    const unhinted = labelsOf(hinted).find((label) => label.includes('→') && !label.includes('💡'));
    const moved = await other.press(hinted, unhinted);
    const hint = other.press(moved, 'Hint');
    await expect.poll(() => asked.mock.calls.length).toBe(11);
    gate.open();
    expect((await hint).text).toContain('💡');
    expect(levels.slice(0, 2)).toEqual(['easy', 'hard']);
  });

  test('another’s computer player waits for one plan', async () => {
    const { app, gate, levels, asked } = await busyBot();
    await playTurnsAndWait(app);
    await expect.poll(() => asked.mock.calls.length).toBe(11);
    gate.open();
    await app.catchUp();
    expect(levels.slice(0, 2)).toEqual(['easy', 'casual']);
  });
});

test('a table tells its computer player how many turns have been played', async () => {
  const app = openTestApp();
  await app.begin('cartagena', {}, [app.person('Anne'), 'easy']);
  const told = new Set();
  app.beforeTask = ({ name, input }) => void (name === 'plan' && told.add(input.turns));
  const { turns } = (await app.table()).play;
  await playTurn(app);
  expect([...told]).toEqual([turns + 1]);
});
