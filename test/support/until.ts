import { setTimeout as sleep } from 'node:timers/promises';

type Falsy = false | 0 | '' | null | undefined;

/** Waits until `check` gives a truthy value, and returns that value. */
export async function until<T>(
  what: string,
  check: () => T | Falsy | Promise<T | Falsy>,
  timeout = 180_000,
): Promise<T> {
  const deadline = Date.now() + timeout;
  for (;;) {
    const found = await check();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(10);
  }
}
