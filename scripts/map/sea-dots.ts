import { opposite } from '../../src/games/voyage/map/links.js';
import { type Dot, type DotId, HEADINGS } from '../../src/games/voyage/map/types.js';
import { coastCrossingTest } from './coasts.js';
import { type ChartPoint, LATITUDES, LONGITUDES, nearestCell, type Place, placeOf } from './grid.js';
import { PASSAGES } from './passages.js';

const MID_ATLANTIC: Place = [-35, 30];

const idOf = ([column, row]: ChartPoint): DotId => `${column}-${row}`;
export const dotNear = (place: Place): DotId => idOf(nearestCell(place));

/** The sea is every dot that a ship can reach from the Atlantic, crossing a coast only at a passage. */
export function seaDots(coasts: readonly ChartPoint[][]): Dot[] {
  const crossesCoast = coastCrossingTest(coasts);
  const passages = PASSAGES.map(({ from, to }) => [dotNear(from), dotNear(to)]);
  const isPassage = (...ends: DotId[]) =>
    passages.some((passage) => ends.every((end) => passage.includes(end)));

  const found = new Map([[dotNear(MID_ATLANTIC), nearestCell(MID_ATLANTIC)]]);
  const dots: Dot[] = [];
  for (const [id, [x, y]] of found) {
    const links = HEADINGS.flatMap((heading) => {
      const along = (letter: string) =>
        Number(heading.includes(letter)) - Number(opposite(heading).includes(letter));
      const to: ChartPoint = [x + along('E'), y + along('S')];
      const cell: ChartPoint = [(to[0] + LONGITUDES.length) % LONGITUDES.length, to[1]];
      if (!(to[1] in LATITUDES) || (crossesCoast([x, y], to) && !isPassage(id, idOf(cell)))) return [];
      found.set(idOf(cell), cell);
      return [[heading, idOf(cell)] as const];
    });
    const [lon, lat] = placeOf([x, y]);
    dots.push({ id, x, y, lon, lat, next: Object.fromEntries(links) });
  }
  return dots.sort((left, right) => left.y - right.y || left.x - right.x);
}
