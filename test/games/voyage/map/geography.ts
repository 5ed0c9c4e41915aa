// The coasts as a grid of pixels, drawn by d3-geo: nothing is shared with the script that builds the map.
import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { geoArea, geoDistance, geoEquirectangular, geoInterpolate, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import { packagePath } from '../../../../src/package-path.js';

const PER_DEGREE = 16;
const [WIDTH, HEIGHT] = [360 * PER_DEGREE, 180 * PER_DEGREE];
const EARTH_RADIUS = 6371;

export const kilometres = (from, to) => geoDistance([from.lon, from.lat], [to.lon, to.lat]) * EARTH_RADIUS;

const cellOf = ({ lon, lat }) =>
  Math.floor((90 - lat) * PER_DEGREE) * WIDTH + (Math.floor((lon + 540) * PER_DEGREE) % WIDTH);

/** Natural Earth's land at 1:50 million, from which the map is built, or at the finer 1:10 million. */
export function geography(detail: '50m' | '10m') {
  const atlas = JSON.parse(
    readFileSync(packagePath('node_modules', 'world-atlas', `land-${detail}.json`), 'utf8'),
  );
  const context = createCanvas(WIDTH, HEIGHT).getContext('2d');
  const projection = geoEquirectangular()
    .scale(WIDTH / 2 / Math.PI)
    .translate([WIDTH / 2, HEIGHT / 2]);
  const trace = geoPath(projection.precision(0), context);
  for (const coordinates of feature(atlas, atlas.objects.land).features[0].geometry.coordinates) {
    // A few islets at 1:10 million have collapsed to a line, which d3 takes for the whole globe.
    const polygon = { type: 'Polygon', coordinates };
    if (geoArea(polygon) > Math.PI) continue;
    context.beginPath();
    trace(polygon);
    context.fill();
  }
  const pixels = context.canvas.data();
  const isLandCell = (cell) => pixels[cell * 4 + 3] === 255;
  const isLand = (place) => isLandCell(cellOf(place));

  return {
    isLand,
    /** Kilometres of land on the way between two places, straight in degrees or by the great circle. */
    landBetween(from, to, way: 'chart' | 'globe') {
      const east = ((to.lon - from.lon + 540) % 360) - 180;
      const arc = geoInterpolate([from.lon, from.lat], [to.lon, to.lat]);
      const samples = Math.ceil(kilometres(from, to) / 4);
      let count = 0;
      for (let share = 0; share <= 1; share += 1 / samples) {
        const [lon, lat] =
          way === 'globe' ? arc(share) : [from.lon + east * share, from.lat + (to.lat - from.lat) * share];
        count += Number(isLand({ lon, lat }));
      }
      return count * 4;
    },
    /** The fewest cells of land that a boat must be carried over, on a way of at most `limit` km from the first place. */
    landCellsCrossed(from, to, limit) {
      const placeOf = (cell) => ({
        lon: (cell % WIDTH) / PER_DEGREE - 180,
        lat: 90 - Math.floor(cell / WIDTH) / PER_DEGREE,
      });
      let shore = [cellOf(from)];
      const seen = new Set(shore);
      for (let carried = 0; shore.length > 0; carried++) {
        const afloat = shore;
        shore = [];
        for (const cell of afloat) {
          if (cell === cellOf(to)) return carried;
          for (const next of [cell - 1, cell + 1, cell - WIDTH, cell + WIDTH]) {
            if (seen.has(next) || kilometres(from, placeOf(next)) > limit) continue;
            seen.add(next);
            (isLandCell(next) ? shore : afloat).push(next);
          }
        }
      }
      return Number.POSITIVE_INFINITY;
    },
  };
}
