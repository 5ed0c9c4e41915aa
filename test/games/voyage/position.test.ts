import { describe, expect, it } from 'vitest';
import { seededChance } from '../../../src/games/chance.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { unwrap } from '../../../src/result.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { dotOf, map, OPEN_SEA, read } from './sea.js';

const options = (variant, more = {}) => voyage.optionsSchema.parse({ variant, ...more });
const odesa = dotOf('odesa');
const [port] = map.expeditions[2].ports;

describe('the lobby', () => {
  it('gives each racer a route of their own', () => {
    expect(voyage.choice(options('wind'), [], [['2'], []])).toEqual({
      kind: 'route',
      open: ['0', '1', '3'],
      taken: ['2'],
    });
    expect(voyage.choice(options('wind'), ['0'], [])).toBeNull();
  });

  it('gives an explorer a card of their own, and then a port on it', () => {
    const due = (own) => voyage.choice(options('expedition'), own, [['1', port]]);
    expect(due([])).toMatchObject({ kind: 'card', taken: ['1'], open: expect.not.arrayContaining(['1']) });
    expect(due(['2'])).toEqual({ kind: 'port', open: map.expeditions[2].ports.toSorted(), taken: [] });
    expect(due(['2', port])).toBeNull();
  });

  it('lets traders start in any port, even the same one', () => {
    expect(voyage.choice(options('cargo'), [], [['odesa']]).open).toEqual(map.ports.map(({ id }) => id));
  });

  it('seats up to four in a race and six otherwise', () => {
    const most = ['race', 'wind', 'expedition', 'cargo'].map((variant) => voyage.seats(options(variant)).max);
    expect(most).toEqual([4, 4, 6, 6]);
  });
});

describe('a written position', () => {
  const written = (variant, ...picks) =>
    voyage.writePosition(voyage.setUp(options(variant), picks, seededChance(1)));

  it('has only the fields of its variant', () => {
    expect(written('race', ['3'])).toEqual({ ships: [{ route: 3, at: odesa }], turn: 0 });
    expect(written('expedition', ['2', port])).toEqual({
      ships: [{ at: dotOf(port), card: 2, visited: [port], tokens: 1 }],
      turn: 0,
      roll: null,
    });
    expect(written('cargo', ['odesa'])).toEqual({
      ships: [{ at: odesa, tokens: 0, mandatory: null, optional: null, mandatoryDelivered: 0 }],
      deck: expect.arrayContaining(map.cargoes.map(({ number }) => number)),
      discards: [],
      turn: 0,
      drew: false,
      offer: null,
      roll: null,
    });
  });

  it('may leave out fields that have defaults, and hold blank fields of other variants', () => {
    const short = read({ variant: 'expedition' }, { ships: [{ at: odesa, card: 2, visited: [port] }] });
    const ships = [{ at: odesa, card: 2, visited: [port], tokens: 1, mandatory: null }];
    const long = read(
      { variant: 'expedition' },
      { ships, deck: [], turn: 0, drew: false, offer: null, roll: null },
    );
    expect(unwrap(short)).toEqual(unwrap(long));
  });

  const racer = { route: 0, at: odesa };
  const explorer = { card: 2, at: odesa };
  const trader = { at: odesa, mandatory: { card: 7 } };
  const finisher = (route) => ({ route, at: dotOf('gdansk') });
  const offRoute = map.dots.find(({ id }) => !map.routes[0].dots.includes(id)).id;

  it.each([
    ['race', { ships: [racer], turn: 1 }, 'record-bad-turn'],
    ['race', { ships: [{ ...racer, colour: 'red' }] }, 'record-bad-field'],
    ['race', { ships: [{ ...racer, tokens: 3 }] }, 'voyage-bad-field'],
    ['race', { ships: [racer], roll: { die: 2 } }, 'voyage-bad-field'],
    ['race', { ships: [{ at: odesa }] }, 'voyage-bad-index'],
    ['race', { ships: [{ ...racer, route: 4 }] }, 'voyage-bad-index'],
    ['race', { ships: [{ ...racer, at: '__proto__' }] }, 'voyage-bad-dot'],
    ['race', { ships: [{ ...racer, at: offRoute }] }, 'voyage-bad-off-route'],
    ['race', { ships: [racer, racer] }, 'voyage-bad-shared'],
    ['race', { ships: [finisher(0), finisher(1)] }, 'voyage-bad-winners'],
    ['expedition', { ships: [{ ...explorer, card: 99 }] }, 'voyage-bad-index'],
    ['expedition', { ships: [explorer, explorer] }, 'voyage-bad-shared'],
    ['expedition', { ships: [{ ...explorer, visited: ['atlantis'] }] }, 'voyage-bad-visited'],
    ['expedition', { ships: [{ ...explorer, visited: [port, port] }] }, 'voyage-bad-visited'],
    ['expedition', { ships: [{ ...explorer, visited: [port], tokens: 2 }] }, 'voyage-bad-tokens'],
    ['expedition', { ships: [explorer], roll: { die: 7 } }, 'record-bad-field'],
    ['expedition', { ships: [explorer], roll: { die: 1, wind: 'N' } }, 'voyage-needless-wind'],
    ['cargo', { ships: [{ ...trader, route: 0 }] }, 'voyage-bad-field'],
    ['cargo', { ships: [trader], deck: [999] }, 'voyage-bad-cargo'],
    ['cargo', { ships: [trader], discards: [7] }, 'voyage-bad-cargo-twice'],
    [
      'cargo',
      {
        ships: [{ at: OPEN_SEA, mandatory: { card: 7, loaded: true }, optional: { card: 11, loaded: true } }],
      },
      'voyage-bad-hold',
    ],
    ['cargo', { ships: [{ at: odesa }], offer: 11 }, 'voyage-bad-offer'],
    ['cargo', { ships: [trader], offer: 11, roll: { die: 1 } }, 'voyage-bad-offer'],
  ])('is refused in a %s when it is %j', (variant, position, code) => {
    const { refusal } = read({ variant }, position);
    expect(refusal.code).toBe(code);
    for (const language of LANGUAGES) expect(translator(language)(refusal)).not.toMatch(/\{\$/);
  });

  it('needs the wind in a roll of a windy game, and a ship for each player', () => {
    expect(read({ variant: 'cargo', wind: true }, { ships: [trader], roll: { die: 1 } }).refusal.code).toBe(
      'voyage-bad-roll',
    );
    expect(voyage.readPosition({ ships: [racer] }, options('race'), 2).refusal.code).toBe('voyage-bad-seats');
  });
});

it.each([
  { variant: 'regatta' },
  { variant: 'race', goal: 5 },
  { variant: 'race', wind: true },
  { variant: 'wind', wind: false },
  { variant: 'expedition', goal: 1 },
  { variant: 'expedition', goal: 15 },
  { variant: 'cargo', goal: 0 },
  { variant: 'cargo', map: 2 },
])('refuses the options %j', (written) => {
  expect(voyage.optionsSchema.safeParse(written).success).toBe(false);
});
