import { at } from '../../../lists.js';
import { type DotId, loadMap, type MapNumber } from '../map/index.js';
import { DIE_FACES } from '../wind.js';
import { turnsFor } from './pace.js';

const MEAN_ROLL = (DIE_FACES + 1) / 2;

/** A dot on the way to a cargo, where a turn is likely to begin and an offer to be drawn. */
export interface Waypoint {
  /** The turns taken to get here. */
  readonly elapsed: number;
  /** The turns to fetch and deliver each cargo from here. */
  readonly runs: Float32Array;
}

/** The cargo deck in turns. A cargo goes by its index in the map's list. */
export interface Trade {
  readonly size: number;
  indexOf(card: number): number;
  destination(cargo: number): DotId;
  /** The turns to fetch and deliver each cargo from a dot. */
  runs(from: DotId): Float32Array;
  waypoints(from: DotId, cargo: number): Waypoint[];
}

function survey(number: MapNumber): Trade {
  const map = loadMap(number);
  const sources = map.cargoes.map(({ from }) => map.port(from).dot);
  const destinations = map.cargoes.map(({ to }) => map.port(to).dot);
  const turns = (from: DotId, to: DotId) => turnsFor(map.distance(from, to));
  const known = new Map<DotId, Float32Array>();

  function runs(from: DotId): Float32Array {
    const run = (source: DotId, cargo: number) =>
      turns(from, source) + turns(source, at(destinations, cargo));
    const row = known.get(from) ?? Float32Array.from(sources, run);
    known.set(from, row);
    return row;
  }

  function waypoints(from: DotId, cargo: number): Waypoint[] {
    const source = at(sources, cargo);
    const points: Waypoint[] = [];
    let dot = from;
    for (const [step, heading] of map.way(from, source).entries()) {
      if (step >= points.length * MEAN_ROLL)
        points.push({ elapsed: turns(from, source) - turns(dot, source), runs: runs(dot) });
      dot = map.dot(dot).next[heading] ?? dot;
    }
    return points;
  }

  return {
    size: sources.length,
    indexOf: (card) => map.cargoes.indexOf(map.cargo(card)),
    destination: (cargo) => at(destinations, cargo),
    runs,
    waypoints,
  };
}

const trades = new Map<MapNumber, Trade>();

export function tradeOn(map: MapNumber): Trade {
  const trade = trades.get(map) ?? survey(map);
  trades.set(map, trade);
  return trade;
}
