import type { SKRSContext2D } from '@napi-rs/canvas';
import { EARNINGS } from '../../../src/games/voyage/cargo.js';
import { HEADINGS, type Heading } from '../../../src/games/voyage/map/index.js';
import { WINDS, type Wind, windShift } from '../../../src/games/voyage/wind.js';
import { at, range } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import { drawArrow, type Point } from '../../arrows.js';
import type { Drawing } from '../../painter.js';
import { seatColour } from '../../seat-marks.js';
import { boxAround, fill, roundedBox } from '../../shapes.js';
import { drawText } from '../../text.js';
import { drawChart } from '../chart/draw.js';
import { loadChart } from '../chart/file.js';
import { drawLine } from '../chart/lines.js';
import { dottedPen, pathBetween } from '../chart/planned-paths.js';
import { BRIGHT, BROWN, GREEN, INK, RED, SEA, WIND } from '../colours.js';
import { bearing, disc } from '../geometry.js';
import { blankPaper, drawTitle, paperWithWorld, TITLE_HEIGHT, UNDER_WORLD } from '../paper.js';
import { drawShip } from '../pieces.js';
import { cargoWords } from '../words.js';
import type { VoyageFigure } from './types.js';

const TILE = 246;
const WIND_ROW = 430;

function drawWindTile(context: SKRSContext2D, centre: Point, heading: Heading, wind: Wind): void {
  roundedBox(context, boxAround(centre, TILE, TILE), 10, SEA, BROWN);
  const from = WINDS.indexOf(wind) / WINDS.length;
  for (const side of [-1, 1]) {
    const middle = bearing(centre, from + 1 / 4, side * 100);
    drawArrow(context, [bearing(middle, from, 100), bearing(middle, from, -100)], {
      colour: WIND,
      edge: BRIGHT,
      width: 9,
    });
  }
  const direction = HEADINGS.indexOf(heading) / HEADINGS.length;
  fill(context, disc(bearing(centre, direction, 74), 7), INK);
  drawArrow(context, [bearing(centre, direction, -20), bearing(centre, direction, 64)], {
    colour: seatColour(0),
    width: 11,
  });
  drawShip(context, 0, bearing(centre, direction, -44));
}

export function drawWinds(headings: readonly Heading[], t: Translate): Drawing {
  const context = blankPaper(TITLE_HEIGHT + headings.length * WIND_ROW);
  drawTitle(context, t('voyage-picture-winds'));
  const alt = headings.map((heading, row) => {
    const top = TITLE_HEIGHT + row * WIND_ROW;
    const caption = t('voyage-picture-heading', { heading: { code: `voyage-heading-${heading}` } });
    drawText(context, caption, 24, top + 20, { size: 36, colour: INK });
    const effects = WINDS.map((wind, column) => {
      const x = 147 + column * (TILE + 16);
      const shift = windShift(heading, wind);
      const [blowing, effect] = [t('voyage-narrate-wind', { wind }), t('voyage-narrate-shift', { shift })];
      const style = { align: 'center', maxWidth: TILE } as const;
      drawWindTile(context, { x, y: top + 54 + TILE / 2 }, heading, wind);
      drawText(context, blowing, x, top + TILE + 82, { ...style, size: 26, colour: WIND });
      drawText(context, effect, x, top + TILE + 122, {
        ...style,
        size: 35,
        colour: at([RED, BROWN, GREEN], Math.sign(shift) + 1),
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
  const chart = loadChart(lesson.map);
  const { map } = chart;
  const title = t('voyage-picture-cargoes');
  const { context, world } = paperWithWorld(chart, title, 3 * LEGEND_ROW);
  const cargoes = (['optional', 'mandatory'] as const).map((kind) => ({ kind, ...map.cargo(lesson[kind]) }));
  const stops = [lesson.start, ...cargoes.flatMap(({ from, to }) => [from, to])];
  const empty = dottedPen(INK);
  const pens = { optional: { colour: GREEN, dashes: [] }, mandatory: { colour: RED, dashes: [] } };
  const paths = range(stops.length - 1).map((leg) =>
    pathBetween(
      chart,
      stops.slice(leg, leg + 2),
      leg % 2 === 0 ? empty : pens[at(cargoes, (leg - 1) / 2).kind],
    ),
  );
  const markedPorts = stops.map((port, stop) => ({
    port,
    seats: [],
    named: true,
    number: stop + 1,
    sign: stop === 0 ? undefined : at(['flag', 'crate'] as const, stop % 2),
  }));
  drawChart(context, world, { paths, markedPorts, ships: [{ seat: 0, at: map.port(lesson.start).dot }] }, t);
  const legend = [
    { pen: empty, text: t('voyage-picture-empty-hold') },
    ...cargoes.map(({ kind, number }) => ({
      pen: pens[kind],
      text: t('voyage-picture-cargo-legend', {
        ...cargoWords(lesson, number),
        card: number,
        earned: EARNINGS[kind],
      }),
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
