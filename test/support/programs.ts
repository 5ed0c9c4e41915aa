import { describe, it, type TestContext } from 'vitest';
import { findProgram, PROGRAMS, type Program } from './find-program.js';

/** Skips a test that lacks something, and says how to get it. In CI, the test fails instead. */
export function skipUnlessInCi(skip: TestContext['skip'], advice: string): void {
  if (process.env.CI && process.env.CI !== 'false')
    throw new Error(`Nothing may be skipped in CI: ${advice}`);
  process.stderr.write(`Skipped: ${advice}\n`);
  skip(advice);
}

/** A suite that needs a program. If that is missing, the suite is skipped with advice, or fails in CI. */
export function describeWith(program: Program, title: string, suite: () => void): void {
  if (findProgram(program)) {
    describe(title, suite);
    return;
  }
  const advice = `"${title}" needs ${program}. Get it with ${PROGRAMS[program].howToInstall}.`;
  it(title, ({ skip }) => skipUnlessInCi(skip, advice));
}
