import { geoDistance } from 'd3-geo';
import type { ChartFile } from '../../renderer/voyage/chart/file.js';
import { parseMap } from '../../src/games/voyage/map/file.js';
import { slug } from '../../src/games/voyage/map/names.js';
import { seaMap } from '../../src/games/voyage/map/sea-map.js';
import {
  type Dot,
  type DotId,
  type MapJson,
  NEWEST_MAP,
  type Port,
  type SeaMap,
} from '../../src/games/voyage/map/types.js';
import { at } from '../../src/lists.js';
import { CARGOES } from './cargoes.js';
import { readCoasts, simplified } from './coasts.js';
import { EXPEDITIONS } from './expeditions.js';
import { type ChartPoint, LATITUDES, LONGITUDES, type Place, toChart } from './grid.js';
import { RANGES } from './mountains.js';
import { PASSAGES } from './passages.js';
import { PORT_PLACES, SEA_EXITS } from './ports.js';
import { ROUTES } from './routes.js';
import { dotNear, seaDots } from './sea-dots.js';

/** In grid steps: under half a pixel in the close-up. */
const PRECISION = 0.01;
const rounded = (value: number) => Number(value.toFixed(2));

function onChart(place: Place): { x: number; y: number } {
  const [x, y] = toChart(place);
  return { x: rounded(x), y: rounded(y) };
}

function portsAmong(dots: readonly Dot[]): Port[] {
  return Object.entries(PORT_PLACES).map(([name, [lon, lat]]) => {
    const distanceTo = (dot: Dot) => geoDistance(SEA_EXITS[name] ?? [lon, lat], [dot.lon, dot.lat]);
    const nearest = dots.reduce((best, dot) => (distanceTo(dot) < distanceTo(best) ? dot : best));
    return { id: slug(name), name, dot: nearest.id, lon, lat };
  });
}

function routeDots(map: SeaMap, via: readonly (string | Place)[]): DotId[] {
  const dots = [map.port('odesa').dot];
  for (const stop of [...via, 'gdansk']) {
    const end = typeof stop === 'string' ? map.port(stop).dot : dotNear(stop);
    dots.push(...map.track(at(dots, dots.length - 1), end).slice(1));
  }
  return dots;
}

function mapOf(dots: readonly Dot[]): MapJson {
  const withoutRoutes = {
    dots,
    ports: portsAmong(dots),
    routes: [],
    expeditions: EXPEDITIONS,
    cargoes: CARGOES.map(([goods, from, to], index) => ({ number: index + 1, from, to, goods })),
  };
  const map = seaMap(NEWEST_MAP, withoutRoutes);
  return { ...withoutRoutes, routes: ROUTES.map(({ name, via }) => ({ name, dots: routeDots(map, via) })) };
}

function chartOf(coasts: readonly ChartPoint[][], ports: readonly Port[]): ChartFile {
  return {
    columns: LONGITUDES.length,
    rows: LATITUDES.length,
    equator: onChart([0, 0]).y,
    passages: PASSAGES.map(({ id, from, to }) => ({ id, from: dotNear(from), to: dotNear(to) })),
    towns: ports.map(({ id, lon, lat }) => ({ id, ...onChart([lon, lat]) })),
    ranges: RANGES.map((range) => range.map(onChart)),
    coasts: coasts
      .filter((ring) => ring.some(([, y]) => y > -1))
      .map((ring) => simplified(ring, PRECISION))
      .filter((ring) => ring.length > 3)
      .map((ring) => ring.flat().map(rounded)),
  };
}

/** JSON with a line for each item of a list, so that a change shows clearly in a diff. */
function jsonByLines(data: object): string {
  const field = (value: unknown) =>
    Array.isArray(value)
      ? `[\n${value.map((item) => JSON.stringify(item)).join(',\n')}\n]`
      : JSON.stringify(value);
  return `{\n${Object.entries(data)
    .map(([name, value]) => `"${name}": ${field(value)}`)
    .join(',\n')}\n}\n`;
}

/** The text of the newest map's two files in assets/maps, by name. */
export function mapFiles(): Record<string, string> {
  const coasts = readCoasts();
  const map = jsonByLines(mapOf(seaDots(coasts)));
  return {
    [`${NEWEST_MAP}.json`]: map,
    [`${NEWEST_MAP}-chart.json`]: jsonByLines(chartOf(coasts, parseMap(map).ports)),
  };
}
