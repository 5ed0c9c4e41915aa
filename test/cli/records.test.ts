import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { playRecord } from '../../src/cli/records/record-file.js';
import { Failure } from '../../src/failure.js';
import { pick, seededChance } from '../../src/games/chance.js';
import { range } from '../../src/lists.js';
import { portolanHere, recordFixture } from '../support/command-line.js';
import { scratchFolder } from '../support/scratch.js';
import { TEXT_FILE_FORMATS } from '../support/text-file-formats.js';

const FIXTURES = ['jamaica', 'tortuga', 'race', 'wind', 'expedition', 'cargo'];
const read = (name) => JSON.parse(readFileSync(recordFixture(name), 'utf8'));
const firstActions = (name, actions) => ({ ...read(name), actions: read(name).actions.slice(0, actions) });
const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), content.format ? JSON.stringify(content) : content);
  }
  return folder;
}

describe('portolan replay', () => {
  it('plays finished games of format 1 to the positions that they had', async () => {
    const files = FIXTURES.map(recordFixture);
    const { code, stdout } = await portolanHere(scratchFolder(), ['replay', '--json', ...files]);
    const outcomes = files.map((file) => JSON.parse(readFileSync(file.replace(/json$/, 'outcome'), 'utf8')));
    expect([code, jsonLines(stdout)]).toEqual([0, outcomes]);
    expect(outcomes.map(({ winner }) => winner)).not.toContain(null);
  });

  it('reads a record however it was saved', async () => {
    const text = JSON.stringify(
      { ...firstActions('cargo', 0), players: ['Червоний', 'Bleu é', '🏴'] },
      null,
      2,
    );
    const folder = folderWith({
      clean: text,
      fenced: `\`\`\`json\n${text}\n\`\`\`\n`,
      ...Object.fromEntries(TEXT_FILE_FORMATS.map(([name, save]) => [name, save(text)])),
    });
    const names = readdirSync(folder);
    const { stdout, stderr } = await portolanHere(folder, ['replay', ...names]);
    const clean = (await portolanHere(folder, ['replay', 'clean'])).stdout;
    expect(clean).toContain('Червоний is to move');
    expect([stderr, stdout]).toEqual(['', names.map((name) => clean.replace('clean', name)).join('')]);
  });

  it('prints the reason for each bad file, and goes on to the next', async () => {
    const good = firstActions('jamaica', 2);
    const files = {
      illegal: { ...good, actions: [...good.actions, { do: 'back', from: 0 }] },
      comma: '{\n  "format": 1,\n}',
      empty: '',
      deep: '['.repeat(100_000) + ']'.repeat(100_000),
      unmarked: Buffer.from(JSON.stringify(good), 'utf16le'),
      large: ' '.repeat(2 ** 24 + 1),
      long: { ...good, actions: range(20_001).map(() => ({ do: 'end' })) },
      newer: { format: 2 },
      good,
    };
    const { code, stdout, stderr } = await portolanHere(folderWith(files), [
      'replay',
      '--json',
      'missing',
      '.',
      ...Object.keys(files),
    ]);
    const error = (text) => ({ error: expect.stringContaining(text) });
    expect(jsonLines(stdout)).toEqual([
      error('no such file'),
      error('is a folder'),
      { error: expect.any(String), action: 2 },
      ...['line 3, column 1', 'empty', '32 levels', 'as UTF-8', '16 MiB', '20,000 actions', 'Upgrade'].map(
        error,
      ),
      { position: expect.objectContaining({ tunnel: good.position.tunnel }), winner: null },
    ]);
    expect([code, stderr.trim().split('\n').length]).toEqual([1, 10]);
  });

  it('prints no escape sequence from a file', async () => {
    const folder = folderWith({
      names: { ...firstActions('jamaica', 0), players: ['\x1b[2JRed', ''] },
      junk: '\x1b[2J',
    });
    const { stdout, stderr } = await portolanHere(folder, ['replay', 'names', 'junk']);
    expect(stdout).toContain('Seat 1');
    expect(stdout + stderr).not.toContain('\x1b');
  });
});

