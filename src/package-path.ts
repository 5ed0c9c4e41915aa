import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This file runs from `src/` under the tests and from `dist/src/` or `dist/bundle/` once built.
const parent = fileURLToPath(new URL('..', import.meta.url));
const root = existsSync(join(parent, 'package.json')) ? parent : join(parent, '..');

/** The path of a file that ships with the package, such as a font or the map. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
