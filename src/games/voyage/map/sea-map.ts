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

export function seaMap(number: MapNumber, json: MapJson): SeaMap {
  const indexes = new Map(json.dots.map((dot, index) => [dot.id, index]));
  const ports = new Map(json.ports.map((port) => [port.id, port]));
  const portsByDot = new Map(json.ports.map((port) => [port.dot, port]));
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

  const width = 1 + Math.max(...json.dots.map(({ x }) => x));
  function gridDistance(from: Dot, to: Dot): number {
    const across = Math.abs(to.x - from.x);
    return Math.hypot(Math.min(across, width - across), to.y - from.y);
  }

  function linksTowards(from: DotId, to: DotId): [Heading, DotId][] {
    const left = distance(from, to);
    if (left === 0) return [];
    const link = linksOf(dot(from))
      .filter(([, next]) => distance(next, to) < left)
      .reduce((best, other) =>
        gridDistance(dot(other[1]), dot(to)) < gridDistance(dot(best[1]), dot(to)) ? other : best,
      );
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
    portAt: (id) => portsByDot.get(id),
    heading,
    distance,
    way: (from, to) => linksTowards(from, to).map(([step]) => step),
    track: (from, to) => [from, ...linksTowards(from, to).map(([, next]) => next)],
  };
}
