import type { SKRSContext2D } from '@napi-rs/canvas';
import { expeditionName, type PortId, portName, routeName } from '../../../src/games/voyage/map/index.js';
import { cardPorts } from '../../../src/games/voyage/ports.js';
import { at, range } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import { ORIGIN, type Point } from '../../geometry.js';
import type { Drawing } from '../../painter.js';
import { fill, outline } from '../../shapes.js';
import { drawText } from '../../text.js';
import { drawBackground } from '../chart/background.js';
import { drawCompassRose } from '../chart/decorations.js';
import { drawChart } from '../chart/draw.js';
import type { Chart } from '../chart/file.js';
import { drawDot, drawLine } from '../chart/lines.js';
import { RACE_ENDS, routePaths, routePen } from '../chart/planned-paths.js';
import { pixelOf, wholeWorld } from '../chart/viewport.js';
import { BROWN, INK, PAPER, RED } from '../colours.js';
import { blankPaper, LETTERS, MARGIN, paperWithWorld, strokeBox } from '../paper.js';

const listPorts = (ports: readonly PortId[], t: Translate) =>
  ports.map((port) => t(portName(port))).join(', ');
const withTakenNote = (name: string, isTaken: boolean, t: Translate) =>
  isTaken ? `${name} (${t('voyage-picture-taken')})` : name;

export function drawRoutes(chart: Chart, taken: readonly number[], t: Translate): Drawing {
  const { map } = chart;
  const row = 38;
  const title = t('voyage-picture-routes');
  const { context, world } = paperWithWorld(chart, map.routes.length * row + 8);
  const routes = map.routes.map(({ dots }, index) => {
    // A route is described by the ports that no other route passes.
    const own = dots.filter((dot) => map.routes.filter((route) => route.dots.includes(dot)).length === 1);
    const ports = own.flatMap((dot) => map.portAt(dot)?.id ?? []);
    const via = ports.filter((_, place) => place % Math.ceil(ports.length / 3) === 0);
    return { via, name: withTakenNote(t(routeName(map.number, index)), taken.includes(index), t) };
  });
  const otherNames = routes.flatMap(({ via }) => via);
  const paths = routePaths(chart, range(routes.length));
  drawChart(context, world, { paths, markedPorts: RACE_ENDS, otherNames }, t);
  for (const [index, { name }] of routes.entries()) {
    const y = world.box.height + 2 * MARGIN + (index + 0.5) * row;
    const pen = routePen(index);
    context.globalAlpha = taken.includes(index) ? 0.55 : 1;
    const sample = [30, 170].map((x) => ({ x, y }));
    drawLine(context, sample, pen, 7);
    drawText(context, name, 196, y, { size: LETTERS.usual, colour: pen.colour });
  }
  const alt = [`${title}.`, ...routes.map(({ name, via }) => `${name}: ${listPorts(via, t)}.`)].join(' ');
  return { canvas: context.canvas, alt };
}

const CARD = { scale: 5, gap: 19, caption: 42, columns: 3 };

function drawCard(context: SKRSContext2D, chart: Chart, card: number, corner: Point, isTaken: boolean): void {
  const small = wholeWorld(chart, corner, CARD.scale);
  drawBackground(context, small);
  for (const port of at(cardPorts(chart.map.number), card))
    drawDot(context, pixelOf(small, chart.map.dot(chart.map.port(port).dot)), 8, RED);
  if (isTaken) fill(context, outline(small.box), `${PAPER}b0`);
  strokeBox(context, small.box, INK, 2);
}

export function drawExpeditions(chart: Chart, taken: readonly number[], t: Translate): Drawing {
  const { width, height } = wholeWorld(chart, ORIGIN, CARD.scale).box;
  const names = chart.map.expeditions.map((_, card) => t(expeditionName(chart.map.number, card)));
  const pitch = height + CARD.caption;
  const context = blankPaper(MARGIN + Math.ceil(names.length / CARD.columns) * pitch);
  const cornerOf = (card: number) => ({
    x: CARD.gap + (card % CARD.columns) * (width + CARD.gap),
    y: MARGIN + Math.floor(card / CARD.columns) * pitch,
  });
  for (const [card, name] of names.entries()) {
    const [{ x, y }, isTaken] = [cornerOf(card), taken.includes(card)];
    const style = { size: LETTERS.usual, colour: isTaken ? BROWN : INK, align: 'center' } as const;
    drawCard(context, chart, card, { x, y }, isTaken);
    drawText(context, name, x + width / 2, y + height + 19, style);
    const stamp = { ...style, size: 40, halo: PAPER };
    if (isTaken) drawText(context, t('voyage-picture-taken'), x + width / 2, y + height / 2, stamp);
  }
  const spare = cornerOf(names.length);
  if (names.length % CARD.columns > 0)
    drawCompassRose(context, { x: spare.x + width / 2, y: spare.y + height / 2 }, 72);
  const listed = names.map((name, card) => withTakenNote(name, taken.includes(card), t));
  return { canvas: context.canvas, alt: `${t('voyage-picture-expeditions')}: ${listed.join(', ')}.` };
}

/** A card's ports, in no order. */
export function drawCardPorts(chart: Chart, card: number, t: Translate): Drawing {
  const ports = at(cardPorts(chart.map.number), card);
  const { context, world } = paperWithWorld(chart);
  drawChart(context, world, { markedPorts: ports.map((port) => ({ port })) }, t);
  return {
    canvas: context.canvas,
    alt: `${t(expeditionName(chart.map.number, card))}: ${listPorts(ports, t)}.`,
  };
}

/** Every port is marked, and as many are named as fit. The menu beside it names them all. */
export function drawPorts(chart: Chart, t: Translate): Drawing {
  const ports = chart.map.ports.map(({ id }) => id);
  const { context, world } = paperWithWorld(chart);
  drawChart(context, world, { otherNames: ports }, t, () => {});
  return { canvas: context.canvas, alt: `${t('voyage-picture-ports')}: ${listPorts(ports, t)}.` };
}
