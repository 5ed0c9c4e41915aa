import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { migration, readText, StoredKind } from '../../src/store/stored-kind.js';
import { tableKey } from '../../src/tables/storage/keys.js';
import { openTestApp } from '../support/app/test-app.js';

describe('a stored kind', () => {
  const kind = new StoredKind(z.object({ seconds: z.int() }), [
    migration(z.object({ hours: z.int() }), ({ hours }) => ({ minutes: hours * 60 })),
    migration(z.object({ minutes: z.int() }), ({ minutes }) => ({ seconds: minutes * 60 })),
  ]);

  test('writes its latest format, and reads each earlier one through the migrations after it', () => {
    expect(kind.encode({ seconds: 5 })).toBe('{"format":3,"seconds":5}');
    const texts = ['{"format":1,"hours":1}', '{"format":2,"minutes":60}', '{"format":3,"seconds":3600}'];
    expect(texts.map((text) => kind.decode(text, 'key'))).toEqual(Array(3).fill({ seconds: 3600 }));
  });

  test.each([
    ['{"format":4,"seconds":1}', 'newer'],
    ['{"format":1,"seconds":1}', 'damaged'],
    ['{"seconds":1}', 'damaged'],
    ['{"format":3', 'damaged'],
  ])('takes %s for %s', (text, reason) => {
    expect(() => kind.decode(text, 'key')).toThrow(expect.objectContaining({ reason }));
  });
});

test.each([
  ['a lobby with a position', (table) => ({ ...table, status: 'lobby' })],
  ['a running game with none', (table) => ({ ...table, play: null })],
  ['a person who is also a computer', (table) => Object.assign(table.players[0], { level: 'easy' }) && table],
  ['an order of the wrong shape', (table) => Object.assign(table.players[0], { order: { to: 5 } }) && table],
  ['an unknown event', (table) => table.play.moves[0].events.push({ type: 'storm', seat: 0 }) && table],
  ['an unknown remark', (table) => table.play.remarks.push({ code: 'no-such-message' }) && table],
])('a table that holds %s is unreadable', async (_, spoil) => {
  const app = openTestApp();
  await app.begin('voyage', { variant: 'cargo' }, [app.person('Ann'), app.person('Bob')]);
  const { bucket, name } = tableKey((await app.table()).id, 'table');
  const value = JSON.stringify(spoil(JSON.parse(await readText(app.store, { bucket, name }))));
  await app.store.commit(bucket, [], [{ op: 'put', name, value }]);
  await expect(app.table()).rejects.toMatchObject({ reason: 'damaged' });
});
