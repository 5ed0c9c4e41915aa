import { defineConfig } from 'vitest/config';
import everything from '../vitest.config.js';

/** The tests that need no build, no server and no browser. */
export default defineConfig({
  test: {
    ...everything.test,
    include: ['test/{games,tables,commands,text}/**/*.test.ts'],
    globalSetup: [],
    // Loading the modules once for each worker, and not for each file, saves a third of the time.
    isolate: false,
  },
});
