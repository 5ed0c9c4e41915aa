import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/package-path.js';

/** The latest release, which speed is compared with. */
export const RELEASE = '033778e';

/** Builds it from this clone's history, with this checkout's dependencies. Its folder lasts until the exit. */
export function buildRelease(): string {
  const folder = mkdtempSync(join(tmpdir(), 'portolan-release-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const archive = execFileSync('git', ['archive', RELEASE], { cwd: packagePath(), maxBuffer: 1e8 });
  execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'), 'junction');
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: folder, stdio: 'inherit' });
  return folder;
}
