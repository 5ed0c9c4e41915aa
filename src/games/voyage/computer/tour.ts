import { at } from '../../../lists.js';
import { portsOnCard } from '../harbour.js';
import { loadMap, type PortId } from '../map/index.js';
import type { Ship, Terms } from '../view.js';
import { turnsFor } from './pace.js';

/** Tables hold hundredths of a turn in 16 bits: 448 KiB for a card of 14 ports. */
const SCALE = 100;
const TABLES_KEPT = 16;
const tables = new Map<string, Uint16Array>();

function bitsSet(mask: number): number {
  let count = 0;
  for (let rest = mask; rest > 0; rest &= rest - 1) count++;
  return count;
}

/** Held–Karp. Entry `ticked * ports + here` is the least mean time from port `here` to the goal. */
function solve(terms: Terms, ports: readonly PortId[]): Uint16Array {
  const map = loadMap(terms.map);
  const dots = ports.map((port) => map.port(port).dot);
  const legs = dots.flatMap((from) => dots.map((to) => Math.round(turnsFor(map.distance(from, to)) * SCALE)));
  const size = ports.length;
  const table = new Uint16Array(2 ** size * size);
  for (let ticked = 2 ** size - 1; ticked > 0; ticked--) {
    if (bitsSet(ticked) >= terms.goal) continue;
    for (let here = 0; here < size; here++) {
      if (!(ticked & (1 << here))) continue;
      let least = 0xffff;
      for (let next = 0; next < size; next++) {
        if (ticked & (1 << next)) continue;
        const rest = table[(ticked | (1 << next)) * size + next] ?? 0;
        least = Math.min(least, (legs[here * size + next] ?? 0) + rest);
      }
      table[ticked * size + here] = least;
    }
  }
  return table;
}

function tableFor(terms: Terms, ship: Ship): Uint16Array {
  const key = `${terms.map} ${ship.card} ${terms.goal}`;
  const table = tables.get(key) ?? solve(terms, portsOnCard(terms, ship));
  // A Map keeps the order of insertion, so its first key is the one longest unused.
  tables.delete(key);
  tables.set(key, table);
  const [oldest = key] = tables.keys();
  if (tables.size > TABLES_KEPT) tables.delete(oldest);
  return table;
}

export interface Prospect {
  readonly port: PortId;
  /** The mean number of turns to the goal, if this port comes next. */
  readonly turns: number;
}

/** One for each port of the ship's card that is not yet ticked off. */
export function tourProspects(terms: Terms, ship: Ship): Prospect[] {
  const map = loadMap(terms.map);
  const ports = portsOnCard(terms, ship);
  const table = tableFor(terms, ship);
  const ticked = ship.visited.reduce((mask, port) => mask | (1 << ports.indexOf(port)), 0);
  return ports.flatMap((port, index) => {
    if (ticked & (1 << index)) return [];
    const rest = at(table, (ticked | (1 << index)) * ports.length + index) / SCALE;
    return [{ port, turns: turnsFor(map.distance(ship.at, map.port(port).dot)) + rest }];
  });
}
