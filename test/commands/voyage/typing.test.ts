import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findName, portsNamed, searchNames } from '../../../commands/voyage/name-search.js';
import { packPath, parsePath, unpackPath } from '../../../commands/voyage/path.js';
import { press } from '../../../commands/voyage/press.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { HEADINGS, portName } from '../../../src/games/voyage/map/index.js';
import { headingName } from '../../../src/games/voyage/moves.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { attempt, cargoGame, expedition, map, OPEN_SEA, read } from '../../games/voyage/sea.js';

const t = translator('en');
const ports = portsNamed(map.ports.map(({ id }) => id));
const find = (text, language = 'en') => {
  const found = findName(ports, text, translator(language));
  return found.ok ? found.value : translator(language)(found.refusal);
};
const anyText = fc.string({ unit: 'binary', maxLength: 40 });

describe('a typed port', () => {
  it('is known by its name in every language, and by its id', () => {
    for (const { id } of map.ports) {
      const names = [id, ...LANGUAGES.map((language) => translator(language)(portName(id)))];
      expect(names.map((name) => find(name))).toEqual(names.map(() => id));
    }
  });

  it.each([
    ['GDANSK', 'gdansk'],
    ['Gdańsk'.normalize('NFD'), 'gdansk'],
    [' tromso ', 'tromso'],
    ['Тромсе', 'tromso'],
    ['capetown', 'cape-town'],
    ['одесса', 'odesa'],
    ['Ґданськ', 'gdansk'],
    ['⚓ Singapore · 12 dots · 8 to go after this turn', 'singapore'],
  ])('may be written %j', (text, id) => {
    expect(find(text)).toBe(id);
  });

  it('gets suggestions when misspelt, in the reader’s language', () => {
    expect(find('Singapur')).toBe('Nothing is called “Singapur”. Did you mean Singapore?');
    expect(find('Odessa', 'uk')).toContain('Може, Одеса');
    expect(find('Hambrug')).toContain('Did you mean Hamburg');
    expect(find('xyzzy')).toContain('pick it from the list');
    expect(find('?')).toContain('pick it from the list');
  });

  it('is completed from its first letters', () => {
    expect([searchNames(ports, 'tro')[0], searchNames(ports, 'гам')[0]]).toEqual(['tromso', 'hamburg']);
    expect(searchNames(ports, '')).toEqual(ports.values);
  });

  it('stays short, plain text when it is quoted back', () => {
    expect(find('@everyone **x**')).toContain('@\u200beveryone \\*\\*x\\*\\*');
    expect(find('a'.repeat(6000)).length).toBeLessThan(200);
    fc.assert(
      fc.property(anyText, (text) => find(text).length < 250),
      { seed: 1 },
    );
  });
});

