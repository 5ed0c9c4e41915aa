import type { SKRSContext2D } from '@napi-rs/canvas';
import { expeditionName, type PortId, portName, routeName } from '../../src/games/voyage/map/index.js';
import { at, range } from '../../src/lists.js';
import type { Translate } from '../../src/text/translate.js';
import type { Point } from '../arrows.js';
import { clipped, fill, stroke } from '../brushes.js';
import type { Drawing } from '../painter.js';
import { drawText } from '../text.js';
import { drawBackdrop } from './backdrop.js';
import type { Atlas } from './chart.js';
import { BRIGHT, disc, INK, outline, PAPER, SEPIA, VERMILION } from './inks.js';
import { drawLine, routeCourses, routePen } from './lines.js';
import { drawPlot } from './plot.js';
import { drawHeading, HEADING, MARGIN, parchment, rule, UNDER_WORLD, WIDTH, worldSheet } from './sheet.js';
import { courseThrough } from './story.js';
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
    // Ports that at most one other route calls at tell this one apart.
    const own = dots.filter((dot) => map.routes.filter((route) => route.dots.includes(dot)).length === 1);
    const ports = own.flatMap((dot) => map.portAt(dot)?.id ?? []);
    const via = ports.filter((_, place) => place % Math.ceil(ports.length / 4) === 0);
    return { via, name: marked(t(routeName(index)), taken.includes(index), t), dots: dots.length - 1 };
  });
  const calls = ['gdansk', 'odesa'].map((port) => ({ port, seats: [], named: true }));
  const mentions = routes.flatMap(({ via }) => via);
  drawPlot(context, world, { courses: routeCourses(atlas, range(routes.length)), calls, mentions }, t);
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

const CARD = { scale: 8, gap: 24, caption: 50 };

function drawCard(context: SKRSContext2D, atlas: Atlas, card: number, corner: Point, isTaken: boolean): void {
  const small = wholeWorld(atlas, corner, CARD.scale);
  const dots = at(atlas.map.expeditions, card).ports.map((port) => atlas.map.port(port).dot);
  drawBackdrop(context, small);
  clipped(context, outline(small.box), () => {
    for (const points of copiesOf(small, courseThrough(atlas, dots, VERMILION).places)) {
      drawLine(context, points, { colour: VERMILION, dashes: [] }, 3);
    }
    for (const dot of dots) {
      const ring = disc(pixelOf(small, atlas.map.dot(dot)), 6);
      fill(context, ring, BRIGHT);
      stroke(context, ring, INK, 3);
    }
  });
  if (isTaken) fill(context, outline(small.box), `${PAPER}b0`);
  rule(context, small.box, INK, 2);
}

export function drawExpeditions(atlas: Atlas, taken: readonly number[], t: Translate): Drawing {
  const { width, height } = wholeWorld(atlas, { x: 0, y: 0 }, CARD.scale).box;
  const names = atlas.map.expeditions.map((_, card) =>
    marked(t(expeditionName(card)), taken.includes(card), t),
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
  const title = t('voyage-picture-tour', { card: expeditionName(card) });
  const { context, world } = worldSheet(atlas, title, 0);
  const courses = [
    courseThrough(
      atlas,
      ports.map((port) => atlas.map.port(port).dot),
      VERMILION,
    ),
  ];
  const calls = ports.map((port, index) => ({ port, seats: [], named: true, number: index + 1 }));
  drawPlot(context, world, { courses, calls }, t);
  return { canvas: context.canvas, alt: `${title}. ${listPorts(ports, t)}.` };
}

/** Too crowded with ports to be named on the world's chart. */
const EUROPE = { x: 24, y: 8 };

export function drawPorts(atlas: Atlas, t: Translate): Drawing {
  const title = t('voyage-picture-ports');
  const box = { x: MARGIN, y: UNDER_WORLD + 8, width: WIDTH - 2 * MARGIN, height: 644 };
  const { context, world } = worldSheet(atlas, title, box.height + 20);
  const europe = closeUp(atlas, box, EUROPE);
  const { map } = atlas;
  const named = (isInEurope: boolean) =>
    map.ports.filter(({ dot }) => (spotOf(europe, map.dot(dot)) !== null) === isInEurope).map(({ id }) => id);
  drawPlot(context, world, { mentions: named(false) }, t);
  drawPlot(context, europe, { mentions: named(true) }, t);
  return {
    canvas: context.canvas,
    alt: `${title}: ${listPorts(
      map.ports.map(({ id }) => id),
      t,
    )}.`,
  };
}
