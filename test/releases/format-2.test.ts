// The fixture has no nudge, and no entry that release 0.2.0 took over from 0.1.0. They are set here as it wrote them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cartagena } from '../../src/games/cartagena/index.js';
import { standingKey } from '../../src/players/keys.js';
import { gamesToLeaderboard, readStanding } from '../../src/players/ratings.js';
import { memoryStore } from '../../src/store/memory.js';
import { nonceOf } from '../../src/tables/delivery/nonce.js';
import { entryKind } from '../../src/tables/storage/outbox-entry.js';
import { decodeTable } from '../../src/tables/storage/table-kind.js';

function storedAt(pattern) {
  return readFileSync('test/fixtures/releases/0.2.0/redis.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ key }) => pattern.test(key))
    .map(({ value }) => JSON.parse(value));
}

const stored = storedAt(/:table:\w+$/).find(
  ({ game, status }) => game === 'cartagena' && status === 'playing',
);
const tableWith = (play) =>
  decodeTable(JSON.stringify({ ...stored, play: { ...stored.play, ...play } }), 'table', [cartagena]);
const table = tableWith({});
const opened = (entry) =>
  entryKind(cartagena).decode(JSON.stringify({ format: 2, ...entry }), 'outbox', table);

test('a turn that was nudged keeps that mark', () => {
  expect([true, false].map((nudged) => tableWith({ nudged }).play.turnMarks)).toEqual([['nudged'], []]);
});

test('a queued nudge calls the mover, also if the channel has refused it', () => {
  const nudge = { id: 'a', event: { type: 'nudged', turn: 4 } };
  const call = { id: 'a', event: { type: 'mover-called', call: 'turn-nudge', turn: 4 } };
  const refusal = (entry) => ({
    id: 'b',
    event: { type: 'channel-refused', entry, blockage: { kind: 'no-access' } },
  });
  expect([opened(nudge), opened(refusal(nudge))]).toEqual([call, refusal(call)]);
});

test('an entry from release 0.1.0 keeps the nonce that it was first sent with', () => {
  const entry = opened({ id: '41/replay-due', event: { type: 'replay-due' }, format1Number: 41 });
  expect(nonceOf(table, entry, 'replay')).toBe(`${table.id}.15.2`);
});

test.each([
  [2, 3, 1],
  [0, 3, 2],
])(
  '%i games counted and %i rated keep a rating, but no place on the leaderboard',
  async (played, rated, left) => {
    const store = memoryStore();
    const { bucket, name } = standingKey('1', 'voyage', '2');
    const value = JSON.stringify({ ...storedAt(/:voyage:player:/)[0], played, rated });
    await store.commit(bucket, [], [{ op: 'put', name, value }]);
    const standing = await readStanding(store, '1', 'voyage', '2');
    expect(standing.rated).toBeGreaterThan(0);
    expect(gamesToLeaderboard(standing)).toBe(left);
  },
);
