import { expect, test } from 'vitest';
import { distance } from '../../../renderer/arrows.js';
import { boardTrack } from '../../../renderer/cartagena/track.js';
import { waysOf } from '../../../renderer/cartagena/ways.js';
import { range } from '../../../src/lists.js';

const track = boardTrack(5);

function samples(way) {
  return way.slice(1).flatMap((to, index) => {
    const from = way[index];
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
      const [way] = waysOf([{ type: to > from ? 'forward' : 'back', seat, from, to }], [], track);
      const points = samples(way);
      const crossed = track.spaces.filter((space) => {
        const centre = track.centre(space);
        return (
          ![from, to].includes(space) &&
          points.some(({ x, y }) => Math.hypot(x - centre.x, y - centre.y) < 30)
        );
      });
      const isInside = points.every(({ x, y }) => x > 10 && x < 990 && y > 70 && y < 935);
      if (crossed.length > 0 || !isInside) faults.push(`${from} to ${to}: ${crossed.join() || 'outside'}`);
    }
  }
  expect(faults).toEqual([]);
});

test('the same move made three times gets three lines', () => {
  const moves = range(3).map(() => ({ type: 'forward', seat: 0, from: 12, to: 17 }));
  const depths = waysOf(moves, [], track).map((way) => Math.max(...way.map(({ y }) => y)));
  const [first, second, third] = depths.sort((left, right) => left - right);
  expect(Math.min(second - first, third - second)).toBeGreaterThanOrEqual(9);
});

test('an arrow starts clear of a rival who stands on the space that it left', () => {
  const move = { type: 'forward', seat: 0, from: 13, to: 17 };
  const [[start]] = waysOf([move], [], track);
  const rival = { ...start, seat: 1, space: 13, radius: 22 };
  expect(distance(waysOf([move], [rival], track)[0][0], rival)).toBeGreaterThan(rival.radius * 1.3);
});
