import { describe, it } from 'vitest';
import { findProgram, PROGRAMS, type Program } from './find-program.js';

/** A suite that needs a program. If that is missing, the suite is skipped with advice, or fails in CI. */
export function describeWith(program: Program, title: string, suite: () => void): void {
  if (findProgram(program)) {
    describe(title, suite);
    return;
  }
  const advice = `"${title}" needs ${program}. Get it with ${PROGRAMS[program].howToInstall}.`;
  it(title, ({ skip }) => {
    if (process.env.CI && process.env.CI !== 'false')
      throw new Error(`Nothing may be skipped in CI: ${advice}`);
    process.stderr.write(`Skipped: ${advice}\n`);
    skip(advice);
  });
}
