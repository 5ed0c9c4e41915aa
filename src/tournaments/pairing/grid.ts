import { range } from '../../lists.js';
import type { Round } from './schedule.js';

/** The polynomials, as bits, that make the numbers below 4 and below 8 into fields. */
const BINARY_FIELDS: Readonly<Record<number, number>> = { 4: 0b111, 8: 0b1011 };

/** `start + slope × column`, in the field of this order if that is a prime, 4, 8 or 9. */
function rowOnLine(order: number, start: number, slope: number, column: number): number {
  const polynomial = BINARY_FIELDS[order];
  if (polynomial) {
    if (column === 0) return start;
    const doubled = 2 * slope < order ? 2 * slope : (2 * slope) ^ polynomial;
    return rowOnLine(order, column % 2 === 1 ? start ^ slope : start, doubled, column >> 1);
  }
  if (order !== 9) return (start + slope * column) % order;
  // The field of 9 is the complex numbers whose two parts are taken modulo 3.
  const imaginary = (number: number) => Math.floor(number / 3);
  const real = start + slope * column + 2 * imaginary(slope) * imaginary(column);
  return (real % 3) + 3 * ((imaginary(start) + slope * imaginary(column) + imaginary(slope) * column) % 3);
}

/**
 * Rounds for players who have not met. They stand in a grid with a row for each table, and a round's tables are the
 * lines of one slope. Over a field two lines share one point at most, which a search alone seldom finds.
 */
export function gridRounds(players: number, tables: number): Round[] {
  const columns = range(Math.ceil(players / tables));
  const lines = range(tables).map((slope) =>
    range(tables).map((start) =>
      columns.map((column) => column * tables + rowOnLine(tables, start, slope, column)),
    ),
  );
  const upright = columns.map((column) => range(tables).map((row) => column * tables + row));
  const isSquare = columns.length === tables && players >= tables ** 2 - 1;
  return [...lines, ...(isSquare ? [upright] : [])].map((round) =>
    round.map((table) => table.filter((player) => player < players)),
  );
}
