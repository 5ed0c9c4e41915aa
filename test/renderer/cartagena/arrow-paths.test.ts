import { expect, test } from 'vitest';
import { arrowPaths } from '../../../renderer/cartagena/arrow-paths.js';
import { boardLayout } from '../../../renderer/cartagena/layout.js';
import { distance } from '../../../renderer/geometry.js';
import { range } from '../../../src/lists.js';

const layout = boardLayout(5);

function samples(path) {
  return path.slice(1).flatMap((to, index) => {
    const from = path[index];
    const steps = Math.ceil(distance(from, to) / 15);
    return range(steps).map((step) => ({
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    }));
  });
}

test.each([0, 4])("no arrow of seat %i leaves the picture or crosses another space's symbol", (seat) => {
  const faults = [];
  for (const from of range(38)) {
    for (const to of range(38).filter((space) => space > 0 && space !== from)) {
      const [path] = arrowPaths([{ type: to > from ? 'forward' : 'back', seat, from, to }], [], layout);
      const points = samples(path);
      const crossed = layout.spaces.filter((space) => {
        const centre = layout.centre(space);
        return (
          ![from, to].includes(space) &&
          points.some(({ x, y }) => Math.hypot(x - centre.x, y - centre.y) < 22)
        );
      });
      const isInside = points.every(({ x, y }) => x > 10 && x < 890 && y > 30 && y < 540);
      if (crossed.length > 0 || !isInside) faults.push(`${from} to ${to}: ${crossed.join() || 'outside'}`);
    }
  }
  expect(faults).toEqual([]);
});

test('the same move made three times gets three lines', () => {
  const moves = range(3).map(() => ({ type: 'forward', seat: 0, from: 15, to: 20 }));
  const depths = arrowPaths(moves, [], layout).map((path) => Math.max(...path.map(({ y }) => y)));
  const [first, second, third] = depths.sort((left, right) => left - right);
  expect(Math.min(second - first, third - second)).toBeGreaterThanOrEqual(9);
});

test('an arrow starts clear of a rival who stands on the space that it left', () => {
  const move = { type: 'forward', seat: 0, from: 16, to: 20 };
  const [[start]] = arrowPaths([move], [], layout);
  const rival = { ...start, seat: 1, space: 16, radius: 19 };
  expect(distance(arrowPaths([move], [rival], layout)[0][0], rival)).toBeGreaterThan(rival.radius * 1.3);
});
