import type { SKRSContext2D } from '@napi-rs/canvas';
import { expeditionName, type PortId, portName, routeName } from '../../src/games/voyage/map/index.js';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import type { Point } from '../arrows.js';
import { clipped, fill } from '../brushes.js';
import type { Drawing } from '../painter.js';
import { drawText } from '../text.js';
import { drawBackdrop } from './backdrop.js';
import type { Atlas } from './chart.js';
import { courseBetween, RACE_ENDS, routeCourses, routePen } from './courses.js';
import { INK, outline, PAPER, SEPIA, VERMILION } from './inks.js';
import { drawBead, drawLine } from './lines.js';
import { drawPlot } from './plot.js';
import { drawHeading, HEADING, parchment, rule, UNDER_WORLD, WIDTH, worldSheet } from './sheet.js';
import { closeUp, copiesOf, pixelOf, spotOf, wholeWorld } from './viewport.js';

const listPorts = (ports: readonly PortId[], t: Translate) =>
  ports.map((port) => t(portName(port))).join(', ');
const marked = (name: string, isTaken: boolean, t: Translate) =>
  isTaken ? t('voyage-picture-taken', { name }) : name;

export function drawRoutes(atlas: Atlas, taken: readonly number[], t: Translate): Drawing {
  const { map } = atlas;
  const row = 92;
  const title = t('voyage-picture-routes');
  const { context, world } = worldSheet(atlas, title, map.routes.length * row);
  const routes = map.routes.map(({ dots }, index) => {
    // The ports that no other route passes tell this one apart.
    const own = dots.filter((dot) => map.routes.filter((route) => route.dots.includes(dot)).length === 1);
    const ports = own.flatMap((dot) => map.portAt(dot)?.id ?? []);
    const via = ports.filter((_, place) => place % Math.ceil(ports.length / 4) === 0);
    return {
      via,
      name: marked(t(routeName(map.number, index)), taken.includes(index), t),
      dots: dots.length - 1,
    };
  });
  const mentions = routes.flatMap(({ via }) => via);
  drawPlot(
    context,
    world,
    { courses: routeCourses(atlas, range(routes.length)), calls: RACE_ENDS, mentions },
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
    drawText(context, t('voyage-dots', { dots }), WIDTH - 30, y, { size: 30, colour: SEPIA, align: 'right' });
    drawText(context, listPorts(via, t), 190, y + 39, { size: 28, colour: INK, maxWidth: 860 });
  }
  const alt = [`${title}.`, ...routes.map(({ name, via }) => `${name}: ${listPorts(via, t)}.`)].join(' ');
  return { canvas: context.canvas, alt };
}

const TOUR_PEN = { colour: VERMILION, dashes: [] };
const CARD = { scale: 8, gap: 24, caption: 50 };

function drawCard(context: SKRSContext2D, atlas: Atlas, card: number, corner: Point, isTaken: boolean): void {
  const small = wholeWorld(atlas, corner, CARD.scale);
  const { ports } = at(atlas.map.expeditions, card);
  drawBackdrop(context, small);
  clipped(context, outline(small.box), () => {
    const { places } = courseBetween(atlas, ports, TOUR_PEN);
    for (const points of copiesOf(small, places)) drawLine(context, points, TOUR_PEN, 3);
    for (const port of ports)
      drawBead(context, pixelOf(small, atlas.map.dot(atlas.map.port(port).dot)), 7, INK);
  });
  if (isTaken) fill(context, outline(small.box), `${PAPER}b0`);
  rule(context, small.box, INK, 2);
}

export function drawExpeditions(atlas: Atlas, taken: readonly number[], t: Translate): Drawing {
  const { width, height } = wholeWorld(atlas, { x: 0, y: 0 }, CARD.scale).box;
  const names = atlas.map.expeditions.map((_, card) =>
    marked(t(expeditionName(atlas.map.number, card)), taken.includes(card), t),
  );
  const pitch = height + CARD.caption + 8;
  const sheetWidth = 2 * width + 3 * CARD.gap;
  const context = parchment(HEADING + Math.ceil(names.length / 2) * pitch, sheetWidth);
  const title = t('voyage-picture-expeditions');
  drawHeading(context, title);
  for (const [card, name] of names.entries()) {
    const corner = {
      x: CARD.gap + (card % 2) * (width + CARD.gap),
      y: HEADING + Math.floor(card / 2) * pitch,
    };
    const colour = taken.includes(card) ? SEPIA : INK;
    drawCard(context, atlas, card, corner, taken.includes(card));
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
export function drawTour(atlas: Atlas, card: number, t: Translate): Drawing {
  const { ports } = at(atlas.map.expeditions, card);
  const title = t('voyage-picture-tour', { card: expeditionName(atlas.map.number, card) });
  const { context, world } = worldSheet(atlas, title, 0);
  const courses = [courseBetween(atlas, ports, TOUR_PEN)];
  const calls = ports.map((port, index) => ({ port, seats: [], named: true, number: index + 1 }));
  drawPlot(context, world, { courses, calls }, t);
  return { canvas: context.canvas, alt: `${title}. ${listPorts(ports, t)}.` };
}

const INSET_HEIGHT = 598;

export function drawPorts(atlas: Atlas, t: Translate): Drawing {
  const { map } = atlas;
  const title = t('voyage-picture-ports');
  const { context, world } = worldSheet(atlas, title, INSET_HEIGHT + 16);
  const insets = atlas.layout.insets.map(({ x, width, centre }) =>
    closeUp(atlas, { x, y: UNDER_WORLD + 4, width, height: INSET_HEIGHT }, centre),
  );
  for (const chart of [world, ...insets]) {
    const here = map.ports.filter(
      ({ dot }) => (insets.find((inset) => spotOf(inset, map.dot(dot))) ?? world) === chart,
    );
    drawPlot(context, chart, { mentions: here.map(({ id }) => id) }, t);
  }
  return {
    canvas: context.canvas,
    alt: `${title}: ${listPorts(
      map.ports.map(({ id }) => id),
      t,
    )}.`,
  };
}
