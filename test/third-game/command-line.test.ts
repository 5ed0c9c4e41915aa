import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { addGameOptions, program } from '../../src/cli/program.js';
import { scratchFolder } from '../support/scratch.js';

// This is the one line that registers the game.
vi.mock('../../commands/catalog.js', async (original) => ({
  GAME_MODULES: [...(await original()).GAME_MODULES, (await import('./module.js')).gameModule],
}));

beforeAll(addGameOptions);

async function printedBy(...args) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await program.parseAsync(args, { from: 'user' });
    return write.mock.calls.map(([text]) => text).join('');
  } finally {
    write.mockRestore();
  }
}

const simulate = (flags) =>
  printedBy(...`simulate doubloons --players hard,random --games 20 ${flags}`.split(' '));

test('simulates a new game with its own options', async () => {
  // The first player takes a pile of up to three coins at once.
  expect(JSON.parse(await simulate('--goal 1 --pace race --json'))).toMatchObject({
    wins: [20, 0],
    meanTurns: 0.5,
  });
  await expect(simulate('--goal 19')).rejects.toThrow('from 1 to 18');
  await expect(simulate('--wind')).rejects.toThrow('has no --wind');
});

test('replays its record', async () => {
  const file = join(scratchFolder(), 'record.json');
  const record = { format: 1, game: 'doubloons', players: ['Red', 'Blue'], position: { coins: 4, turn: 0 } };
  const actions = [1, 3].map((coins) => ({ do: 'take', coins }));
  writeFileSync(file, JSON.stringify({ ...record, actions }));
  expect(await printedBy('replay', file)).toContain('Doubloons, 2 actions. Blue has won.');
});
