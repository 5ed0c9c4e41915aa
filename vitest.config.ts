import { defineConfig } from 'vitest/config';

export const SOAK_FILES = 'test/**/*.soak.test.ts';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: [SOAK_FILES],
    globalSetup: 'test/support/build.ts',
    // Much of the suite waits on other processes, so it needs no core left free.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 25 } },
  },
});
