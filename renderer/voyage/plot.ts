import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { type DotId, type PortId, portName } from '../../src/games/voyage/map/index.js';
import { at } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { distance, type Point } from '../arrows.js';
import { around, type Box, clipped, fill, stroke } from '../brushes.js';
import { drawIcon, type IconName } from '../icons.js';
import { seatColour } from '../marks.js';
import { drawBackdrop } from './backdrop.js';
import { BRIGHT, disc, GILT, grown, INK, outline, VERMILION } from './inks.js';
import { drawLeader, type Label, type PlacedLabel, placeLabel } from './labels.js';
import { type Course, drawCourse, drawTrack, type Track } from './lines.js';
import { drawMark, drawShip, SHIP_REACH } from './pieces.js';
import { centreOf, type Room, roomIn } from './room.js';
import { drawBorder } from './sheet.js';
import { isClose, spotOf, unbroken, type Viewport } from './viewport.js';

/** A port that matters. */
export interface Call {
  readonly port: PortId;
  /** To whom. With no seat, it matters to all. */
  readonly seats: readonly number[];
  /** Whether it is named on a plate, whatever else must give way. */
  readonly named: boolean;
  readonly icon?: IconName;
  /** Goes before the name. */
  readonly number?: number;
}

/** What is marked on a chart. */
export interface Plot {
  readonly courses?: readonly Course[];
  readonly tracks?: readonly Track[];
  /** The first has the best claim to its own dot. */
  readonly ships?: readonly { readonly seat: number; readonly at: DotId }[];
  /** The seat whose ship is ringed. */
  readonly mover?: number;
  readonly calls?: readonly Call[];
  /** Dots on which the move may end. */
  readonly reach?: readonly DotId[];
  /** Other ports to name. A close-up names all that it has room for. */
  readonly mentions?: readonly PortId[];
  /** Draws on the chart before anything else, and gives the room that this takes. */
  readonly ornaments?: () => readonly Box[];
}

/** In steps of the lattice. */
const OCEANS = [
  { id: 'pacific', x: 4.6, y: 21.5 },
  { id: 'atlantic', x: 20, y: 23.5 },
  { id: 'indian', x: 35.5, y: 22.5 },
];
const WATER_INK = '#2c625f';
const MARK_RADIUS = 11;

const callRadius = (viewport: Viewport) => (isClose(viewport) ? 17 : 9);

function drawCall(context: SKRSContext2D, viewport: Viewport, { seats }: Call, { x, y }: Point): void {
  const radius = callRadius(viewport);
  const colours = seats.length > 0 ? seats.map(seatColour) : [GILT];
  fill(context, disc({ x, y }, radius + 1), INK);
  for (const [index, colour] of colours.entries()) {
    const slice = new Path2D(`M${x} ${y}`);
    const angle = (2 * Math.PI) / colours.length;
    slice.arc(x, y, radius - 0.5, (index - 0.5) * angle, (index + 0.5) * angle);
    fill(context, slice, colour);
  }
  fill(context, disc({ x, y }, radius * (isClose(viewport) ? 0.6 : 0.36)), BRIGHT);
  if (isClose(viewport)) drawIcon(context, 'anchor', x, y, { size: 15, colour: INK });
}

/** Each ship on its dot or, if that is taken, as near as it can be, with a line to the dot. */
function berth(viewport: Viewport, room: Room, { ships = [] }: Plot) {
  const size = 2 * (isClose(viewport) ? SHIP_REACH - 4 : MARK_RADIUS + 2);
  return ships.flatMap(({ seat, at: dot }) => {
    const anchor = spotOf(viewport, viewport.atlas.map.dot(dot));
    const box = anchor && room.find({ anchor, width: size, height: size, steps: 20 });
    return anchor && box ? [{ seat, dot, anchor, centre: centreOf(box) }] : [];
  });
}

