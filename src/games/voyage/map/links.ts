import { at } from '../../../lists.js';
import { type Dot, type DotId, HEADINGS, type Heading } from './types.js';

export function opposite(heading: Heading): Heading {
  return at(HEADINGS, (HEADINGS.indexOf(heading) + 4) % HEADINGS.length);
}

export function linksOf(dot: Pick<Dot, 'next'>): [Heading, DotId][] {
  return HEADINGS.flatMap((heading) => {
    const next = dot.next[heading];
    return next === undefined ? [] : [[heading, next]];
  });
}

/** The heading that a step is drawn in, if it is a step at all. */
export function drawnHeading(from: Dot, to: Dot): Heading | undefined {
  const across = to.x - from.x;
  // Across the map's edge `x` jumps the other way.
  const eastward = Math.abs(across) > 1 ? -Math.sign(across) : across;
  const name = at(['N', '', 'S'], Math.sign(to.y - from.y) + 1) + at(['W', '', 'E'], eastward + 1);
  return HEADINGS.find((heading) => heading === name);
}

/** The fewest steps from one dot to each that it can reach. */
export function stepsFrom(start: DotId, dotOf: (id: DotId) => Dot): Map<DotId, number> {
  const steps = new Map([[start, 0]]);
  for (const [id, count] of steps) {
    for (const next of Object.values(dotOf(id).next)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}
