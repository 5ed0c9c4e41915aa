import { at } from '../../lists.js';
import { ok, type Phrase, type Result, refuse } from '../../result.js';
import type { SailEvent } from './actions.js';
import { type DotId, type Heading, loadMap } from './map/index.js';
import { linksOf } from './map/links.js';
import { type PublicState, shipToMove } from './view.js';
import { type Roll, reachOf, windShift } from './wind.js';

export const headingName = (heading: Heading): Phrase => ({ code: `voyage-heading-${heading}` });

export function openHeadings(state: PublicState, dot: DotId): Heading[] {
  return linksOf(loadMap(state.map).dot(dot)).map(([heading]) => heading);
}

/** An open heading on which the wind reduces the roll to 0. If there is one, the ship may stay where it is. */
function blockedHeading(state: PublicState, roll: Roll): Heading | undefined {
  return openHeadings(state, shipToMove(state).at).find((heading) => reachOf(roll, heading) === 0);
}

/** The mover's track along a path, which may still be too short to be a whole move. */
export function traceMove(state: PublicState, roll: Roll, path: readonly Heading[]): Result<SailEvent> {
  const map = loadMap(state.map);
  const first = path[0] ?? blockedHeading(state, roll);
  const shift = first ? windShift(first, roll.wind) : 0;
  const reach = first ? reachOf(roll, first) : roll.die;
  const track = [shipToMove(state).at];
  for (const [index, heading] of path.entries()) {
    const next = map.dot(at(track, index)).next[heading];
    if (next === undefined)
      return refuse('voyage-aground', { step: index + 1, heading: headingName(heading) });
    if (index === reach) {
      const code = reach === 0 ? 'voyage-path-becalmed' : 'voyage-path-long';
      return refuse(code, { steps: path.length, reach, shift });
    }
    track.push(next);
  }
  return ok({ type: 'sail', seat: state.turn, ...roll, shift, track });
}

/** The mover's whole move, or why the path is not one. */
export function checkMove(state: PublicState, roll: Roll, path: readonly Heading[]): Result<SailEvent> {
  const [first] = path;
  if (!first && !blockedHeading(state, roll)) return refuse('voyage-must-sail');
  const move = traceMove(state, roll, path);
  if (!move.ok || !first) return move;
  const reach = reachOf(roll, first);
  if (path.length === reach || loadMap(state.map).portAt(endOf(move.value))) return move;
  return refuse('voyage-path-short', { steps: path.length, reach, shift: move.value.shift });
}

export function endOf({ track }: SailEvent): DotId {
  return at(track, track.length - 1);
}

/** Every dot on which the mover may end, each with a legal path to it. */
export function legalMoves(state: PublicState, roll: Roll): Map<DotId, Heading[]> {
  const map = loadMap(state.map);
  const start = shipToMove(state).at;
  const links = linksOf(map.dot(start));
  const moves = new Map<DotId, Heading[]>(blockedHeading(state, roll) ? [[start, []]] : []);
  // A shorter reach is tried first, so that each path is as direct as possible.
  for (const reach of new Set(links.map(([heading]) => reachOf(roll, heading)).sort())) {
    const firsts = links.filter(([heading]) => reachOf(roll, heading) === reach);
    let front = new Map(firsts.map(([heading, dot]) => [dot, [heading]]));
    for (let steps = 1; steps <= reach; steps++) {
      for (const [dot, path] of front) {
        if ((steps === reach || map.portAt(dot)) && !moves.has(dot)) moves.set(dot, path);
      }
      if (steps < reach) front = oneStepOn(state, front);
    }
  }
  return moves;
}

function oneStepOn(state: PublicState, front: ReadonlyMap<DotId, Heading[]>): Map<DotId, Heading[]> {
  const map = loadMap(state.map);
  const next = new Map<DotId, Heading[]>();
  for (const [dot, path] of front) {
    for (const [heading, onward] of linksOf(map.dot(dot))) {
      if (!next.has(onward)) next.set(onward, [...path, heading]);
    }
  }
  return next;
}
