import type { SKRSContext2D } from '@napi-rs/canvas';
import { isRace } from '../../../src/games/voyage/view.js';
import type { Translate } from '../../../src/text/translate.js';
import { boxAround, ORIGIN, type Point } from '../../geometry.js';
import type { Drawing } from '../../painter.js';
import { roundedBox, translated } from '../../shapes.js';
import { drawText } from '../../text.js';
import { drawWind } from '../chart/decorations.js';
import { drawExits, drawHalo } from '../chart/halo.js';
import { drawBadge, drawLabel } from '../chart/labels.js';
import { drawDot, drawLine, drawReach, drawTrackLine } from '../chart/lines.js';
import type { Track } from '../chart/overlay.js';
import { coursePen, LATER_PEN, routePen } from '../chart/planned-paths.js';
import { FAINT, INK, SEA } from '../colours.js';
import { blankPaper, LETTERS, MARGIN, WIDTH } from '../paper.js';
import { drawMark, drawPort, drawShip, drawSign } from '../pieces.js';
import type { VoyageFigure } from './types.js';

const SWATCH = { width: 116, height: 78 };
const ROW = 84;
const SEAT = 1;

const along = (x: number): Point => ({ x, y: 0 });
const LINE = [-44, 0, 44].map(along);
const track = (kind: Track['kind']) => (context: SKRSContext2D) =>
  drawTrackLine(context, kind === 'suggested' ? [-42, 30].map(along) : LINE, { kind, seat: SEAT }, 9);

/** Each paints its sign round the origin. */
const SIGNS = {
  ship(context) {
    drawHalo(context, along(-18), []);
    drawShip(context, SEAT, along(-18));
    drawMark(context, 2, along(39), 11);
  },
  closed(context) {
    drawHalo(context, ORIGIN, ['NW', 'N', 'NE', 'E', 'SE', 'S', 'SW']);
    drawShip(context, SEAT, ORIGIN);
    drawExits(context, ORIGIN, ['W']);
  },
  route(context) {
    drawLine(context, LINE, routePen(0), 5.5);
    for (const point of LINE) drawDot(context, point, 8, routePen(0).colour);
  },
  course: (context) => drawLine(context, LINE, coursePen(SEAT), 5.5),
  later: (context) => drawLine(context, LINE, LATER_PEN, 5),
  stops(context) {
    drawBadge(context, ['1'], along(-22));
    drawBadge(context, ['2'], along(22));
  },
  edge(context) {
    const label = { text: '', size: LETTERS.least, colour: INK, isBoxed: true };
    drawLabel(context, { ...label, badges: ['1'], pointer: 1 / 4 }, boxAround(ORIGIN, 76, 42));
  },
  reach(context) {
    for (const x of [-36, 0, 36]) drawReach(context, SEAT, along(x));
  },
  port: (context) => drawPort(context, ORIGIN, 12, false),
  load: (context) => drawSign(context, 'crate', ORIGIN),
  unload: (context) => drawSign(context, 'flag', ORIGIN),
  finish: (context) => drawSign(context, 'flag', ORIGIN),
  offer: (context) => drawBadge(context, ['?'], ORIGIN),
  played: track('played'),
  draft: track('draft'),
  hint: track('suggested'),
  wind: (context, t) => drawWind(context, ORIGIN, 31, 'W', t),
} satisfies Record<string, (context: SKRSContext2D, t: Translate) => void>;

type SignsFigure = Extract<VoyageFigure, { kind: 'signs' }>;

function signsOf(figure: SignsFigure): (keyof typeof SIGNS)[] {
  const wind = figure.windy ? (['wind'] as const) : [];
  if (isRace(figure)) return ['ship', 'route', 'played', 'port', 'finish', ...wind];
  const cargo = figure.variant === 'cargo' ? (['load', 'unload', 'offer'] as const) : [];
  const course = ['stops', 'edge', 'course', 'later', 'reach'] as const;
  return ['ship', 'closed', 'port', ...course, ...cargo, 'played', 'draft', 'hint', ...wind];
}

/** The key to a variant's charts, in two columns. */
export function drawSigns(figure: SignsFigure, t: Translate): Drawing {
  const signs = signsOf(figure);
  const rows = Math.ceil(signs.length / 2);
  const context = blankPaper(rows * ROW + MARGIN);
  const captions = signs.map((sign, index) => {
    const left = MARGIN + (index < rows ? 0 : WIDTH / 2);
    const centre = { x: left + SWATCH.width / 2, y: MARGIN / 2 + ((index % rows) + 0.5) * ROW };
    const caption = t(`voyage-sign-${sign}`);
    roundedBox(context, boxAround(centre, SWATCH.width, SWATCH.height), 8, SEA, FAINT);
    translated(context, centre, () => SIGNS[sign](context, t));
    drawText(context, caption, left + SWATCH.width + 12, centre.y, { size: LETTERS.usual - 1, colour: INK });
    return caption;
  });
  return { canvas: context.canvas, alt: t('voyage-alt-signs', { signs: captions.join('; ') }) };
}
