import { execFile } from 'node:child_process';
import { packagePath } from '../../src/package-path.js';

export interface Run {
  readonly code: number | string;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs the built `portolan` in a folder, with only the given environment variables. */
export function portolan(folder: string, args: string[], env: Record<string, string> = {}): Promise<Run> {
  return new Promise((resolve) => {
    const options = { cwd: folder, env, maxBuffer: 2 ** 26 };
    execFile(
      process.execPath,
      [packagePath('dist/src/cli/main.js'), ...args],
      options,
      (error, stdout, stderr) => resolve({ code: error?.code ?? error?.signal ?? 0, stdout, stderr }),
    );
  });
}

export const recordFixture = (name: string) => packagePath('test/fixtures/records', `1-${name}.json`);
