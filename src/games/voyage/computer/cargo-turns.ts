import { at } from '../../../lists.js';
import { memoised } from '../../../memoised.js';
import { type DotId, loadMap, type MapNumber } from '../map/index.js';
import { DIE_FACES } from '../wind.js';
import { meanTurnsFor } from './mean-turns.js';

const MEAN_ROLL = (DIE_FACES + 1) / 2;

/** A dot on the way to a cargo, where a turn is likely to begin and an offer to be drawn. */
export interface Waypoint {
  /** The turns taken to get here. */
  readonly elapsed: number;
  readonly deliveryTurns: Float32Array;
}

/** How many turns each cargo takes. A cargo is identified by its index in the map's list. */
interface CargoTurns {
  readonly size: number;
  /** By cargo: its port of delivery, with the way from there to each cargo. One object for each port. */
  readonly deliveryPorts: readonly {
    readonly deliveryTurns: Float32Array;
    readonly ways: readonly Waypoint[][];
  }[];
  indexOf(card: number): number;
  /** The turns to fetch and deliver each cargo from a dot. */
  deliveryTurns(from: DotId): Float32Array;
  waypoints(from: DotId, cargo: number): Waypoint[];
}

export const cargoTurnsOn = memoised((number: MapNumber): CargoTurns => {
  const map = loadMap(number);
  const turns = (from: DotId, to: DotId) => meanTurnsFor(map.distance(from, to));
  const sources = map.cargoes.map(({ from }) => map.port(from).dot);
  const destinations = map.cargoes.map(({ to }) => map.port(to).dot);
  const hauls = sources.map((source, cargo) => turns(source, at(destinations, cargo)));
  const deliveryTurns = memoised((from: DotId) =>
    Float32Array.from(sources.map((source, cargo) => turns(from, source) + at(hauls, cargo))),
  );
  const stepToward = memoised((source: DotId) =>
    memoised((from: DotId) =>
      Object.values(map.dot(from).next).find(
        (next) => map.distance(next, source) < map.distance(from, source),
      ),
    ),
  );

  function waypoints(from: DotId, cargo: number): Waypoint[] {
    const source = at(sources, cargo);
    const points: Waypoint[] = [];
    for (let dot = from, step = 0; dot !== source; dot = stepToward(source)(dot) ?? source, step++) {
      if (step < points.length * MEAN_ROLL) continue;
      points.push({ elapsed: turns(from, source) - turns(dot, source), deliveryTurns: deliveryTurns(dot) });
    }
    return points;
  }

  const deliveryPort = memoised((dot: DotId) => ({
    deliveryTurns: deliveryTurns(dot),
    ways: sources.map((_, cargo) => waypoints(dot, cargo)),
  }));
  return {
    size: sources.length,
    deliveryPorts: destinations.map((dot) => deliveryPort(dot)),
    indexOf: (card) => map.cargoes.indexOf(map.cargo(card)),
    deliveryTurns,
    waypoints,
  };
});
