import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Translate } from '../../../src/text/translate.js';
import { type Box, boxAround, centreOf, distance, grown, nearestIn, type Point } from '../../geometry.js';
import { arrowhead, fill, lineThrough, roundedBox, stroke } from '../../shapes.js';
import { drawText, fitText } from '../../text.js';
import { BRIGHT, GOLD, INK, PAPER } from '../colours.js';
import { LETTERS } from '../paper.js';
import { drawSign, type Sign } from '../pieces.js';
import type { LabelPlacer, LabelRequest } from './label-placer.js';
import type { Viewport } from './viewport.js';

/** What is needed to find room on a chart, and to write there. */
export interface Lettering {
  readonly context: SKRSContext2D;
  readonly viewport: Viewport;
  readonly placer: LabelPlacer;
  readonly t: Translate;
}

export interface Label {
  readonly text: string;
  readonly size: number;
  readonly colour: string;
  readonly isBoxed?: boolean;
  /** These go before the text. */
  readonly badges?: readonly string[];
  readonly signs?: readonly Sign[];
  /** An arrowhead after the text points this way, as a fraction of a circle clockwise from north. */
  readonly pointer?: number;
}

/** `leader` is the line from the label to its anchor. All leaders are drawn first, so that none covers a label. */
export interface PlacedLabel {
  readonly leader: readonly [Point, Point] | null;
  draw(): void;
}

export const BADGE_HEIGHT = 34;
const SIGN_WIDTH = 32;
const POINTER_WIDTH = 30;

export function drawLeader(context: SKRSContext2D, from: Point, to: Point): void {
  stroke(context, lineThrough([from, to]), BRIGHT, 5);
  stroke(context, lineThrough([from, to]), INK, 2.5);
}

/** No digit is wider than 15 px, so nothing needs measuring. */
export function badgeWidth(badges: readonly string[]): number {
  if (badges.length === 0) return 0;
  return Math.max(BADGE_HEIGHT, 15 * badges.join('').length + 8 * badges.length + 2);
}

/** A port's numbers among the stops. The next stop is gold, later ones are dark, and an offer is pale. */
export function drawBadge(context: SKRSContext2D, badges: readonly string[], centre: Point): void {
  const paint = { '1': GOLD, '?': BRIGHT }[badges[0] ?? ''] ?? INK;
  const box = boxAround(centre, badgeWidth(badges) - 2, BADGE_HEIGHT - 2);
  roundedBox(context, box, BADGE_HEIGHT / 2, paint, INK);
  const style = { size: LETTERS.least + 1, colour: paint === INK ? BRIGHT : INK, align: 'center' } as const;
  drawText(context, badges.join('·'), centre.x, centre.y, style);
}

const styleOf = ({ size, colour, isBoxed }: Label) =>
  isBoxed ? { size, colour } : ({ size, colour, face: 'title', halo: PAPER } as const);

export function sizeOfLabel(context: SKRSContext2D, label: Label): Pick<Box, 'width' | 'height'> {
  const { text, size, isBoxed, badges = [], signs = [], pointer } = label;
  const words = text ? fitText(context, text, styleOf(label)).width + 8 : 0;
  const marks = badgeWidth(badges) + signs.length * SIGN_WIDTH + (pointer === undefined ? 0 : POINTER_WIDTH);
  return {
    width: Math.ceil(words + marks + (isBoxed ? 10 : 0)),
    height: isBoxed ? BADGE_HEIGHT + 8 : Math.max(size + 4, badges.length > 0 ? BADGE_HEIGHT : 0),
  };
}

export function drawLabel(context: SKRSContext2D, label: Label, box: Box): void {
  const { text, isBoxed, badges = [], signs = [], pointer } = label;
  const { y } = centreOf(box);
  if (isBoxed) roundedBox(context, grown(box, -2), 8, BRIGHT, INK);
  let x = box.x + (isBoxed ? 5 : 0);
  if (badges.length > 0) drawBadge(context, badges, { x: x + badgeWidth(badges) / 2, y });
  x += badgeWidth(badges);
  for (const sign of signs) {
    drawSign(context, sign, { x: x + SIGN_WIDTH / 2 + 1, y });
    x += SIGN_WIDTH;
  }
  if (text) drawText(context, text, x + 4, y, styleOf(label));
  if (pointer !== undefined)
    fill(context, arrowhead({ x: box.x + box.width - POINTER_WIDTH / 2 - 6, y }, pointer, 13), INK);
}

type LabelPlace = Omit<LabelRequest, 'width' | 'height'>;

export function placeLabel(lettering: Lettering, label: Label, place: LabelPlace): PlacedLabel | null {
  const { context, placer } = lettering;
  const { anchor, gap } = place;
  const box = placer.place({ ...place, ...sizeOfLabel(context, label) });
  if (!box) return null;
  const end = nearestIn(grown(box, -2), anchor);
  const isFar = gap !== undefined && (label.isBoxed || distance(anchor, end) > gap + 8);
  return { leader: isFar ? [anchor, end] : null, draw: () => drawLabel(context, label, box) };
}
