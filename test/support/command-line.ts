import { execFile } from 'node:child_process';
import { CommanderError } from 'commander';
import { vi } from 'vitest';
import { printError } from '../../src/cli/output.js';
import { addGameOptions, program } from '../../src/cli/program.js';
import { explain } from '../../src/failure.js';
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

await addGameOptions();
for (const command of [program, ...program.commands]) command.exitOverride();

/**
 * The same in the test's own process, which saves the second or two that a new one takes to load. It is for one call
 * at a time, and not for `start` or `playground`.
 */
export async function portolanHere(folder: string, args: string[], env: Record<string, string> = {}) {
  const before = { folder: process.cwd(), env: process.env };
  const printed = { stdout: '', stderr: '' };
  const writing = ['stdout', 'stderr'].map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => {
      printed[name] += text;
      return true;
    }),
  );
  const listening = vi.spyOn(process, 'on');
  process.chdir(folder);
  process.env = { ...env };
  await program.parseAsync(args, { from: 'user' }).catch((error) => {
    if (error instanceof CommanderError) process.exitCode = error.exitCode;
    else printError(explain(error));
  });
  const code = process.exitCode ?? 0;

  for (const [event, listener] of listening.mock.calls) process.off(event, listener);
  for (const spy of [...writing, listening]) spy.mockRestore();
  process.chdir(before.folder);
  process.env = before.env;
  process.exitCode = undefined;
  return { code, ...printed };
}

export const recordFixture = (name: string) => packagePath('test/fixtures/records', `1-${name}.json`);
