import type { SKRSContext2D } from '@napi-rs/canvas';
import { distance, type Point } from '../arrows.js';
import { type Box, plate, stroke } from '../brushes.js';
import { drawIcon, type IconName } from '../icons.js';
import { drawText, fitText } from '../text.js';
import { BRIGHT, grown, INK, lineThrough, PAPER } from './inks.js';
import { drawMark } from './pieces.js';
import { centreOf, nearestIn, type Room } from './room.js';

export interface Label {
  readonly text: string;
  readonly size: number;
  /** With an edge of this colour the label is on a plate, and goes as far off as it must to be seen. */
  readonly edge?: string;
  readonly colour?: string;
  readonly icon?: IconName;
  /** Seats whose marks follow the text. */
  readonly seats?: readonly number[];
  /** How many steps from its anchor it may stray, if not the usual. */
  readonly steps?: number;
}

const PLATE_STEPS = 30;

export function drawLeader(context: SKRSContext2D, from: Point, to: Point): void {
  stroke(context, lineThrough([from, to]), BRIGHT, 4.5);
  stroke(context, lineThrough([from, to]), INK, 2);
}

/** A label that has its room. All leaders are drawn first, so that none runs over a label. */
export interface PlacedLabel {
  readonly leader: readonly [Point, Point] | null;
  draw(): void;
}

export function placeLabel(
  context: SKRSContext2D,
  room: Room,
  label: Label,
  anchor: Point,
  gap?: number,
): PlacedLabel[] {
  const { text, size, edge, icon, seats = [], steps = edge ? PLATE_STEPS : 0 } = label;
  const style = { size, face: edge ? 'text' : 'title' } as const;
  const textWidth = fitText(context, text, style).width;
  const padding = edge ? 8 : 3;
  const iconWidth = icon ? size + 3 : 0;
  const width = iconWidth + textWidth + seats.length * size + 2 * padding;
  const box = room.find({ anchor, width, height: size + (edge ? 10 : 2), gap, steps });
  if (!box) return [];

  const draw = ({ x }: Box, { y }: Point) => {
    if (edge) plate(context, grown(box, -2), 5, BRIGHT, edge);
    if (icon) drawIcon(context, icon, x + padding + size / 2 - 1, y, { size: size - 3, colour: INK });
    const left = x + padding + iconWidth;
    drawText(context, text, left, y, {
      ...style,
      colour: label.colour ?? INK,
      halo: edge ? undefined : `${PAPER}d0`,
    });
    for (const [index, seat] of seats.entries()) {
      drawMark(context, seat, { x: left + textWidth + (index + 0.62) * size, y }, size * 0.34);
    }
  };
  const end = nearestIn(grown(box, -2), anchor);
  const isFar = gap !== undefined && (edge !== undefined || distance(anchor, end) > gap + 6);
  return [{ leader: isFar ? [anchor, end] : null, draw: () => draw(box, centreOf(box)) }];
}
