import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { WINDS, type Wind } from '../../../src/games/voyage/wind.js';
import { at, range } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import { drawArrow } from '../../arrows.js';
import { bearing, boxAround, ORIGIN, type Point } from '../../geometry.js';
import { disc, drawSprite, fill, lineThrough, stroke } from '../../shapes.js';
import { drawText } from '../../text.js';
import { BRIGHT, BROWN, GOLD, INK, PAPER, RED, WIND } from '../colours.js';
import { LETTERS } from '../paper.js';
import type { Lettering } from './labels.js';
import { pixelOf } from './viewport.js';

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

export function drawCompassRose(context: SKRSContext2D, centre: Point, radius: number): void {
  drawSprite(context, `rose ${radius}`, centre, radius + 2, (own) => {
    own.scale(radius / ROSE_RADIUS, radius / ROSE_RADIUS);
    paintCompassRose(own);
  });
}

const WIND_LETTER_RADIUS = 23;

/** An arrow through a point. Its tail, `reach` away, has the letter of the quarter that the wind is from. */
export function drawWind(
  context: SKRSContext2D,
  centre: Point,
  reach: number,
  wind: Wind,
  t: Translate,
): void {
  const toward = (length: number) => bearing(centre, WINDS.indexOf(wind) / WINDS.length, length);
  const tail = toward(reach);
  drawArrow(context, [tail, toward(-reach - 14)], { colour: WIND, edge: BRIGHT, width: 11 });
  fill(context, disc(tail, WIND_LETTER_RADIUS), WIND);
  stroke(context, disc(tail, WIND_LETTER_RADIUS), BRIGHT, 2.5);
  const style = { size: LETTERS.least, align: 'center', colour: BRIGHT } as const;
  drawText(context, t(`voyage-heading-${wind}`), tail.x, tail.y, style);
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

/** The compass rose and the title of the world chart, each only if no label has taken its place. */
export function decorateWorld({ context, viewport: world, placer, t }: Lettering): void {
  const { compassRose, title } = world.chart.layout;
  const [rose, centre] = [pixelOf(world, compassRose), pixelOf(world, title)];
  const radius = Math.round(2.8 * world.scale);
  if (placer.firstFree([boxAround(rose, 1.8 * radius, 1.8 * radius)])) drawCompassRose(context, rose, radius);

  const share = world.scale / 24;
  if (!placer.firstFree([boxAround(centre, 312 * share, 136 * share)])) return;
  drawSprite(context, `title box ${world.scale}`, centre, 158 * share, (own) => {
    own.scale(share, share);
    paintTitleBox(own);
  });
  const style = { size: Math.round(66 * share), face: 'title', align: 'center', colour: RED } as const;
  drawText(context, t('voyage-title'), centre.x, centre.y - 3 * share, style);
}
