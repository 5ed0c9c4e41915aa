import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Translate } from '../../src/text/translate.js';
import { distance } from '../arrows.js';
import { around, type Box, clipped } from '../brushes.js';
import { seatColour } from '../marks.js';
import { drawBackdrop } from './backdrop.js';
import { placeCaptions } from './captions.js';
import { grown, outline, SEPIA } from './inks.js';
import { drawLeader } from './labels.js';
import { drawBead, drawCourse, drawTrack } from './lines.js';
import type { Call, Marks } from './marks.js';
import { drawHarbour, drawMark, drawShip } from './pieces.js';
import { centreOf, type Room, roomIn } from './room.js';
import { drawBorder } from './sheet.js';
import { isClose, spotOf, type Viewport } from './viewport.js';

const MARK_RADIUS = 12;
/** Half the square that each takes. A ship's flag and bows reach a little beyond its own. */
const REACH = { mark: 13, ship: 23, overhang: 5 };

function harbourRadius(viewport: Viewport, call: Call | undefined): number {
  if (isClose(viewport)) return call ? 18 : 12;
  return call ? (call.named ? 10 : 7) : 5;
}

/** The first ship on a dot lies on it, and the others' marks gather round. The world's chart has only marks. */
function berth(viewport: Viewport, room: Room, { ships = [] }: Marks) {
  const isFirst = (ship: (typeof ships)[number]) => ships.find(({ at }) => at === ship.at) === ship;
  const berths = ships
    .toSorted((one, other) => Number(isFirst(other)) - Number(isFirst(one)))
    .flatMap((ship) => {
      const isRigged = isClose(viewport) && isFirst(ship);
      const size = 2 * (isRigged ? REACH.ship : REACH.mark);
      const anchor = spotOf(viewport, viewport.atlas.map.dot(ship.at));
      const box = anchor && room.find({ anchor, width: size, height: size, steps: 20 });
      return anchor && box ? [{ ...ship, isRigged, anchor, box, centre: centreOf(box) }] : [];
    });
  for (const { box, isRigged } of berths) if (isRigged) room.take(grown(box, REACH.overhang));
  return berths;
}

function drawWays(context: SKRSContext2D, viewport: Viewport, room: Room, marks: Marks): void {
  const { courses = [], tracks = [], reach = [], focus = 0 } = marks;
  for (const course of courses.toReversed())
    for (const point of drawCourse(context, viewport, course)) room.spare(point, 0.5);
  for (const dot of isClose(viewport) ? viewport.atlas.map.dots : []) {
    const spot = spotOf(viewport, dot);
    if (spot) room.spare(spot, 0.2);
    if (spot && reach.includes(dot.id)) drawBead(context, spot, 7, seatColour(focus));
  }
  for (const track of tracks) for (const point of drawTrack(context, viewport, track)) room.spare(point, 1.5);
}

function drawMarks(context: SKRSContext2D, viewport: Viewport, room: Room, marks: Marks, t: Translate): void {
  const { map } = viewport.atlas;
  const close = isClose(viewport);
  const ships = berth(viewport, room, marks);
  drawWays(context, viewport, room, marks);

  const harbours = map.ports.flatMap(({ id: port, dot }) => {
    const spot = spotOf(viewport, map.dot(dot));
    const call = marks.calls?.find((other) => other.port === port);
    const colours = call?.seats.length === 0 ? [SEPIA] : (call?.seats ?? []).map(seatColour);
    const radius = harbourRadius(viewport, call);
    const hull = close ? REACH.ship + REACH.overhang : REACH.mark;
    const gap = 3 + (ships.some(({ at }) => at === dot) ? hull : radius);
    return spot ? [{ port, spot, colours, radius, gap }] : [];
  });
  for (const { port, spot, colours, radius } of harbours) {
    if (close || colours.length > 0 || marks.mentions?.includes(port))
      room.take(around(spot, 2 * radius, 2 * radius));
    // A name right beside another port would be taken for that port's.
    room.spare(spot, close ? 0.9 : 0.4, close ? 2 * radius + 24 : undefined);
  }
  const labels = placeCaptions(context, viewport, room, marks, harbours, t);

  for (const { leader } of labels) if (leader) drawLeader(context, ...leader);
  for (const { spot, radius, colours } of harbours) drawHarbour(context, spot, radius, colours);
  for (const { anchor, centre } of ships)
    if (distance(anchor, centre) > 2) drawLeader(context, anchor, centre);
  for (const label of labels) label.draw();
  for (const { seat, centre, isRigged } of ships) {
    if (isRigged) drawShip(context, seat, centre);
    else drawMark(context, seat, centre, MARK_RADIUS);
  }
}

/** A chart with its border and marks. `adorn` draws under the marks, and gives the room that it takes. */
export function drawPlot(
  context: SKRSContext2D,
  viewport: Viewport,
  marks: Marks,
  t: Translate,
  adorn?: () => readonly Box[],
): void {
  drawBackdrop(context, viewport);
  drawBorder(context, viewport);
  clipped(context, outline(viewport.box), () => {
    const room = roomIn(viewport.box);
    for (const box of adorn?.() ?? []) room.take(box);
    drawMarks(context, viewport, room, marks, t);
  });
}