function waterLabels(viewport: Viewport, t: Translate): { label: Label; place: Point; gap?: number }[] {
  const { atlas } = viewport;
  if (!isClose(viewport)) {
    return OCEANS.map(({ id, ...place }) => ({
      label: { text: t(`voyage-ocean-${id}`), size: 23, colour: '#5f8277', steps: 2 },
      place,
    }));
  }
  return atlas.passages.map(({ id, from, to }) => {
    const ends = unbroken(atlas, [from, to]);
    const place = { x: (at(ends, 0).x + at(ends, 1).x) / 2, y: (at(ends, 0).y + at(ends, 1).y) / 2 };
    return { label: { text: t(`voyage-passage-${id}`), size: 21, colour: WATER_INK }, place, gap: 12 };
  });
}

/** Draws a chart with its border, and everything that is marked on it. */
export function drawPlot(context: SKRSContext2D, viewport: Viewport, plot: Plot, t: Translate): void {
  const { courses = [], tracks = [], calls = [], reach = [] } = plot;
  const { map } = viewport.atlas;
  const close = isClose(viewport);
  const room = roomIn(grown(viewport.box, -2));
  const seen = (dot: DotId) => spotOf(viewport, map.dot(dot));
  const harbour = (port: PortId) => seen(map.port(port).dot);

  drawBackdrop(context, viewport);
  drawBorder(context, viewport);
  clipped(context, outline(viewport.box), () => {
    for (const box of plot.ornaments?.() ?? []) room.take(box);
    for (const spot of reach.map(seen).filter((point) => point !== null)) {
      const ring = disc(spot, close ? 8 : 3.5);
      fill(context, ring, seatColour(plot.mover ?? 0));
      stroke(context, ring, INK, close ? 1.5 : 0.8);
      room.spare(spot, 0.3);
    }
    for (const point of courses.flatMap((course) => drawCourse(context, viewport, course)))
      room.spare(point, 0.5);
    for (const point of tracks.flatMap((track) => drawTrack(context, viewport, track)))
      room.spare(point, 1.5);
    for (const spot of map.ports.map(({ id }) => harbour(id))) if (spot) room.spare(spot, close ? 3 : 0.4);

    const ships = berth(viewport, room, plot);
    const gapAt = (port: PortId, radius: number) =>
      ships.some(({ dot }) => dot === map.port(port).dot)
        ? close
          ? SHIP_REACH
          : MARK_RADIUS + 4
        : radius + 3;
    const visible = calls.flatMap((call) => {
      const spot = harbour(call.port);
      return spot ? [{ call, spot }] : [];
    });
    for (const { spot } of visible)
      room.take(around(spot, 2 * callRadius(viewport), 2 * callRadius(viewport)));

    const labels: PlacedLabel[] = [];
    const plated = visible.filter(({ call }) => call.named || close);
    for (const { call, spot } of plated) {
      const name = t(portName(call.port));
      const [seat] = call.seats;
      const label = {
        text: call.number ? `${call.number}. ${name}` : name,
        size: close ? 26 : 23,
        edge: seat === undefined ? INK : seatColour(seat),
        icon: call.icon,
        seats: close || seat !== plot.mover ? call.seats : [],
        steps: call.named ? undefined : 2,
      };
      labels.push(...placeLabel(context, room, label, spot, gapAt(call.port, callRadius(viewport))));
    }
    for (const port of plot.mentions ?? (close ? map.ports.map(({ id }) => id) : [])) {
      const spot = harbour(port);
      if (!spot || plated.some(({ call }) => call.port === port)) continue;
      const label = {
        text: t(portName(port)),
        size: close ? 26 : 23,
        colour: close ? VERMILION : INK,
        steps: plot.mentions ? 8 : 1,
      };
      labels.push(...placeLabel(context, room, label, spot, gapAt(port, viewport.scale / 4.6)));
    }
    for (const { label, place, gap } of waterLabels(viewport, t)) {
      const spot = spotOf(viewport, place);
      if (spot) labels.push(...placeLabel(context, room, label, spot, gap));
    }

    for (const { leader } of labels) if (leader) drawLeader(context, ...leader);
    for (const { call, spot } of visible) drawCall(context, viewport, call, spot);
    for (const { anchor, centre } of ships)
      if (distance(anchor, centre) > 2) drawLeader(context, anchor, centre);
    for (const label of labels) label.draw();
    for (const { seat, centre } of ships.toReversed()) {
      if (close) drawShip(context, seat, centre);
      else drawMark(context, seat, centre, MARK_RADIUS);
    }
  });
}
