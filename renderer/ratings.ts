import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { DateTime } from 'luxon';
import { at, range } from '../src/lists.js';
import { type Language, translator } from '../src/text/translate.js';
import { DAY } from '../src/time-units.js';
import { pictureLanguage } from './fonts.js';
import { boxAround, type Point } from './geometry.js';
import { drawableNames } from './names.js';
import type { Cast, Drawing } from './painter.js';
import { roundedBox, stroke } from './shapes.js';
import { CREAM, GOLD, SMALL_TEXT, WIDTH } from './style.js';
import { drawText } from './text.js';
import { backdrop, NAVY } from './tournament/backdrop.js';

/** One person's rating at one game. */
interface RatingLine {
  readonly title: string;
  /** The rating before the first point, from a time that is not known. */
  readonly before: number;
  readonly points: readonly { readonly time: number; readonly rating: number }[];
}

export interface RatingChart {
  readonly player: Cast['players'][number];
  readonly lines: readonly RatingLine[];
  /** The reader's, for the dates. */
  readonly zone: string;
}

const HEIGHT = 500;
const PLOT = { left: 112, right: WIDTH - 36, top: 150, bottom: HEIGHT - 68 };
const LEGEND_Y = 104;
/** The room before the first game, for the dashed line from the rating before it. */
const LEAD_IN = 70;
const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_STEPS = 4;
const MOST_MARKS = 30;
/** Each line also has a mark of its own shape, for readers who confuse colours. */
const STYLES = [
  { colour: GOLD, corner: 10 },
  { colour: '#7fd4f0', corner: 1 },
  { colour: '#f5a3b8', corner: 5 },
];

const styleOf = (index: number) => at(STYLES, index % STYLES.length);

function drawMark(context: SKRSContext2D, index: number, point: Point): void {
  const { colour, corner } = styleOf(index);
  roundedBox(context, boxAround(point, 20, 20), corner, colour, NAVY);
}

/** Round ratings that take in every line, the lowest first. */
function levelsOf(lines: readonly RatingLine[]): number[] {
  const ratings = lines.flatMap(({ before, points }) => [before, ...points.map(({ rating }) => rating)]);
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const stepsOf = (step: number) => Math.max(1, Math.ceil(high / step) - Math.floor(low / step));
  const step = STEPS.find((each) => stepsOf(each) <= MOST_STEPS) ?? Math.max(...STEPS);
  return range(stepsOf(step) + 1).map((index) => (Math.floor(low / step) + index) * step);
}

function drawLine(context: SKRSContext2D, index: number, start: number, points: readonly Point[]): void {
  const { colour } = styleOf(index);
  const first = at(points, 0);
  context.setLineDash([9, 11]);
  stroke(context, new Path2D(`M${first.x - LEAD_IN} ${start}L${first.x} ${first.y}`), colour, 4);
  context.setLineDash([]);
  const line = new Path2D(`M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`);
  stroke(context, line, NAVY, 11);
  stroke(context, line, colour, 6);
  for (const point of points.length > MOST_MARKS ? [first, ...points.slice(-1)] : points)
    drawMark(context, index, point);
}

const latestOf = ({ points }: RatingLine) => at(points, points.length - 1).rating;

function drawLegend(context: SKRSContext2D, lines: readonly RatingLine[]): void {
  const room = (WIDTH - 52) / lines.length;
  for (const [index, line] of lines.entries()) {
    const x = 38 + index * room;
    drawMark(context, index, { x, y: LEGEND_Y });
    const style = {
      size: 34,
      minSize: SMALL_TEXT,
      colour: styleOf(index).colour,
      halo: NAVY,
      maxWidth: room - 44,
    };
    drawText(context, `${line.title} ${latestOf(line)}`, x + 24, LEGEND_Y, style);
  }
}

/** Each line needs a point. */
export function drawRatings({ player, lines, zone }: RatingChart, language: Language): Drawing {
  const t = translator(pictureLanguage(language));
  const title = at(drawableNames({ language: t.language, players: [player] }), 0);
  const context = backdrop({ title, subtitle: t('past-picture-rating') }, HEIGHT, 0);
  const levels = levelsOf(lines);
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  const times = lines.flatMap(({ points }) => points.map(({ time }) => time));
  const [from, to] = [Math.min(...times), Math.max(...times)];
  const yOf = (rating: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (rating - low)) / (high - low);
  const left = PLOT.left + LEAD_IN;
  const xOf = (time: number) => left + (PLOT.right - left) * (to > from ? (time - from) / (to - from) : 0.5);

  const small = { size: SMALL_TEXT, colour: CREAM, halo: NAVY };
  for (const level of levels) {
    stroke(context, new Path2D(`M${PLOT.left} ${yOf(level)}H${PLOT.right}`), '#4b6a88', 2);
    drawText(context, String(level), PLOT.left - 14, yOf(level), { ...small, align: 'right' });
  }
  const format = to > from && to - from < 2 * DAY ? 'd MMM HH:mm' : 'd MMM y';
  const dateOf = (time: number) => DateTime.fromMillis(time, { zone, locale: t.language }).toFormat(format);
  drawText(context, dateOf(from), xOf(from), PLOT.bottom + 38, { ...small, align: 'center' });
  if (to > from)
    drawText(context, dateOf(to), PLOT.right + 10, PLOT.bottom + 38, { ...small, align: 'right' });

  for (const [index, { before, points }] of lines.entries())
    drawLine(
      context,
      index,
      yOf(before),
      points.map(({ time, rating }) => ({ x: xOf(time), y: yOf(rating) })),
    );
  drawLegend(context, lines);
  const told = lines.map((line) =>
    t('past-alt-rating', { game: line.title, from: line.before, to: latestOf(line) }),
  );
  return { canvas: context.canvas, alt: told.join(' ') };
}
