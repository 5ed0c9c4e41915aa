import { defineConfig } from 'vitest/config';

// Separate from `npm test`, because it needs git and a registry, and takes minutes.
export default defineConfig({
  test: { include: ['test/package/*.check.ts'], testTimeout: 120_000, hookTimeout: 900_000 },
});
