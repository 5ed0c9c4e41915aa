import { setTimeout as sleep } from 'node:timers/promises';

/** Waits until `look` gives something truthy, and gives that. */
export async function until<T>(
  what: string,
  look: () => T | Promise<T>,
  timeout = 60_000,
): Promise<NonNullable<T>> {
  const deadline = Date.now() + timeout;
  for (;;) {
    const found = await look();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(10);
  }
}
