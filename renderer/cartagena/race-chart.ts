import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import type { Seat } from '../../src/games/game.js';
import { at, range } from '../../src/lists.js';
import { type Translate, translator } from '../../src/text/translate.js';
import { boxAround, type Point } from '../geometry.js';
import { drawIcon } from '../icons.js';
import { blankCanvas } from '../layers.js';
import { altTextNames, drawableNames } from '../names.js';
import type { Cast, Drawing } from '../painter.js';
import { drawSeatMark, seatColour } from '../seat-marks.js';
import { roundedBox, stroke } from '../shapes.js';
import { CREAM, GOLD, INK, SMALL_TEXT, WIDTH } from '../style.js';
import { drawText } from '../text.js';
import { drawPlanks } from './background.js';
import { drawPirate } from './pieces.js';

export interface Race {
  /** How far each seat had come after each round, from 0 to 1. */
  readonly progress: readonly (readonly number[])[];
  /** Rounds to flag as 1, 2 and 3, as indexes into a seat's progress; the axis counts from 1. */
  readonly marks: readonly number[];
  readonly seat: Seat;
}

const PLOT = { left: 104, right: 812, top: 148, bottom: 448 };
const PAPER = { x: 16, y: 64, width: WIDTH - 32, height: 476 };
const BROWN = '#5d4426';
const FLAG = 46;
const LEGEND_LINE = 46;
const MARKS_ON_A_LINE = 3;

/** A chart of each crew's progress by round, with flags on the reviewed seat's worst mistakes. */
export function drawRace(race: Race, cast: Cast): Drawing {
  const { progress, marks, seat: reviewed } = race;
  const t = translator(cast.language);
  const legendTop = PAPER.y + PAPER.height + 34;
  const context = blankCanvas(WIDTH, legendTop + Math.ceil(progress.length / 2) * LEGEND_LINE - 14);
  drawPlanks(context, 0);
  drawText(context, t('cartagena-picture-race'), 24, 34, { size: 40, face: 'title', colour: GOLD });
  roundedBox(context, PAPER, 14, '#f6e9cb', INK);

  const last = Math.max(1, ...progress.map((line) => line.length - 1));
  const point = (round: number, share: number) => ({
    x: PLOT.left + ((PLOT.right - PLOT.left) * round) / last,
    y: PLOT.bottom - (PLOT.bottom - PLOT.top) * share,
  });
  drawAxes(context, last, point, t);
  const lines = progress.map((line) => line.map((share, round) => point(round, share)));
  for (const seat of [...range(lines.length).filter((other) => other !== reviewed), reviewed]) {
    const line = new Path2D();
    for (const { x, y } of at(lines, seat)) line.lineTo(x, y);
    stroke(context, line, seat === reviewed ? INK : BROWN, seat === reviewed ? 13 : 7);
    stroke(context, line, seatColour(seat), seat === reviewed ? 9 : 5);
    // The seat's mark is repeated along its line, for players who confuse colours. Each seat uses other rounds.
    for (const index of range(MARKS_ON_A_LINE)) {
      const share = (index + (seat + 1) / (lines.length + 1)) / MARKS_ON_A_LINE;
      drawSeatMark(context, seat, at(lines, seat)[Math.floor(share * last)] ?? point(0, 0), 12);
    }
  }
  const heights = lines.map((line) => line.at(-1)?.y ?? PLOT.bottom);
  const ends = spread(heights, 42, PLOT.bottom + 20);
  for (const [seat, y] of ends.entries()) drawPirate(context, seat, { x: PLOT.right + 38, y }, 17);
  const flagged = marks.flatMap((round) => at(lines, reviewed)[round] ?? []);
  drawFlags(context, flagged);

  for (const [seat, name] of drawableNames(cast).entries()) {
    const [x, y] = [42 + (seat % 2) * 430, legendTop + Math.floor(seat / 2) * LEGEND_LINE];
    drawPirate(context, seat, { x, y }, 17);
    const colour = seat === reviewed ? GOLD : CREAM;
    drawText(context, name, x + 34, y, { size: 32, minSize: SMALL_TEXT, colour, maxWidth: 370 });
  }
  return { canvas: context.canvas, alt: describeRace(race, cast) };
}

function drawAxes(
  context: SKRSContext2D,
  last: number,
  point: (round: number, share: number) => Point,
  t: Translate,
) {
  const style = { size: SMALL_TEXT, colour: BROWN, align: 'center' } as const;
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const rule = new Path2D(`M${PLOT.left} ${point(0, share).y}H${PLOT.right}`);
    stroke(context, rule, share % 1 === 0 ? BROWN : '#dcc9a0', 2);
  }
  drawIcon(context, 'game-icons:sailboat', { x: 58, y: PLOT.top - 4 }, { size: 58, colour: BROWN });
  drawText(context, '50%', 58, point(0, 0.5).y, style);
  drawText(context, '0%', 58, PLOT.bottom, style);
  const step = [1, 2, 5, 10, 20, 50].find((size) => last / size <= 9) ?? Math.ceil(last / 800) * 100;
  for (let round = step; round <= last + 1; round += step) {
    const { x } = point(round - 1, 0);
    stroke(context, new Path2D(`M${x} ${PLOT.bottom}v8`), BROWN, 2);
    drawText(context, String(round), x, PLOT.bottom + 30, style);
  }
  const axis = { ...style, size: 32, face: 'title' } as const;
  drawText(context, t('cartagena-picture-round'), (PLOT.left + PLOT.right) / 2, PLOT.bottom + 68, axis);
}

function drawFlags(context: SKRSContext2D, spots: readonly Point[]): void {
  const y = PLOT.top - 50;
  const columns = spots.map(({ x }) => x);
  const places = spread(columns, FLAG + 6, PLOT.right);
  for (const [index, spot] of spots.entries()) {
    const x = at(places, index);
    stroke(context, new Path2D(`M${x} ${y + FLAG / 2}L${spot.x} ${PLOT.top}V${spot.y}`), INK, 2.5);
    roundedBox(context, boxAround(spot, 20, 20), 10, CREAM, INK);
    roundedBox(context, boxAround({ x, y }, FLAG, FLAG), FLAG / 2, INK);
    drawText(context, String(index + 1), x, y, { size: 34, colour: GOLD, align: 'center' });
  }
}

/** The positions, pushed apart in their order so that none is within `gap` of another or past `limit`. */
function spread(positions: readonly number[], gap: number, limit: number): number[] {
  const order = range(positions.length).sort((left, right) => at(positions, left) - at(positions, right));
  const result = [...positions];
  let floor = Number.NEGATIVE_INFINITY;
  for (const [rank, index] of order.entries()) {
    floor = Math.min(Math.max(at(positions, index), floor + gap), limit - (order.length - 1 - rank) * gap);
    result[index] = floor;
  }
  return result;
}

function describeRace({ progress, marks }: Race, cast: Cast): string {
  const t = translator(cast.language);
  const names = altTextNames(cast);
  const percent = (share = 0) => Math.round(share * 100);
  const crews = progress.map((line, seat) =>
    t('cartagena-alt-race-crew', {
      name: at(names, seat),
      middle: percent(line[Math.floor(line.length / 2)]),
      end: percent(line.at(-1)),
    }),
  );
  const rounds = marks.map((round) => round + 1).join(', ');
  const flags = marks.length > 0 ? [t('cartagena-alt-race-marks', { rounds })] : [];
  return [t('cartagena-alt-race'), ...crews, ...flags].join(' ');
}
