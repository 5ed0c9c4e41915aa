import type { SKRSContext2D } from '@napi-rs/canvas';
import { type PortId, portName } from '../../../src/games/voyage/map/index.js';
import { at } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import { checkedMessageId } from '../../../src/text/translate.js';
import { distance, type Point } from '../../arrows.js';
import { seatColour } from '../../seat-marks.js';
import { INK, RED } from '../colours.js';
import type { LabelPlacer } from './label-placer.js';
import { type Label, type PlacedLabel, placeLabel } from './labels.js';
import type { Overlay } from './overlay.js';
import { continuousLine, isClose, spotOf, type Viewport } from './viewport.js';

/** A port in view. `gap` is the distance that its label must keep from it. */
export interface VisiblePort {
  readonly port: PortId;
  readonly spot: Point;
  readonly gap: number;
}

/** In steps of the label placer: enough to get out of a crowded part of the chart. */
const FAR = 30;

function portLabels(
  viewport: Viewport,
  overlay: Overlay,
  visiblePorts: readonly VisiblePort[],
  t: Translate,
): Label[] {
  const close = isClose(viewport);
  const size = close ? 26 : 23;
  const boxed = (overlay.markedPorts ?? []).filter((marked) => marked.named || close);
  const boxedLabels = boxed.flatMap(({ port, seats, named, sign, number }) =>
    visiblePorts
      .filter((visible) => visible.port === port)
      .map(({ spot, gap }) => ({
        anchor: spot,
        gap,
        steps: named ? FAR : 2,
        text: `${number ? `${number}. ` : ''}${t(portName(port))}`,
        size,
        colour: INK,
        edge: seats.length > 0 ? seatColour(at(seats, 0)) : INK,
        sign,
        seats: close || seats[0] !== overlay.focus ? seats : [],
      })),
  );
  const crowd = ({ spot }: VisiblePort) =>
    visiblePorts.filter((other) => distance(spot, other.spot) < 70).length;
  const names = visiblePorts
    .filter(
      ({ port }) =>
        (overlay.otherNames?.includes(port) ?? close) && !boxed.some((marked) => marked.port === port),
    )
    .sort((one, other) => crowd(other) - crowd(one))
    .map(({ port, spot, gap }) => ({
      anchor: spot,
      gap,
      steps: overlay.otherNames ? FAR : 1,
      text: t(portName(port)),
      size,
      colour: close ? RED : INK,
    }));
  return [...boxedLabels, ...names];
}

/** The oceans on the world's chart, and the passages in a close-up. */
function waterLabels(viewport: Viewport, t: Translate): Label[] {
  const { chart } = viewport;
  const waters = isClose(viewport)
    ? chart.passages.map(({ id, from, to }) => {
        const ends = continuousLine(chart, [from, to]);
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
    : chart.layout.oceans.map(({ id, ...place }) => ({
        place,
        text: t(checkedMessageId(`voyage-ocean-${id}`)),
        size: 23,
        colour: '#5f8277',
        steps: 2,
      }));
  return waters.flatMap(({ place, ...label }) => {
    const anchor = spotOf(viewport, place);
    return anchor ? [{ ...label, anchor, isOptional: true }] : [];
  });
}

/** Places every name on a chart, the most important first. */
export function placeNames(
  context: SKRSContext2D,
  viewport: Viewport,
  placer: LabelPlacer,
  overlay: Overlay,
  visiblePorts: readonly VisiblePort[],
  t: Translate,
): PlacedLabel[] {
  const labels = [...portLabels(viewport, overlay, visiblePorts, t), ...waterLabels(viewport, t)];
  return labels.flatMap((label) => placeLabel(context, placer, label) ?? []);
}
