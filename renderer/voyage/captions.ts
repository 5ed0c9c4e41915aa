import type { SKRSContext2D } from '@napi-rs/canvas';
import { type PortId, portName } from '../../src/games/voyage/map/index.js';
import { at } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { checkedMessageId } from '../../src/text/translate.js';
import { distance, type Point } from '../arrows.js';
import { seatColour } from '../marks.js';
import { INK, VERMILION } from './inks.js';
import { type Label, type PlacedLabel, placeLabel } from './labels.js';
import type { Marks } from './marks.js';
import type { Room } from './room.js';
import { isClose, spotOf, unbroken, type Viewport } from './viewport.js';

/** A port in view, with how far a label must keep from it. */
export interface Harbour {
  readonly port: PortId;
  readonly spot: Point;
  readonly gap: number;
}

/** Enough to cross a crowded corner of the chart. */
const FAR = 30;

function portLabels(viewport: Viewport, marks: Marks, harbours: readonly Harbour[], t: Translate): Label[] {
  const close = isClose(viewport);
  const size = close ? 26 : 23;
  const plated = (marks.calls ?? []).filter((call) => call.named || close);
  const plates = plated.flatMap(({ port, seats, named, sign, number }) =>
    harbours
      .filter((harbour) => harbour.port === port)
      .map(({ spot, gap }) => ({
        anchor: spot,
        gap,
        steps: named ? FAR : 2,
        text: `${number ? `${number}. ` : ''}${t(portName(port))}`,
        size,
        colour: INK,
        edge: seats.length > 0 ? seatColour(at(seats, 0)) : INK,
        sign,
        seats: close || seats[0] !== marks.focus ? seats : [],
      })),
  );
  const crowd = ({ spot }: Harbour) => harbours.filter((other) => distance(spot, other.spot) < 70).length;
  const names = harbours
    .filter(
      ({ port }) => (marks.mentions?.includes(port) ?? close) && !plated.some((call) => call.port === port),
    )
    .sort((one, other) => crowd(other) - crowd(one))
    .map(({ port, spot, gap }) => ({
      anchor: spot,
      gap,
      steps: marks.mentions ? FAR : 1,
      text: t(portName(port)),
      size,
      colour: close ? VERMILION : INK,
    }));
  return [...plates, ...names];
}

/** The oceans on the world's chart, and the passages in a close-up. */
function waterLabels(viewport: Viewport, t: Translate): Label[] {
  const { atlas } = viewport;
  const waters = isClose(viewport)
    ? atlas.passages.map(({ id, from, to }) => {
        const ends = unbroken(atlas, [from, to]);
        const place = { x: (at(ends, 0).x + at(ends, 1).x) / 2, y: (at(ends, 0).y + at(ends, 1).y) / 2 };
        return {
          place,
          text: t(checkedMessageId(`voyage-passage-${id}`)),
          size: 21,
          colour: '#2c625f',
          gap: 18,
          steps: 2,
        };
      })
    : atlas.layout.oceans.map(({ id, ...place }) => ({
        place,
        text: t(checkedMessageId(`voyage-ocean-${id}`)),
        size: 23,
        colour: '#5f8277',
        steps: 2,
      }));
  return waters.flatMap(({ place, ...label }) => {
    const anchor = spotOf(viewport, place);
    return anchor ? [{ ...label, anchor, isShy: true }] : [];
  });
}

/** Every name on a chart, those that matter most placed first. */
export function placeCaptions(
  context: SKRSContext2D,
  viewport: Viewport,
  room: Room,
  marks: Marks,
  harbours: readonly Harbour[],
  t: Translate,
): PlacedLabel[] {
  const labels = [...portLabels(viewport, marks, harbours, t), ...waterLabels(viewport, t)];
  return labels.flatMap((label) => placeLabel(context, room, label) ?? []);
}
