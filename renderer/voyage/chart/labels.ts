import type { SKRSContext2D } from '@napi-rs/canvas';
import { distance, type Point } from '../../arrows.js';
import { roundedBox, stroke } from '../../shapes.js';
import { drawText, fitText } from '../../text.js';
import { BRIGHT, INK, PAPER } from '../colours.js';
import { grown, lineThrough } from '../geometry.js';
import { drawMark, drawSign, type Sign } from '../pieces.js';
import { centreOf, type LabelPlacer, type LabelRequest, nearestIn } from './label-placer.js';

export interface Label extends Omit<LabelRequest, 'width' | 'height'> {
  readonly text: string;
  readonly size: number;
  readonly colour: string;
  /** If set, the label is in a box with an edge of this colour. */
  readonly edge?: string;
  readonly sign?: Sign;
  /** Seats whose marks follow the text. */
  readonly seats?: readonly number[];
}

/** `leader` is the line from the label to its anchor. All leaders are drawn first, so that none covers a label. */
export interface PlacedLabel {
  readonly leader: readonly [Point, Point] | null;
  draw(): void;
}

export function drawLeader(context: SKRSContext2D, from: Point, to: Point): void {
  stroke(context, lineThrough([from, to]), BRIGHT, 4.5);
  stroke(context, lineThrough([from, to]), INK, 2);
}

export function placeLabel(context: SKRSContext2D, placer: LabelPlacer, label: Label): PlacedLabel | null {
  const { anchor, gap, text, size, colour, edge, sign, seats = [] } = label;
  const style = { size, colour, ...(edge ? {} : ({ face: 'title', halo: PAPER } as const)) };
  const textWidth = fitText(context, text, style).width;
  const padding = edge ? 8 : 4;
  const signWidth = sign ? 28 : 0;
  const width = signWidth + textWidth + seats.length * size + 2 * padding;
  const box = placer.place({ ...label, width, height: size + (edge ? 10 : 3) });
  if (!box) return null;

  const { y } = centreOf(box);
  const left = box.x + padding + signWidth;
  const end = nearestIn(grown(box, -2), anchor);
  const isFar = gap !== undefined && (edge !== undefined || distance(anchor, end) > gap + 8);
  return {
    leader: isFar ? [anchor, end] : null,
    draw() {
      if (edge) roundedBox(context, grown(box, -2), 5, BRIGHT, edge);
      if (sign) drawSign(context, sign, { x: left - signWidth / 2 - 2, y });
      drawText(context, text, left, y, style);
      for (const [index, seat] of seats.entries()) {
        drawMark(context, seat, { x: left + textWidth + (index + 0.62) * size, y }, size * 0.34);
      }
    },
  };
}