describe('portolan hint', () => {
  it('gives actions that are legal after the record', async () => {
    const records = Object.fromEntries(FIXTURES.map((name) => [name, firstActions(name, 7)]));
    const { code, stdout } = await portolanHere(folderWith(records), [
      'hint',
      '--json',
      '--level',
      'normal',
      ...FIXTURES,
    ]);
    expect([code, jsonLines(stdout).length]).toEqual([0, FIXTURES.length]);
    for (const [index, { actions }] of jsonLines(stdout).entries()) {
      const record = records[FIXTURES[index]];
      const { steps } = playRecord(
        JSON.stringify({ ...record, actions: [...record.actions, ...actions] }),
        seededChance(0),
      );
      expect(steps.slice(7).map((step) => step.endsTurn || step.reveals)).toEqual(
        actions.map((_, n) => n === actions.length - 1),
      );
    }
  });

  it('explains the turn in words, and says when there is none', async () => {
    const folder = folderWith({ open: firstActions('tortuga', 0), over: read('tortuga') });
    expect(await portolanHere(folder, ['hint', 'over', 'open', '--level', 'easy'])).toEqual({
      code: 1,
      stdout: expect.stringMatching(/^open: Red is to move\.\n[^*]*→[^*]*$/),
      stderr: expect.stringContaining('over: The game is over'),
    });
  });
});

describe('portolan render', () => {
  async function drawn(record, ...options) {
    const folder = folderWith({ record });
    expect(await portolanHere(folder, ['render', 'record', '--out', 'board.png', ...options])).toMatchObject({
      code: 0,
      stderr: '',
    });
    return readFileSync(join(folder, 'board.png'));
  }

  it.each(['tortuga', 'cargo'])('draws %s', async (name) => {
    expect(PNG.sync.read(await drawn(read(name))).width).toBeGreaterThan(800);
  });

  it('shows a hidden hand only to its own seat', async () => {
    const record = firstActions('jamaica', 0);
    const { hands, deck } = record.position;
    const redealt = {
      ...record,
      position: {
        ...record.position,
        hands: [deck.slice(0, 6), hands[1]],
        deck: [...hands[0], ...deck.slice(6)],
      },
    };
    const same = async (...options) =>
      (await drawn(record, ...options)).equals(await drawn(redealt, ...options));
    expect([await same(), await same('--as', '1'), await same('--as', '0')]).toEqual([true, true, false]);
  });

  it.each([
    [['--out', 'a.png', '--as', '2'], 'a seat from 0 to 1'],
    [['--out', './record'], 'would replace the record'],
    [['--out', 'nowhere/a.png'], 'nowhere/a.png cannot be written'],
  ])('refuses %j', async (options, reason) => {
    const folder = folderWith({ record: firstActions('jamaica', 0) });
    expect(await portolanHere(folder, ['render', 'record', ...options])).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(reason),
    });
    expect(existsSync(join(folder, 'a.png'))).toBe(false);
  });
});

describe('the record parser', () => {
  const ODD_VALUES = [
    null,
    -1,
    0,
    1,
    5,
    37,
    38,
    0.5,
    2 ** 53,
    '',
    '__proto__',
    'constructor',
    'N',
    true,
    [],
    {},
    [[]],
    undefined,
  ];

  function pathsIn(value, path = []) {
    const children = typeof value === 'object' && value ? Object.entries(value) : [];
    // Only the start of a long list is used, or most corruptions would be in the deck.
    const some = children.length > 20 ? children.slice(0, 8) : children;
    return some.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
  }

  /** Anything but a `Failure` is a bug, and is thrown. */
  function accepts(text) {
    try {
      const { gameModule, position, names } = playRecord(text, seededChance(0));
      for (const seat of [null, ...names.keys()])
        gameModule.game.legalActions(gameModule.game.view(position, seat));
      return true;
    } catch (error) {
      if (error instanceof Failure) return false;
      throw new Error(`${error} for ${text}`, { cause: error });
    }
  }

  it.each(FIXTURES)('plays or clearly refuses 1,000 corruptions of %s', (name) => {
    const chance = seededChance(FIXTURES.indexOf(name));
    const clean = firstActions(name, 8);
    const paths = pathsIn(clean);
    const values = [...ODD_VALUES, ...fc.sample(fc.jsonValue({ maxDepth: 2 }), { seed: 1, numRuns: 10 })];
    const verdicts = range(1000).map((round) => {
      const record = structuredClone(clean);
      const path = pick(paths, chance);
      const at = (keys) => keys.reduce((part, key) => part[key], record);
      at(path.slice(0, -1))[path.at(-1)] =
        round % 3 ? values[chance.below(values.length)] : structuredClone(at(pick(paths, chance)));
      const text = JSON.stringify(record);
      const cut = chance.below(text.length);
      return accepts(round % 10 ? text : text.slice(0, cut) + text.slice(cut + chance.below(9)));
    });
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });
});
