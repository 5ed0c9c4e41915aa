// Runs the Dockerfile's build with no Docker engine, on the files that .dockerignore lets in.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/package-path.js';
import { recordFixture } from '../support/command-line.js';
import { scratchFolder } from '../support/scratch.js';
import { run } from './run.js';

const read = (name) => readFileSync(packagePath(name), 'utf8');

it('builds a program that draws, from the files that Docker is given', { timeout: 900_000 }, async () => {
  const app = scratchFolder();
  for (const name of read('.dockerignore').match(/(?<=^!).+/gm))
    cpSync(packagePath(name), join(app, name), { recursive: true });
  const [, buildStage] = read('Dockerfile').split(/^FROM /m);
  for (const line of buildStage.match(/(?<=^RUN ).+/gm)) await run(app, 'sh', '-c', line);
  await run(
    app,
    process.execPath,
    'dist/src/cli/main.js',
    'render',
    recordFixture('cargo'),
    '--out',
    'a.png',
  );
  expect(PNG.sync.read(readFileSync(join(app, 'a.png'))).width).toBeGreaterThan(800);
});
