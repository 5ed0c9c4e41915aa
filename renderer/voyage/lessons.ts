import type { SKRSContext2D } from '@napi-rs/canvas';
import { EARNINGS } from '../../src/games/voyage/harbour.js';
import { HEADINGS, type Heading } from '../../src/games/voyage/map/index.js';
import { WINDS, type Wind, windShift } from '../../src/games/voyage/wind.js';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import { drawArrow, type Point } from '../arrows.js';
import { around, fill, plate } from '../brushes.js';
import { seatColour } from '../marks.js';
import type { Drawing } from '../painter.js';
import { drawText } from '../text.js';
import { loadAtlas } from './chart.js';
import { courseBetween, dottedPen } from './courses.js';
import type { VoyageFigure } from './figures.js';
import { BRIGHT, bearing, disc, INK, SEA, SEPIA, VERDIGRIS, VERMILION, WIND } from './inks.js';
import { drawLine } from './lines.js';
import { drawShip } from './pieces.js';
import { drawPlot } from './plot.js';
import { drawHeading, HEADING, parchment, UNDER_WORLD, worldSheet } from './sheet.js';
import { cargoWords } from './words.js';

const TILE = 246;
const WIND_ROW = 430;

function drawGust(context: SKRSContext2D, centre: Point, heading: Heading, wind: Wind): void {
  plate(context, around(centre, TILE, TILE), 10, SEA, SEPIA);
  const from = WINDS.indexOf(wind) / WINDS.length;
  for (const side of [-1, 1]) {
    const middle = bearing(centre, from + 1 / 4, side * 100);
    drawArrow(context, [bearing(middle, from, 100), bearing(middle, from, -100)], {
      colour: WIND,
      edge: BRIGHT,
      width: 9,
    });
  }
  const course = HEADINGS.indexOf(heading) / HEADINGS.length;
  fill(context, disc(bearing(centre, course, 74), 7), INK);
  drawArrow(context, [bearing(centre, course, -20), bearing(centre, course, 64)], {
    colour: seatColour(0),
    width: 11,
  });
  drawShip(context, 0, bearing(centre, course, -44));
}

export function drawWinds(headings: readonly Heading[], t: Translate): Drawing {
  const context = parchment(HEADING + headings.length * WIND_ROW);
  drawHeading(context, t('voyage-picture-winds'));
  const alt = headings.map((heading, row) => {
    const top = HEADING + row * WIND_ROW;
    const caption = t('voyage-picture-heading', { heading: { code: `voyage-heading-${heading}` } });
    drawText(context, caption, 24, top + 20, { size: 36, colour: INK });
    const effects = WINDS.map((wind, column) => {
      const x = 147 + column * (TILE + 16);
      const shift = windShift(heading, wind);
      const [blowing, effect] = [t('voyage-say-wind', { wind }), t('voyage-say-shift', { shift })];
      const style = { align: 'center', maxWidth: TILE } as const;
      drawGust(context, { x, y: top + 54 + TILE / 2 }, heading, wind);
      drawText(context, blowing, x, top + TILE + 82, { ...style, size: 26, colour: WIND });
      drawText(context, effect, x, top + TILE + 122, {
        ...style,
        size: 35,
        colour: at([VERMILION, SEPIA, VERDIGRIS], Math.sign(shift) + 1),
      });
      return `${blowing}: ${effect}`;
    });
    return `${caption}. ${effects.join('; ')}.`;
  });
  return { canvas: context.canvas, alt: alt.join(' ') };
}

type CargoLesson = Extract<VoyageFigure, { kind: 'cargoes' }>;
const LEGEND_ROW = 52;

export function drawCargoLesson(lesson: CargoLesson, t: Translate): Drawing {
  const atlas = loadAtlas(lesson.map);
  const { map } = atlas;
  const title = t('voyage-picture-cargoes');
  const { context, world } = worldSheet(atlas, title, 3 * LEGEND_ROW);
  const jobs = (['optional', 'mandatory'] as const).map((kind) => ({ kind, ...map.cargo(lesson[kind]) }));
  const stops = [lesson.start, ...jobs.flatMap(({ from, to }) => [from, to])];
  const empty = dottedPen(INK);
  const pens = { optional: { colour: VERDIGRIS, dashes: [] }, mandatory: { colour: VERMILION, dashes: [] } };
  const courses = range(stops.length - 1).map((leg) =>
    courseBetween(
      atlas,
      stops.slice(leg, leg + 2),
      leg % 2 === 0 ? empty : pens[at(jobs, (leg - 1) / 2).kind],
    ),
  );
  const calls = stops.map((port, stop) => ({
    port,
    seats: [],
    named: true,
    number: stop + 1,
    sign: stop === 0 ? undefined : at(['flag', 'crate'] as const, stop % 2),
  }));
  drawPlot(context, world, { courses, calls, ships: [{ seat: 0, at: map.port(lesson.start).dot }] }, t);
  const legend = [
    { pen: empty, text: t('voyage-picture-empty-hold') },
    ...jobs.map(({ kind, number }) => ({
      pen: pens[kind],
      text: t('voyage-picture-job', { ...cargoWords(lesson, number), card: number, earned: EARNINGS[kind] }),
    })),
  ];
  for (const [row, { pen, text }] of legend.entries()) {
    const y = UNDER_WORLD + (row + 0.4) * LEGEND_ROW;
    drawLine(
      context,
      [
        { x: 30, y },
        { x: 96, y },
      ],
      pen,
      7,
    );
    drawText(context, text, 116, y, { size: 31, colour: pen.colour, maxWidth: 940 });
  }
  return {
    canvas: context.canvas,
    alt: `${title}. ${legend
      .slice(1)
      .map(({ text }) => text)
      .join('. ')}.`,
  };
}
