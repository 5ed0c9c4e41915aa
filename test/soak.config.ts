import { defineConfig } from 'vitest/config';
import usual, { SOAK_FILES } from '../vitest.config.js';

/** The long runs: chaos, whole games, and many seeds. */
export default defineConfig({ test: { ...usual.test, include: [SOAK_FILES], exclude: [] } });
