import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { playRecord } from '../../src/cli/records/record-file.js';
import { seededChance } from '../../src/games/chance.js';
import { portolan, recordFixture } from '../support/command-line.js';
import { scratchFolder } from '../support/scratch.js';
import { sized } from '../support/soak.js';

/** A finished game in which one value is replaced by a piece of JSON. */
function recordWith(name, path, json) {
  const record = JSON.parse(readFileSync(recordFixture(name), 'utf8'));
  const fields = path.split('.');
  fields.slice(0, -1).reduce((part, field) => part[field], record)[fields.at(-1)] = 'REPLACED';
  return JSON.stringify(record).replace('"REPLACED"', json);
}

const list = (count, item = '0') => `[${`${item},`.repeat(count - 1)}${item}]`;
const play = (text) => playRecord(text, seededChance(1));

const HUGE = [
  ['position.deck', () => list(7_000_000)],
  ['actions', () => list(5_000_000, '{}')],
  ['unknown', () => list(5_000_000, '[]')],
  ['options', () => `{${Array.from({ length: 1_000_000 }, (_, index) => `"${index}x":0`)}}`],
];

it.each(sized(HUGE.slice(0, 2), HUGE))(
  'refuses millions of items in %s within a small heap',
  async (path, json) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'large.json'), recordWith('jamaica', path, json()));
    const run = await portolan(folder, ['replay', 'large.json'], {
      NODE_OPTIONS: '--max-old-space-size=128',
    });
    expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining('more than 500,000 items') });
  },
);

it.each([
  ['jamaica', 'players', list(400_000)],
  ['jamaica', 'position.hands', list(500, list(500))],
  ['jamaica', 'actions.0', `{"do":"end","shuffle":${list(400_000)}}`],
  ['cargo', 'position.ships', list(400_000)],
  ['cargo', 'options.unknown', list(400_000)],
  ['cargo', 'actions.0', `{"do":"sail","path":${list(400_000)}}`],
])('refuses too many items in %s’s %s before it checks each', (name, path, json) => {
  expect(() => play(recordWith(name, path, json))).toThrow('it holds more than 1000 items');
});

it('refuses a huge name without repeating it', () => {
  const huge = JSON.stringify('x'.repeat(1_000_000));
  const refusal = /^The field \w+ is wrong: it holds a text of more than 1000 characters\.$/;
  expect(() => play(recordWith('cargo', 'players.0', huge))).toThrow(refusal);
  expect(() => play(recordWith('cargo', 'position', `{${huge}:0}`))).toThrow(refusal);
});

it('has room for the most actions at their largest', () => {
  const actions = list(20_000, `{"do":"sail","path":${list(8, '"NE"')}}`);
  expect(() => play(recordWith('cargo', 'actions', actions))).toThrow(/^Action 0/);
});

it('ignores an unknown field up to the limit of nesting', () => {
  const nested = (levels) => recordWith('cargo', 'note', '['.repeat(levels - 1) + ']'.repeat(levels - 1));
  expect(play(nested(32)).steps).toEqual(play(recordWith('cargo', 'note', '0')).steps);
  expect(() => play(nested(33))).toThrow('more than 32 levels');
});
