import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { HEARTBEAT_LIFE, HEARTBEATS, heartbeatsKind } from '../clocks/uptime.js';
import type { Store } from '../store/store.js';

const LOOK_INTERVAL = 250;

/** The time of the latest heartbeat of any process that has not signed off, or 0. */
export async function latestHeartbeat(store: Store): Promise<number> {
  const [text] = await store.read(HEARTBEATS.bucket, [HEARTBEATS.name]);
  const heartbeats = heartbeatsKind.decodeUnlessDamaged(text, HEARTBEATS.name);
  return Math.max(0, ...Object.values(heartbeats?.processes ?? {}));
}

/**
 * A recent heartbeat may be from a bot that has just been killed. So this waits for the next one, for as long
 * as that could take, and calls `onWait` first.
 */
async function beatsAgain(latest: () => number | Promise<number>, onWait: () => void): Promise<boolean> {
  const first = await latest();
  const wait = Math.min(first + HEARTBEAT_LIFE - Date.now(), HEARTBEAT_LIFE);
  if (wait > 0) onWait();
  for (const until = performance.now() + wait; performance.now() < until; await sleep(LOOK_INTERVAL)) {
    if ((await latest()) > first) return true;
  }
  return false;
}

export function isBotRunning(store: Store, onWait: () => void): Promise<boolean> {
  return beatsAgain(() => latestHeartbeat(store), onWait);
}

/** For an embedded store that cannot be read. Each heartbeat changes its file. */
export function isBotWriting(file: string, onWait: () => void): Promise<boolean> {
  return beatsAgain(() => statSync(file).mtimeMs, onWait);
}
