// Builds the Voyage map and its chart from Natural Earth. Run with `npm run map`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { packagePath } from '../../src/package-path.js';
import { mapFiles } from './files.js';

mkdirSync(packagePath('assets', 'maps'), { recursive: true });
for (const [name, text] of Object.entries(mapFiles()))
  writeFileSync(packagePath('assets', 'maps', name), text);
