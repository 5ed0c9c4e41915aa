import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

// Loaded before the bot. It adds the number in a file to `Date.now()`, so the error survives a restart.
const PRELOAD = `
import { readFileSync } from 'node:fs';

const readError = () => Number(readFileSync(new URL('./clock-error', import.meta.url), 'utf8'));
const trueNow = Date.now;
let error = readError();
setInterval(() => { error = readError(); }, 100).unref();
Date.now = () => trueNow() + error;
`;

/** A system clock that can be set wrong, for the processes that are given its `env`. */
export function settableSystemClock(folder: string) {
  const errorFile = join(folder, 'clock-error');
  const preloadFile = join(folder, 'clock-preload.mjs');
  /** Makes the clock this many milliseconds fast. */
  function setError(milliseconds: number): void {
    writeFileSync(`${errorFile}.next`, String(milliseconds));
    renameSync(`${errorFile}.next`, errorFile);
  }
  setError(0);
  writeFileSync(preloadFile, PRELOAD);
  return { env: { NODE_OPTIONS: `--import=${pathToFileURL(preloadFile)}` }, setError };
}
