import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Replaces the store's entry point. Each table has one of three faults in its commits.
const BROKEN_STORE = `
import * as original from './original-index.js';
export * from './original-index.js';

export async function openStore(options) {
  const store = await original.openStore(options);
  const commits = new Map();
  async function commit(bucket, expected, writes) {
    const table = writes.map(({ value }) => /"channelName":"table-(\\d+)".*"status":"playing"/.exec(value)?.[1]).find(Boolean);
    commits.set(table, (commits.get(table) ?? 0) + 1);
    if (table === undefined || commits.get(table) < 2) return store.commit(bucket, expected, writes);
    const isSecond = commits.get(table) % 2 === 0;
    // Confirms, and stores nothing.
    if (table % 3 === 0) return isSecond || store.commit(bucket, expected, writes);
    // Logs a turn twice.
    if (table % 3 === 1) return store.commit(bucket, expected, [...writes.filter(({ name }) => name.endsWith(':log')), ...writes]);
    // Stores the move, but not its outbox entry.
    return store.commit(bucket, expected, writes.filter(({ name }) => !name.endsWith(':outbox')));
  }
  return new Proxy(store, { get: (_, key) => (key === 'commit' ? commit : store[key]?.bind(store)) });
}
`;

/** Breaks the commit in a copy of the package, to show that the chaos run can fail. */
export function breakCommit(root: string): void {
  const folder = join(root, 'dist', 'src', 'store');
  renameSync(join(folder, 'index.js'), join(folder, 'original-index.js'));
  writeFileSync(join(folder, 'index.js'), BROKEN_STORE);
}

// Replaces the worker threads. The alt text lists each hand that the painter would have been given.
const BLANK_RUNNER = `
import { countCards } from '../../src/games/cartagena/pieces.js';

const listed = (hand) => countCards(hand ?? []).map(({ card, count }) => card + ' ' + count).join(', ');

export const threadRunner = () => ({
  capacity: () => 1,
  async run(pool, { name, input: { picture } }) {
    if (!name.startsWith('draw') || !picture) return null;
    const hands = picture.scene?.view.hands ?? [picture.figure?.cards];
    return { data: Uint8Array.of(0), alt: 'Blank. ' + hands.map(listed).join('. ') };
  },
  async close() {},
});
`;

/** Turns drawing off in a copy of the package, so that the bot makes more commits between two kills. */
export function blankPictures(root: string): void {
  writeFileSync(join(root, 'dist', 'commands', 'tasks', 'thread-runner.js'), BLANK_RUNNER);
}
