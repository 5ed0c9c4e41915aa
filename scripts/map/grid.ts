import { at } from '../../src/lists.js';

/** Longitude, then latitude. */
export type Place = [number, number];
/** In grid steps: a dot's `x` is its column and its `y` is its row. */
export type ChartPoint = readonly [number, number];

// Closer together over Europe, and adjusted so that narrow seas have dots and every port is near one.
export const LONGITUDES = [
  -157.8, -147.4, -136.2, -125.7, -117.7, -109.8, -102.5, -95.9, -89.9, -84.4, -79.2, -73.7, -66.3, -57.8,
  -50.8, -43.0, -35.5, -28.9, -22.9, -16.8, -10.7, -4.2, 1.9, 6.6, 11.5, 18.0, 24.6, 30.7, 34.9, 39.5, 43.7,
  50.3, 58.0, 64.8, 71.6, 78.2, 84.3, 90.7, 97.0, 104.3, 111.7, 118.2, 123.9, 129.6, 137.1, 144.4, 151.6,
  159.5, 167.3, 175.6, 183.5, 191.7,
];
export const LATITUDES = [
  77.9, 74.0, 70.5, 67.2, 64.0, 60.9, 57.9, 55.0, 51.3, 48.9, 46.1, 43.1, 40.0, 36.62, 32.2, 26.2, 19.5, 12.2,
  6.1, 0.5, -5.9, -11.5, -17.3, -23.2, -28.7, -34.7, -40.2, -45.8, -51.4, -56.9,
];

const MERIDIANS = [...LONGITUDES, at(LONGITUDES, 0) + 360];
const PARALLELS = LATITUDES.map((lat) => -lat);

/** The fractional index of a value in a rising list. Outside the list, the first or last step is continued. */
function fractionalIndex(stops: readonly number[], value: number): number {
  const below = stops.findLastIndex((stop) => stop <= value);
  const index = Math.min(Math.max(below, 0), stops.length - 2);
  return index + (value - at(stops, index)) / (at(stops, index + 1) - at(stops, index));
}

/** The chart is stretched evenly between dots, so a link is straight both on it and in degrees. */
export function toChart([lon, lat]: Place): ChartPoint {
  const laps = Math.floor((lon - at(LONGITUDES, 0)) / 360);
  return [
    fractionalIndex(MERIDIANS, lon - laps * 360) + laps * LONGITUDES.length,
    fractionalIndex(PARALLELS, -lat),
  ];
}

export function placeOf([column, row]: ChartPoint): Place {
  const lon = at(LONGITUDES, column);
  return [lon > 180 ? Number((lon - 360).toFixed(2)) : lon, at(LATITUDES, row)];
}

export function nearestCell(place: Place): ChartPoint {
  const [x, y] = toChart(place);
  return [(Math.round(x) + LONGITUDES.length) % LONGITUDES.length, Math.round(y)];
}
