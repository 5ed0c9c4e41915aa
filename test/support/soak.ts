import { inject } from 'vitest';

// `npm run test:soak` also runs every test file that imports this one, at its full size.

/** A number of seeds, or a list of cases: the first in `npm test`, and the second in the soak suite. */
export function sized<T>(usual: T, soak: T): T {
  return inject('isSoak') ? soak : usual;
}

/** Defines tests that only the soak suite runs, beside others whose set-up they share. */
export function inSoak(define: () => void): void {
  if (inject('isSoak')) define();
}
