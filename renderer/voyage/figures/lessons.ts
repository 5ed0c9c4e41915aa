import type { SKRSContext2D } from '@napi-rs/canvas';
import { EARNINGS } from '../../../src/games/voyage/cargo.js';
import { HEADINGS, type Heading } from '../../../src/games/voyage/map/index.js';
import { WINDS, type Wind, windShift } from '../../../src/games/voyage/wind.js';
import type { Translate } from '../../../src/text/translate.js';
import { drawArrow } from '../../arrows.js';
import { bearing, boxAround, type Point } from '../../geometry.js';
import type { Drawing } from '../../painter.js';
import { seatColour } from '../../seat-marks.js';
import { disc, fill, roundedBox } from '../../shapes.js';
import { drawText } from '../../text.js';
import { markOf } from '../board/overlay.js';
import { drawWind } from '../chart/decorations.js';
import { drawChart } from '../chart/draw.js';
import { loadChart } from '../chart/file.js';
import { coursePaths } from '../chart/planned-paths.js';
import { BROWN, INK, SEA } from '../colours.js';
import { blankPaper, LETTERS, MARGIN, paperWithWorld, WIDTH } from '../paper.js';
import { drawShip } from '../pieces.js';
import { cargoWords } from '../words.js';
import type { VoyageFigure } from './types.js';

const TILE = { width: 200, height: 176 };
const WIND_ROW = 270;
const CAPTION = { size: 34, face: 'title', colour: BROWN, align: 'center' } as const;
const EFFECT = { size: LETTERS.usual, colour: INK, align: 'center' } as const;

function drawWindTile(
  context: SKRSContext2D,
  centre: Point,
  heading: Heading,
  wind: Wind,
  t: Translate,
): void {
  roundedBox(context, boxAround(centre, TILE.width, TILE.height), 10, SEA, BROWN);
  // The wind passes beside the ship: on its left, or above it.
  const isUpright = WINDS.indexOf(wind) % 2 === 0;
  const aside = (length: number) => bearing(centre, isUpright ? 3 / 4 : 0, length);
  drawWind(context, aside(isUpright ? 68 : 59), 54, wind, t);
  const middle = aside(-26);
  const direction = HEADINGS.indexOf(heading) / HEADINGS.length;
  fill(context, disc(bearing(middle, direction, 50), 6), INK);
  drawArrow(context, [middle, bearing(middle, direction, 42)], { colour: seatColour(0), width: 8 });
  drawShip(context, 0, bearing(middle, direction, -20));
}

export function drawWinds(headings: readonly Heading[], t: Translate): Drawing {
  const context = blankPaper(headings.length * WIND_ROW + 4);
  const pitch = (WIDTH - MARGIN) / WINDS.length;
  const alt = headings.map((heading, row) => {
    const top = row * WIND_ROW;
    const caption = t('voyage-picture-heading', { heading: { code: `voyage-heading-${heading}` } });
    drawText(context, caption, WIDTH / 2, top + 27, CAPTION);
    const effects = WINDS.map((wind, column) => {
      const x = MARGIN / 2 + (column + 0.5) * pitch;
      const effect = t('voyage-narrate-shift', { shift: windShift(heading, wind) });
      drawWindTile(context, { x, y: top + 52 + TILE.height / 2 }, heading, wind, t);
      drawText(context, effect, x, top + TILE.height + 74, EFFECT);
      return `${t('voyage-narrate-wind', { wind })}: ${effect}`;
    });
    return `${caption}. ${effects.join('; ')}.`;
  });
  return { canvas: context.canvas, alt: [`${t('voyage-picture-winds')}.`, ...alt].join(' ') };
}

type CargoLesson = Extract<VoyageFigure, { kind: 'cargoes' }>;

/** The lesson uses the same signs as the world chart of a game. */
export function drawCargoLesson(lesson: CargoLesson, t: Translate): Drawing {
  const chart = loadChart(lesson.map);
  const { map } = chart;
  const { context, world } = paperWithWorld(chart);
  const cargoes = (['optional', 'mandatory'] as const).map((kind) => ({ kind, ...map.cargo(lesson[kind]) }));
  const ports = cargoes.flatMap(({ from, to }) => [from, to]);
  const stops = ports.map((port, index) =>
    markOf({ port, number: index + 1, task: index % 2 ? 'unload' : 'load' }),
  );
  const start = map.port(lesson.start).dot;
  const overlay = {
    paths: coursePaths(chart, 0, start, ports),
    markedPorts: [...stops, { port: lesson.start }],
    ships: [{ seat: 0, at: start }],
  };
  drawChart(context, world, overlay, t);
  const cards = cargoes.map(({ kind, number }) =>
    t('voyage-picture-cargo-legend', { ...cargoWords(lesson, number), card: number, earned: EARNINGS[kind] }),
  );
  return { canvas: context.canvas, alt: `${[t('voyage-picture-cargoes'), ...cards].join('. ')}.` };
}
