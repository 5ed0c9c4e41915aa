import { defineConfig } from 'vitest/config';
import everything, { SOAK_FILES } from '../vitest.config.js';

const { maxWorkers, testTimeout, hookTimeout, expect } = everything.test;
const shared = { testTimeout, hookTimeout, expect };
/** These replace a module, so they cannot share one with other files. */
const MOCKING = ['test/games/voyage/map/second-map.test.ts'];
/** These go through many whole games, which would double the time. */
const LONG = [
  'test/tables/hostile/hostile.test.ts',
  'test/commands/request-handler.test.ts',
  'test/commands/cartagena/taps.test.ts',
  'test/games/cartagena/computer/plan.test.ts',
  'test/games/cartagena/computer/levels.test.ts',
  'test/games/cartagena/puzzle.test.ts',
  'test/commands/cartagena/review.test.ts',
];

/** The tests that need no build, no server and no browser. */
export default defineConfig({
  test: {
    maxWorkers,
    projects: [
      // Loading the modules once for each worker, and not for each file, saves a third of the time.
      {
        test: {
          ...shared,
          name: 'shared',
          isolate: false,
          include: ['test/{games,tables,commands,text}/**/*.test.ts'],
          exclude: [...MOCKING, ...LONG, SOAK_FILES],
        },
      },
      { test: { ...shared, name: 'isolated', include: MOCKING } },
    ],
  },
});
