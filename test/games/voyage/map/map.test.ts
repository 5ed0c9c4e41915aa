import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readOptions } from '../../../../commands/voyage/options.js';
import { loadChart } from '../../../../renderer/voyage/chart/file.js';
import { mapFiles } from '../../../../scripts/map/files.js';
import { parseMap } from '../../../../src/games/voyage/map/file.js';
import {
  expeditionName,
  goodsName,
  loadMap,
  MAP_NUMBERS,
  mapJson,
  portName,
  routeName,
} from '../../../../src/games/voyage/map/index.js';
import { packagePath } from '../../../../src/package-path.js';
import { unwrap } from '../../../../src/result.js';
import { LANGUAGES, translator } from '../../../../src/text/translate.js';

const map = loadMap(1);
const fileText = (name) => readFileSync(packagePath('assets', 'maps', name), 'utf8');
const STEPS = {
  N: [0, -1],
  NE: [1, -1],
  E: [1, 0],
  SE: [1, 1],
  S: [0, 1],
  SW: [-1, 1],
  W: [-1, 0],
  NW: [-1, -1],
};
const COLUMNS = 52;

describe('the files', () => {
  test('are what the script builds', { timeout: 120_000 }, () => {
    const built = mapFiles();
    expect(Object.keys(built)).toEqual(['1.json', '1-chart.json']);
    for (const [name, text] of Object.entries(built)) expect(text === fileText(name), name).toBe(true);
  });

  test('map 1 never changes, as stored games and records depend on it', () => {
    expect(
      createHash('sha256')
        .update(JSON.stringify(mapJson(map)))
        .digest('hex'),
    ).toBe('52bc295eaaada2f7e0623fdf13fed776b0a39955f9f193815dbf1879df8dd111');
  });

  test('the JSON has the five lists and nothing else', () => {
    expect(mapJson(map)).toStrictEqual(JSON.parse(fileText('1.json')));
    expect(mapJson(map).ports[0]).toEqual({
      id: 'odesa',
      name: 'Odesa',
      dot: '27-10',
      lon: 30.74,
      lat: 46.49,
    });
  });

  test.each([
    ['dots.0.x', (json) => (json.dots[0].x = 'west')],
    ['comes twice', (json) => json.dots.push(json.dots[0])],
    ['has no link back', (json) => delete json.dots[0].next.E],
    ['is drawn in another direction', (json) => (json.dots[1].y += 1)],
    ['dot lake cannot be reached', (json) => json.dots.push({ ...json.dots[0], id: 'lake', next: {} })],
    ['the port on dot 27-10 comes twice', (json) => (json.ports[1].dot = '27-10')],
    ['port gdansk is on no dot', (json) => (json.ports[1].dot = 'inland')],
    ['follows no link', (json) => json.routes[0].dots.splice(1, 1)],
    ['unknown port atlantis', (json) => (json.cargoes[0].to = 'atlantis')],
    ['cargo 1 comes twice', (json) => (json.cargoes[1].number = 1)],
  ])('a damaged map is refused: %s', (problem, damage) => {
    const json = JSON.parse(fileText('1.json'));
    damage(json);
    expect(() => parseMap(JSON.stringify(json))).toThrow(problem);
  });
});

describe('the grid', () => {
  const links = map.dots.flatMap((from) =>
    Object.entries(from.next).map(([heading, to]) => ({ from, heading, to: map.dot(to) })),
  );

  test('each link goes one step in the direction of its name, and has a link back', () => {
    const wrong = links.filter(({ from, heading, to }) => {
      const [east, south] = STEPS[heading];
      const back = STEPS[map.heading(to.id, from.id)];
      return (
        to.x !== (from.x + east + COLUMNS) % COLUMNS ||
        to.y !== from.y + south ||
        back[0] + east !== 0 ||
        back[1] + south !== 0
      );
    });
    expect(wrong).toEqual([]);
  });

  test('it wraps round the Pacific', () => {
    const across = links.filter(({ from, to }) => from.x - to.x > 1);
    expect(across.length).toBeGreaterThan(50);
    expect(across.every(({ from, to }) => from.lon < -160 && to.lon < -150)).toBe(true);
    expect(map.track(map.port('suva').dot, map.port('papeete').dot)).toHaveLength(5);
  });

  test('a way between any two dots follows links, and no neighbour has a shorter one', () => {
    const dot = fc.constantFrom(...map.dots.map(({ id }) => id));
    fc.assert(
      fc.property(dot, dot, (from, to) => {
        const steps = map.distance(from, to);
        const passed = [from];
        for (const heading of map.way(from, to)) passed.push(map.dot(passed.at(-1)).next[heading]);
        expect(passed).toEqual(map.track(from, to));
        expect([passed.length - 1, passed.at(-1), map.distance(to, from)]).toEqual([steps, to, steps]);
        for (const next of Object.values(map.dot(from).next))
          expect(map.distance(next, to)).toBeGreaterThanOrEqual(steps - 1);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('a way over open sea does not zigzag', () => {
    expect(map.way('2-26', '7-26')).toEqual(['E', 'E', 'E', 'E', 'E']);
    expect(map.way('1-27', '50-26')).toEqual(['NW', 'W', 'W']);
  });
});

describe('the names', () => {
  test('the ports are many, on every inhabited continent, with ids made from their names', () => {
    expect(map.ports.length).toBeGreaterThanOrEqual(50);
    expect(Object.fromEntries(map.ports.map(({ id, name }) => [id, name]))).toMatchObject({
      odesa: 'Odesa',
      gdansk: 'Gdańsk',
      tromso: 'Tromsø',
      hamburg: 'Hamburg',
      'cape-town': 'Cape Town',
      maputo: 'Maputo',
      singapore: 'Singapore',
      sydney: 'Sydney',
      'new-york': 'New York',
      valparaiso: 'Valparaíso',
    });
    for (const { id } of map.ports) expect(id).toMatch(/^[a-z]+(-[a-z]+)*$/);
  });

  const named = [
    ...map.ports.map(({ id, name }) => [portName(id), name]),
    ...map.cargoes.map((cargo) => [goodsName(cargo), cargo.goods]),
    ...map.routes.map(({ name }, index) => [routeName(1, index), name]),
    ...map.expeditions.map(({ name }, index) => [expeditionName(1, index), name]),
  ];

  test('the English messages say what the data says', () => {
    expect(named.map(([phrase]) => translator('en')(phrase))).toEqual(named.map(([, name]) => name));
  });

  test.each(LANGUAGES.slice(1))('in %s each has a Cyrillic name of its own', (language) => {
    const names = named.map(([phrase]) => translator(language)(phrase));
    expect(names.filter((name) => !/^[\p{Script=Cyrillic} ’-]+$/u.test(name))).toEqual([]);
    expect(new Set(names).size).toBe(new Set(named.map(([, name]) => name)).size);
  });
});

test('a new game gets the map with the highest number', () => {
  expect(unwrap(readOptions({ variant: 'race' })).map).toBe(Math.max(...MAP_NUMBERS));
});

test.each(MAP_NUMBERS)('map %i has what the pictures and lessons expect of every map', (number) => {
  const { columns, rows, map: seaMap } = loadChart(number);
  expect([columns, rows]).toEqual([52, 30]);
  expect(['odesa', 'gdansk', 'cape-town'].filter(seaMap.hasPort)).toHaveLength(3);
  expect([7, 11].map(seaMap.cargo)).toEqual([7, 11].map(map.cargo));
});
