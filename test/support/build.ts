import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/package-path.js';

/** Vitest's global set-up: brings dist/ up to date for tests of the real process. */
export default function build(): void {
  const compiler = packagePath('node_modules', 'typescript', 'bin', 'tsc');
  // `npm run typecheck` checks the types, so a type error need not stop the tests.
  for (const project of ['.', 'src/playground/browser']) {
    const { error } = spawnSync(process.execPath, [compiler, '--noCheck', '-p', project], {
      cwd: packagePath(),
      stdio: 'inherit',
    });
    if (error) throw error;
  }
  bundle(packagePath());
}

/** The program runs from the bundle, so a patch to a package's compiled files counts only after this. */
export function bundle(root: string): void {
  execFileSync(process.execPath, [packagePath('scripts', 'bundle.js')], { cwd: root, stdio: 'inherit' });
}

/** Copies the built package into a folder. A test may patch the copy, and a new build does not change it. */
export function copyBuild(folder: string): void {
  for (const name of ['package.json', 'dist', 'locales', 'assets'])
    cpSync(packagePath(name), join(folder, name), { recursive: true });
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'), 'junction');
}
