import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Stops two playgrounds from overwriting each other's messages. Returns a function that unlocks. */
export function lockFolder(folder: string, url: string): () => void {
  // The folder is private, because it holds every player's hand.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, 'running');
  const [pid, address] = existsSync(path) ? readFileSync(path, 'utf8').split(' ') : [];
  if (isRunning(Number(pid))) {
    throw new Error(
      `A playground with this DATA_DIR is already running at ${address}. Use that one, or set another DATA_DIR. If none is running, delete ${path}.`,
    );
  }
  writeFileSync(path, `${process.pid} ${url}`);
  return () => rmSync(path, { force: true });
}
