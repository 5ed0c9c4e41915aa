import type { SKRSContext2D } from '@napi-rs/canvas';
import { expeditionName, type PortId, portName, routeName } from '../../../src/games/voyage/map/index.js';
import { at, range } from '../../../src/lists.js';
import type { Translate } from '../../../src/text/translate.js';
import type { Point } from '../../arrows.js';
import type { Drawing } from '../../painter.js';
import { clipped, fill } from '../../shapes.js';
import { drawText } from '../../text.js';
import { drawBackground } from '../chart/background.js';
import { drawChart } from '../chart/draw.js';
import type { Chart } from '../chart/file.js';
import { drawDot, drawLine } from '../chart/lines.js';
import { pathBetween, RACE_ENDS, routePaths, routePen } from '../chart/planned-paths.js';
import { closeUp, copiesOf, pixelOf, spotOf, wholeWorld } from '../chart/viewport.js';
import { BROWN, INK, PAPER, RED } from '../colours.js';
import { outline } from '../geometry.js';
import {
  blankPaper,
  drawTitle,
  paperWithWorld,
  strokeBox,
  TITLE_HEIGHT,
  UNDER_WORLD,
  WIDTH,
} from '../paper.js';

const listPorts = (ports: readonly PortId[], t: Translate) =>
  ports.map((port) => t(portName(port))).join(', ');
const withTakenNote = (name: string, isTaken: boolean, t: Translate) =>
  isTaken ? t('voyage-picture-taken', { name }) : name;

export function drawRoutes(chart: Chart, taken: readonly number[], t: Translate): Drawing {
  const { map } = chart;
  const row = 92;
  const title = t('voyage-picture-routes');
  const { context, world } = paperWithWorld(chart, title, map.routes.length * row);
  const routes = map.routes.map(({ dots }, index) => {
    // A route is described by the ports that no other route passes.
    const own = dots.filter((dot) => map.routes.filter((route) => route.dots.includes(dot)).length === 1);
    const ports = own.flatMap((dot) => map.portAt(dot)?.id ?? []);
    const via = ports.filter((_, place) => place % Math.ceil(ports.length / 4) === 0);
    return {
      via,
      name: withTakenNote(t(routeName(map.number, index)), taken.includes(index), t),
      dots: dots.length - 1,
    };
  });
  const otherNames = routes.flatMap(({ via }) => via);
  drawChart(
    context,
    world,
    { paths: routePaths(chart, range(routes.length)), markedPorts: RACE_ENDS, otherNames },
    t,
  );
  for (const [index, { name, via, dots }] of routes.entries()) {
    const y = UNDER_WORLD + index * row + 26;
    const pen = routePen(index);
    context.globalAlpha = taken.includes(index) ? 0.5 : 1;
    drawLine(
      context,
      [
        { x: 34, y },
        { x: 164, y },
      ],
      pen,
      9,
    );
    drawText(context, name, 190, y, { size: 36, colour: pen.colour, maxWidth: 700 });
    drawText(context, t('voyage-dots', { dots }), WIDTH - 30, y, { size: 30, colour: BROWN, align: 'right' });
    drawText(context, listPorts(via, t), 190, y + 39, { size: 28, colour: INK, maxWidth: 860 });
  }
  const alt = [`${title}.`, ...routes.map(({ name, via }) => `${name}: ${listPorts(via, t)}.`)].join(' ');
  return { canvas: context.canvas, alt };
}

const TOUR_PEN = { colour: RED, dashes: [] };
const CARD = { scale: 8, gap: 24, caption: 50 };

function drawCard(context: SKRSContext2D, chart: Chart, card: number, corner: Point, isTaken: boolean): void {
  const small = wholeWorld(chart, corner, CARD.scale);
  const { ports } = at(chart.map.expeditions, card);
  drawBackground(context, small);
  clipped(context, outline(small.box), () => {
    const { places } = pathBetween(chart, ports, TOUR_PEN);
    for (const points of copiesOf(small, places)) drawLine(context, points, TOUR_PEN, 3);
    for (const port of ports)
      drawDot(context, pixelOf(small, chart.map.dot(chart.map.port(port).dot)), 7, INK);
  });
  if (isTaken) fill(context, outline(small.box), `${PAPER}b0`);
  strokeBox(context, small.box, INK, 2);
}

export function drawExpeditions(chart: Chart, taken: readonly number[], t: Translate): Drawing {
  const { width, height } = wholeWorld(chart, { x: 0, y: 0 }, CARD.scale).box;
  const names = chart.map.expeditions.map((_, card) =>
    withTakenNote(t(expeditionName(chart.map.number, card)), taken.includes(card), t),
  );
  const pitch = height + CARD.caption + 8;
  const paperWidth = 2 * width + 3 * CARD.gap;
  const context = blankPaper(TITLE_HEIGHT + Math.ceil(names.length / 2) * pitch, paperWidth);
  const title = t('voyage-picture-expeditions');
  drawTitle(context, title);
  for (const [card, name] of names.entries()) {
    const corner = {
      x: CARD.gap + (card % 2) * (width + CARD.gap),
      y: TITLE_HEIGHT + Math.floor(card / 2) * pitch,
    };
    const colour = taken.includes(card) ? BROWN : INK;
    drawCard(context, chart, card, corner, taken.includes(card));
    drawText(context, name, corner.x + width / 2, corner.y + height + 24, {
      size: 30,
      colour,
      align: 'center',
      maxWidth: width,
    });
  }
  return { canvas: context.canvas, alt: `${title}: ${names.join(', ')}.` };
}

/** A card's ports, numbered along its shortest tour. */
export function drawTour(chart: Chart, card: number, t: Translate): Drawing {
  const { ports } = at(chart.map.expeditions, card);
  const title = t('voyage-picture-tour', { card: expeditionName(chart.map.number, card) });
  const { context, world } = paperWithWorld(chart, title, 0);
  const paths = [pathBetween(chart, ports, TOUR_PEN)];
  const markedPorts = ports.map((port, index) => ({ port, seats: [], named: true, number: index + 1 }));
  drawChart(context, world, { paths, markedPorts }, t);
  return { canvas: context.canvas, alt: `${title}. ${listPorts(ports, t)}.` };
}

const INSET_HEIGHT = 598;

export function drawPorts(chart: Chart, t: Translate): Drawing {
  const { map } = chart;
  const title = t('voyage-picture-ports');
  const { context, world } = paperWithWorld(chart, title, INSET_HEIGHT + 16);
  const insets = chart.layout.insets.map(({ x, width, centre }) =>
    closeUp(chart, { x, y: UNDER_WORLD + 4, width, height: INSET_HEIGHT }, centre),
  );
  for (const viewport of [world, ...insets]) {
    const here = map.ports.filter(
      ({ dot }) => (insets.find((inset) => spotOf(inset, map.dot(dot))) ?? world) === viewport,
    );
    drawChart(context, viewport, { otherNames: here.map(({ id }) => id) }, t);
  }
  return {
    canvas: context.canvas,
    alt: `${title}: ${listPorts(
      map.ports.map(({ id }) => id),
      t,
    )}.`,
  };
}
