import { describe, expect, test } from 'vitest';
import { loadChart } from '../../../../renderer/voyage/chart/file.js';
import { inSoak } from '../../../support/soak.js';
import { geography, kilometres } from './geography.js';

const { map, passages } = loadChart(1);
const links = map.dots.flatMap((from) =>
  Object.values(from.next)
    .filter((to) => to > from.id)
    .map((to) => [from, map.dot(to)]),
);
const isPassage = (ends) => passages.some(({ from, to }) => ends.every(({ id }) => id === from || id === to));
const openLinks = links.filter((ends) => !isPassage(ends));
const charted = geography('50m');

const crossing = (land, way, allowed) =>
  openLinks.flatMap(([from, to]) => {
    const crossed = land.landBetween(from, to, way);
    return crossed > allowed ? `${from.id} to ${to.id}: ${crossed} km` : [];
  });

describe('the map against real coasts', { timeout: 120_000 }, () => {
  test('the test knows land from sea', () => {
    expect(charted.isLand({ lon: 30.5, lat: 50.45 })).toBe(true);
    expect(charted.isLand({ lon: -30, lat: 30 })).toBe(false);
    expect(charted.landBetween({ lon: -79.5, lat: 12 }, { lon: -79.5, lat: 6 }, 'chart')).toBeGreaterThan(40);
    // Hamburg's nearest dot is in the Baltic.
    expect(charted.landCellsCrossed(map.port('hamburg'), { lon: 11.5, lat: 55 }, 350)).toBeGreaterThan(8);
  });

  test('every dot is at sea', () => {
    expect(map.dots.filter(charted.isLand)).toEqual([]);
  });

  test('no link but a passage crosses the land that is drawn', () => {
    expect(openLinks.length).toBeGreaterThan(2500);
    expect(crossing(charted, 'chart', 0)).toEqual([]);
  });

  inSoak(() => {
    test('no link crosses the most detailed coasts, or more than 20 km of land on the great circle', () => {
      const finest = geography('10m');
      expect(map.dots.filter(finest.isLand)).toEqual([]);
      expect(crossing(finest, 'chart', 0)).toEqual([]);
      expect(crossing(finest, 'globe', 20)).toEqual([]);
    });
  });

  test.each([
    ['bosporus', 29.05, 41.1],
    ['cyclades', 24.8, 37.5],
    ['gibraltar', -5.6, 35.95],
    ['suez', 32.35, 30.6],
    ['bab-el-mandeb', 43.35, 12.6],
    ['great-belt', 11, 55.4],
    ['danish-straits', 12.7, 55.4],
    ['panama', -79.7, 9.1],
    ['sicily', 11.4, 37.3],
    ['dover', 1.45, 51],
    ['malacca', 101, 2.6],
    ['sunda', 105.85, -5.95],
    ['torres', 142.3, -10.5],
    ['gaspar', 107.2, -2.9],
  ])('the passage %s is a link where the real one is', (id, lon, lat) => {
    const sailingActions = passages.find((other) => other.id === id);
    const [from, to] = [map.dot(sailingActions.from), map.dot(sailingActions.to)];
    const along = Array.from({ length: 101 }, (_, step) => ({
      lon: from.lon + ((to.lon - from.lon) * step) / 100,
      lat: from.lat + ((to.lat - from.lat) * step) / 100,
    }));
    expect(map.heading(from.id, to.id)).toBeDefined();
    expect(Math.min(...along.map((place) => kilometres(place, { lon, lat })))).toBeLessThan(120);
  });

  test('each port is near its dot, with no land between but the banks of its river', () => {
    const astray = map.ports.flatMap((port) => {
      const away = kilometres(port, map.dot(port.dot));
      const carried = charted.landCellsCrossed(port, map.dot(port.dot), away + 80);
      return away > 480 || carried > 5 ? `${port.id}: ${Math.round(away)} km, ${carried} cells of land` : [];
    });
    expect(astray).toEqual([]);
  });
});
