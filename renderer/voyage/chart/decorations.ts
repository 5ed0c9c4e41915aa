import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { WINDS, type Wind } from '../../../src/games/voyage/wind.js';
import { at, range } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import { drawArrow, type Point } from '../../arrows.js';
import { type Box, boxAround, drawSprite, fill, stroke } from '../../shapes.js';
import { drawText } from '../../text.js';
import { BRIGHT, BROWN, GOLD, INK, PAPER, RED, WIND } from '../colours.js';
import { bearing, disc, lineThrough, ORIGIN } from '../geometry.js';

const ROSE_RADIUS = 58;

function paintCompassRose(context: SKRSContext2D): void {
  fill(context, disc(ORIGIN, ROSE_RADIUS * 0.84), PAPER);
  stroke(context, disc(ORIGIN, ROSE_RADIUS * 0.79), BROWN, 7);
  stroke(context, disc(ORIGIN, ROSE_RADIUS * 0.79), GOLD, 4);
  const tiers = [
    { count: 8, first: 1 / 16, reach: 0.66, colour: '#3f7a5c' },
    { count: 4, first: 1 / 8, reach: 0.84, colour: RED },
    { count: 4, first: 0, reach: 1, colour: INK },
  ];
  for (const { count, first, reach, colour } of tiers) {
    for (const turns of range(count).map((point) => first + point / count)) {
      for (const side of [-1, 1]) {
        const waist = bearing(ORIGIN, turns + side / 8, ROSE_RADIUS * 0.2);
        const half = lineThrough([ORIGIN, waist, bearing(ORIGIN, turns, ROSE_RADIUS * reach), ORIGIN]);
        fill(context, half, side < 0 ? BRIGHT : colour);
        stroke(context, half, INK, 1);
      }
    }
  }
  fill(context, disc(ORIGIN, 5), GOLD);
  stroke(context, disc(ORIGIN, 5), INK, 1);
}

/** Has an arrow for the wind, if there is one. Returns the boxes that it covers. */
export function drawCompassRose(
  context: SKRSContext2D,
  centre: Point,
  wind: Wind | undefined,
  t: Translate,
): Box[] {
  drawSprite(context, 'rose', centre, ROSE_RADIUS + 2, paintCompassRose);
  const letters = WINDS.map((quarter, index) => {
    const toward = (reach: number) => bearing(centre, index / WINDS.length, reach);
    const spot = toward(ROSE_RADIUS + 17);
    if (quarter === wind) {
      drawArrow(context, [toward(ROSE_RADIUS), toward(6 - ROSE_RADIUS)], {
        colour: WIND,
        edge: BRIGHT,
        width: 13,
      });
    }
    fill(context, disc(spot, 18), quarter === wind ? WIND : PAPER);
    stroke(context, disc(spot, 18), BROWN, 1.5);
    const style = {
      size: 23,
      maxWidth: 29,
      face: 'title',
      align: 'center',
      colour: quarter === wind ? BRIGHT : INK,
    } as const;
    drawText(context, t(`voyage-heading-${quarter}`), spot.x, spot.y, style);
    return boxAround(spot, 38, 38);
  });
  return [boxAround(centre, 1.8 * ROSE_RADIUS, 1.8 * ROSE_RADIUS), ...letters];
}

const TITLE_BOX = new Path2D(
  'M-112-54H-34Q-16-54 0-66Q16-54 34-54H112Q112-36 130-36V36Q112 36 112 54H34Q16 54 0 66Q-16 54-34 54H-112Q-112 36-130 36V-36Q-112-36-112-54Z',
);
const SCROLL = new Path2D(
  'M128 0C150-2 156-18 150-28C145-36 134-32 136-24C137-19 144-20 144-24M118-44C132-46 134-60 124-62C117-63 115-56 120-54',
);

function paintTitleBox(context: SKRSContext2D): void {
  for (const quarter of range(4)) {
    context.save();
    context.scale(at([1, 1, -1, -1], quarter), at([1, -1, 1, -1], quarter));
    stroke(context, SCROLL, INK, 6);
    stroke(context, SCROLL, GOLD, 3);
    context.restore();
  }
  stroke(context, TITLE_BOX, INK, 9);
  stroke(context, TITLE_BOX, GOLD, 6);
  fill(context, TITLE_BOX, '#f9efd3');
  stroke(context, TITLE_BOX, RED, 1.5);
}

/** Returns the box that it covers. */
export function drawTitleBox(context: SKRSContext2D, centre: Point, title: string, subtitle: string): Box {
  drawSprite(context, 'title box', centre, 158, paintTitleBox);
  const style = { face: 'title', align: 'center', maxWidth: 226 } as const;
  drawText(context, title, centre.x, centre.y - 19, { ...style, size: 54, colour: RED });
  drawText(context, subtitle, centre.x, centre.y + 30, { ...style, size: 27, colour: INK });
  return boxAround(centre, 312, 136);
}
