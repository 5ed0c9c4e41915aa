// The fixture has no table that someone left or that is in a thread, so those fields are set here as format 1 wrote them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cartagena } from '../../src/games/cartagena/index.js';
import { checkMayJoin } from '../../src/tables/permissions.js';
import { finishersOf } from '../../src/tables/results.js';
import { decodeTable } from '../../src/tables/storage/table-kind.js';

const stored = readFileSync('test/fixtures/releases/0.1.0/redis.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ key }) => /:table:\w+$/.test(key))
  .map(({ value }) => JSON.parse(value))
  .find(({ game, status, rated }) => game === 'cartagena' && status === 'playing' && rated);
const [leaver, stayer] = stored.players;
const opened = (changes) => decodeTable(JSON.stringify({ ...stored, ...changes }), 'table', [cartagena]);

test.each([
  [true, ['none', 'left']],
  [false, []],
])(
  'someone who left with forfeit %s keeps that result, and may take their seat again',
  (forfeit, results) => {
    const table = opened({
      players: [{ ...leaver, person: null, level: 'normal', vacated: true }, stayer],
      departed: [{ person: leaver.person, seat: 0, forfeit }],
    });
    expect(checkMayJoin(table, leaver.person.id)).toEqual({ ok: true, value: 0 });
    expect(finishersOf({ ...table, status: 'cancelled' }).map(({ result }) => result)).toEqual(results);
  },
);

test.each([
  [null, { inviteOnly: false, invited: [] }],
  [['7'], { inviteOnly: true, invited: ['7'] }],
])('the guests %j become %j', (invited, expected) => {
  expect(opened({ invited })).toMatchObject(expected);
});

test.each([
  ['Cartagena · Jamaica · Blue', 'Cartagena · Jamaica'],
  ['Voyage (race) · Blue', 'Voyage (race)'],
  ['games', 'games'],
])('the title “%s” is kept as “%s”', (channelName, kept) => {
  expect(opened({ place: { ...stored.place, channelName } }).place.channelName).toBe(kept);
});
