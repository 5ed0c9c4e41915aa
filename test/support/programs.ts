import { describe, it } from 'vitest';
import { findProgram, PROGRAMS, type Program } from './find-program.js';

/** A suite that needs a program. Without it, the suite says how to get it and is skipped, or in CI fails. */
export function describeWith(program: Program, title: string, suite: () => void): void {
  if (findProgram(program)) {
    describe(title, suite);
    return;
  }
  const notice = `"${title}" needs ${program}. Get it with ${PROGRAMS[program].cure}.`;
  it(title, ({ skip }) => {
    if (process.env.CI && process.env.CI !== 'false')
      throw new Error(`Nothing may be skipped in CI: ${notice}`);
    process.stderr.write(`Skipped: ${notice}\n`);
    skip(notice);
  });
}