describe('a typed path', () => {
  it.each([
    'N NE E E',
    'n, ne, e, e',
    ' N-NE-2E ',
    'N;NE;Ex2',
    'Пн ПнСх Сх Сх',
    'с св в2',
    '⬆️↗️➡️➡️',
    '↑ ↗ → →',
    '"N NE E E"',
  ])('may be written %j', (text) => {
    expect(parsePath(text).value).toEqual(['N', 'NE', 'E', 'E']);
  });

  it.each([
    ['NE', 'Пн-Сх|north-east|Northeast|С-В|с.-в.|Пн–Сх|северо-восток|північний схід|на північний-схід'],
    ['SW', 'юго-запад|юго запад|Пд-Зх'],
    ['N NE', 'N-NE|Пн-ПнСх|north, north-east|Пн Пн-Сх|north then northeast'],
    ['N E', 'N E|N - E|Пн Сх|С, В|north, east|↑-→'],
    ['E N', 'E-N|Сх-Пн|east north'],
    ['N N E', 'N-N-E|2N-E|2 north, 1 east|N x2 E'],
    ['N E NE', 'Пн-Сх-ПнСх'],
    ['NE NE', '2 north-east|north-east x2|Пн-Сх Пн-Сх'],
  ])('is %s when written %s', (path, texts) => {
    for (const text of texts.split('|')) expect(parsePath(text).value?.join(' '), text).toBe(path);
  });

  it.each(['N-E', 'N.E.', 'north east', 'Пн - Сх', 'Пн-Сх-Сх', '2Пн-Сх', 'north-north-east'])(
    'is not guessed at when written %j',
    (text) => {
      expect(t(parsePath(text).refusal)).toContain('`NE` for one, or `N E` for two');
    },
  );

  it.each(['stay', 'Стояти', 'стоять', '0', '-'])('is empty when written %j', (text) => {
    expect(parsePath(text).value).toEqual([]);
  });

  it.each([
    ['N NNE', 'voyage-path-unknown'],
    ['N stay', 'voyage-path-unknown'],
    ['2N2', 'voyage-path-unknown'],
    ['северо', 'voyage-path-unknown'],
    ['then', 'voyage-path-unknown'],
    ['4', 'voyage-path-unknown'],
    ['N '.repeat(3000), 'voyage-path-huge'],
  ])('is refused when written %#', (text, code) => {
    expect(parsePath(text).refusal.code).toBe(code);
  });

  it('reads back whatever the bot prints, and whatever it packs into a button', () => {
    const paths = fc.array(fc.constantFrom(...HEADINGS), { maxLength: 8 });
    fc.assert(
      fc.property(paths, fc.constantFrom(...LANGUAGES), (path, language) => {
        const printed = path.map((heading) => translator(language)(headingName(heading))).join(' ');
        expect([parsePath(printed).value, unpackPath(packPath(path))]).toEqual([path, path]);
      }),
      { seed: 1 },
    );
  });

  it('gives headings or a refusal for any text at all', () => {
    const nearly = fc
      .array(fc.constantFrom('N', 'e', 'Пд', '3', 'x', ' ', ',', '↗', '\ufe0f', '0', '@'))
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(fc.oneof(anyText, nearly), (text) => {
        const path = parsePath(text);
        if (path.ok) expect(HEADINGS).toEqual(expect.arrayContaining(path.value));
        else expect(t(path.refusal)).not.toMatch(/@\w/);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

it('any button code at all is refused or gives a valid action or order', () => {
  const positions = [
    read({ variant: 'wind' }, { ships: [{ route: 0, at: map.routes[0].dots[0] }] }).value,
    expedition({ at: OPEN_SEA }),
    expedition({ at: map.ports[0].dot }, { roll: { die: 2, wind: 'N' } }, { wind: true }),
    cargoGame({ at: OPEN_SEA, mandatory: { card: 7 } }, { offer: 11 }),
  ];
  const verbs = fc.constantFrom(
    'roll',
    'draw',
    'accept',
    'refuse-onward',
    'order',
    'order-take',
    'orders',
    'to:',
    'order:',
    'sail:',
    'steer:',
  );
  const tails = fc.oneof(
    anyText,
    fc.stringMatching(/^[0-9]{0,12}$/),
    fc.constantFrom('', '__proto__', ...ports.values),
  );
  const codes = fc.oneof(
    anyText,
    verbs,
    fc.tuple(verbs, tails).map((parts) => parts.join('')),
  );
  fc.assert(
    fc.property(fc.constantFrom(...positions), codes, (position, code) => {
      const view = voyage.view(position, 0);
      const intent = press(code, view);
      if (!intent.ok) expect(t(intent.refusal)).toMatch(/\.$/);
      for (const action of intent.value?.play ?? []) {
        // A code must never be able to choose its own die.
        expect(Object.keys(action).filter((key) => key !== 'path')).toEqual(['do']);
        expect(attempt(position, action)).toHaveProperty('ok');
      }
      if (intent.value?.order) expect(voyage.followOrder(view, intent.value.order)).toBeDefined();
    }),
    { seed: 1, numRuns: 1500 },
  );
});
