import { at } from '../../../lists.js';
import { drawnHeading, linksOf, opposite, stepsFrom } from './links.js';
import type { Dot, DotId, MapJson } from './types.js';

function* repeats(what: string, values: readonly (string | number)[]): Generator<string> {
  const seen = new Set<string | number>();
  for (const value of values) {
    if (seen.has(value)) yield `${what} ${value} comes twice`;
    seen.add(value);
  }
}

function* linkProblems(dots: ReadonlyMap<DotId, Dot>): Generator<string> {
  for (const dot of dots.values()) {
    for (const [heading, id] of linksOf(dot)) {
      const next = dots.get(id);
      const link = `the ${heading} link of dot ${dot.id}`;
      if (next?.next[opposite(heading)] !== dot.id) yield `${link} has no link back`;
      else if (drawnHeading(dot, next) !== heading) yield `${link} is drawn in another direction`;
    }
  }
}

/** The problems that would break a game on this map. Later checks rely on earlier ones, so take only the first. */
export function* mapProblems(map: MapJson): Generator<string> {
  const dots = new Map(map.dots.map((dot) => [dot.id, dot]));
  const dotIds = map.dots.map((dot) => dot.id);
  const portIds = map.ports.map((port) => port.id);
  const portDots = map.ports.map((port) => port.dot);
  const cargoNumbers = map.cargoes.map((cargo) => cargo.number);
  yield* repeats('dot', dotIds);
  yield* repeats('port', portIds);
  yield* repeats('the port on dot', portDots);
  yield* repeats('cargo', cargoNumbers);
  yield* linkProblems(dots);

  const first = at(map.dots, 0);
  const reached = stepsFrom(first.id, (id) => dots.get(id) ?? first);
  for (const id of dots.keys()) if (!reached.has(id)) yield `dot ${id} cannot be reached`;
  for (const port of map.ports) if (!dots.has(port.dot)) yield `port ${port.id} is on no dot`;

  for (const route of map.routes) {
    yield* repeats(`on ${route.name}, dot`, route.dots);
    for (const [index, id] of route.dots.slice(1).entries()) {
      const links = Object.values(dots.get(at(route.dots, index))?.next ?? {});
      if (!links.includes(id)) yield `${route.name} follows no link to dot ${id}`;
    }
  }
  for (const card of map.expeditions) yield* repeats(`on ${card.name}, port`, card.ports);
  const named = [
    ...map.expeditions.flatMap((card) => card.ports),
    ...map.cargoes.flatMap(({ from, to }) => [from, to]),
  ];
  for (const id of named) if (!portIds.includes(id)) yield `a card names the unknown port ${id}`;
}
