import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { relative } from 'node:path';
import type { Plugin, ViteUserConfig } from 'vitest/config';
import { packagePath } from '../../src/package-path.js';

const TEST_FILES = readdirSync(packagePath('test'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);

const holds = (file: string, text: string) => readFileSync(packagePath(file), 'utf8').includes(text);
const isSoakFile = (file: string) => file.endsWith('.soak.test.ts');

/** Such a file replaces a module, or has the product import a game from the tests' source. */
const needsOwnModules = (file: string) => holds(file, 'vi.mock(') || file === 'test/tasks/thread.test.ts';

const SUITES = {
  usual: (file) => !isSoakFile(file),
  quick: (file) =>
    !isSoakFile(file) && /^test\/(games|tables|commands|text)\//.test(file) && !holds(file, 'BotProcess'),
  soak: (file) => isSoakFile(file) || holds(file, 'support/soak.js'),
};

const PRODUCT_FILE = /^(src|commands|renderer)[\\/](?!playground[\\/]browser)/;

/** Gives the tests the built product. Node runs that as it is, which is much faster than Vitest runs the source. */
const builtProduct: Plugin = {
  name: 'built-product',
  enforce: 'pre',
  async resolveId(id, importer) {
    const source = await this.resolve(id, importer);
    const path = source ? relative(packagePath(), source.id) : '';
    return PRODUCT_FILE.test(path) ? packagePath('dist', path.replace(/\.ts$/, '.js')) : source;
  },
};

/** Vitest's settings for one suite. The quick one runs the source, and the others build first. */
export function configOf(suite: keyof typeof SUITES): ViteUserConfig {
  const files = TEST_FILES.filter(SUITES[suite]);
  const isolated = files.filter(needsOwnModules);
  const builds = suite !== 'quick';
  // The time limits only end a test that hangs. They leave room for a machine that is busy with other work.
  const common = {
    testTimeout: 400_000,
    hookTimeout: 400_000,
    expect: { poll: { timeout: 180_000, interval: 50 } },
    provide: { isSoak: suite === 'soak' },
  };
  // Each worker loads the modules once for all its files, so a test must put back whatever it changes in one.
  const sharing = {
    ...common,
    name: 'shared',
    include: files.filter((file) => !isolated.includes(file)),
    isolate: false,
    server: { deps: { external: [/\/dist\//] } },
  };
  return {
    test: {
      globalSetup: builds ? ['test/support/build.ts', 'test/support/priority.ts'] : [],
      // Tests of the real process spend much of their time waiting, so there are more workers than cores.
      maxWorkers: availableParallelism() + (builds ? 2 : 0),
      projects: [
        { plugins: builds ? [builtProduct] : [], test: sharing },
        { test: { ...common, name: 'isolated', include: isolated } },
      ],
    },
  };
}
