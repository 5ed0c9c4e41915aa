import { at } from '../../../lists.js';
import { linksOf, stepsFrom } from './links.js';
import type { Dot, DotId, Heading, MapJson, MapNumber, SeaMap } from './types.js';

function lookUp<Key, Value>(what: string, values: ReadonlyMap<Key, Value>): (key: Key) => Value {
  return (key) => {
    const value = values.get(key);
    if (value === undefined) throw new RangeError(`No ${what} ${key} on the map`);
    return value;
  };
}

/** Grows with the angle between two dots, seen from the middle of the Earth. */
function apart(from: Dot, to: Dot): number {
  const radians = Math.PI / 180;
  const [lat1, lat2] = [from.lat * radians, to.lat * radians];
  const turn = Math.cos((to.lon - from.lon) * radians);
  return -(Math.sin(lat1) * Math.sin(lat2) + Math.cos(lat1) * Math.cos(lat2) * turn);
}

export function seaMap(number: MapNumber, json: MapJson): SeaMap {
  const indexes = new Map(json.dots.map((dot, index) => [dot.id, index]));
  const ports = new Map(json.ports.map((port) => [port.id, port]));
  const harbours = new Map(json.ports.map((port) => [port.dot, port]));
  const cargoes = new Map(json.cargoes.map((cargo) => [cargo.number, cargo]));
  const indexOf = lookUp('dot', indexes);
  const dot = (id: DotId) => at(json.dots, indexOf(id));

  // A byte for each pair of dots, filled in a row at a time: about a megabyte when full.
  const rows: Uint8Array[] = [];
  function distance(from: DotId, to: DotId): number {
    const index = indexOf(to);
    if (!rows[index]) {
      const steps = lookUp('way to dot', stepsFrom(to, dot));
      rows[index] = Uint8Array.from(json.dots, ({ id }) => steps(id));
    }
    return at(rows[index], indexOf(from));
  }

  const heading = (from: DotId, to: DotId) => linksOf(dot(from)).find(([, next]) => next === to)?.[0];

  function linksTowards(from: DotId, to: DotId): [Heading, DotId][] {
    const left = distance(from, to);
    if (left === 0) return [];
    const link = linksOf(dot(from))
      .filter(([, next]) => distance(next, to) < left)
      .reduce((best, other) => (apart(dot(other[1]), dot(to)) < apart(dot(best[1]), dot(to)) ? other : best));
    return [link, ...linksTowards(link[1], to)];
  }

  return {
    ...json,
    number,
    hasDot: (id) => indexes.has(id),
    hasPort: (id) => ports.has(id),
    hasCargo: (card) => cargoes.has(card),
    dot,
    port: lookUp('port', ports),
    cargo: lookUp('cargo', cargoes),
    portAt: (id) => harbours.get(id),
    heading,
    distance,
    way: (from, to) => linksTowards(from, to).map(([step]) => step),
    track: (from, to) => [from, ...linksTowards(from, to).map(([, next]) => next)],
  };
}
