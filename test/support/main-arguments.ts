import { join } from 'node:path';
import { packagePath } from '../../src/package-path.js';

/** Node's arguments to run a built `portolan`. A benchmark or a chaos run by itself keeps the threads' priorities. */
export function mainArguments(root = packagePath()): string[] {
  const preload = process.env.VITEST ? ['--require', packagePath('test/support/equal-priority.cjs')] : [];
  return [...preload, join(root, 'dist/src/cli/main.js')];
}
