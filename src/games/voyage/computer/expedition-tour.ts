import { at } from '../../../lists.js';
import { loadMap, type PortId } from '../map/index.js';
import { portsOnCard } from '../ports.js';
import type { Ruleset, Ship } from '../view.js';
import { meanTurnsFor } from './mean-turns.js';

/** Tables hold hundredths of a turn in 16 bits: 448 KiB for a card of 14 ports. */
const SCALE = 100;
const TABLES_KEPT = 16;
const tables = new Map<string, Uint16Array>();

function bitsSet(mask: number): number {
  let count = 0;
  for (let rest = mask; rest > 0; rest &= rest - 1) count++;
  return count;
}

/** Held–Karp. Entry `visited * ports + here` is the least mean time from port `here` to the goal. */
function solve(ruleset: Ruleset, ports: readonly PortId[]): Uint16Array {
  const map = loadMap(ruleset.map);
  const dots = ports.map((port) => map.port(port).dot);
  const legs = dots.flatMap((from) =>
    dots.map((to) => Math.round(meanTurnsFor(map.distance(from, to)) * SCALE)),
  );
  const size = ports.length;
  const table = new Uint16Array(2 ** size * size);
  for (let visited = 2 ** size - 1; visited > 0; visited--) {
    if (bitsSet(visited) >= ruleset.goal) continue;
    for (let here = 0; here < size; here++) {
      if (!(visited & (1 << here))) continue;
      let least = 0xffff;
      for (let next = 0; next < size; next++) {
        if (visited & (1 << next)) continue;
        const rest = table[(visited | (1 << next)) * size + next] ?? 0;
        least = Math.min(least, (legs[here * size + next] ?? 0) + rest);
      }
      table[visited * size + here] = least;
    }
  }
  return table;
}

function tableFor(ruleset: Ruleset, ship: Ship): Uint16Array {
  const key = `${ruleset.map} ${ship.card} ${ruleset.goal}`;
  const table = tables.get(key) ?? solve(ruleset, portsOnCard(ruleset, ship));
  // A Map keeps the order of insertion, so its first key is the one longest unused.
  tables.delete(key);
  tables.set(key, table);
  const [oldest = key] = tables.keys();
  if (tables.size > TABLES_KEPT) tables.delete(oldest);
  return table;
}

export interface PortEstimate {
  readonly port: PortId;
  /** The mean number of turns to the goal, if this port comes next. */
  readonly turns: number;
}

/** An estimate for each port of the ship's card that it has not yet visited. */
export function tourEstimates(ruleset: Ruleset, ship: Ship): PortEstimate[] {
  const map = loadMap(ruleset.map);
  const ports = portsOnCard(ruleset, ship);
  const table = tableFor(ruleset, ship);
  const visited = ship.visited.reduce((mask, port) => mask | (1 << ports.indexOf(port)), 0);
  return ports.flatMap((port, index) => {
    if (visited & (1 << index)) return [];
    const rest = at(table, (visited | (1 << index)) * ports.length + index) / SCALE;
    return [{ port, turns: meanTurnsFor(map.distance(ship.at, map.port(port).dot)) + rest }];
  });
}
