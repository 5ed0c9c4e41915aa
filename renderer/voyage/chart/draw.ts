import type { SKRSContext2D } from '@napi-rs/canvas';
import { type DotId, HEADINGS } from '../../../src/games/voyage/map/index.js';
import type { Translate } from '../../../src/text/translate.js';
import { boxAround, distance, type Point } from '../../geometry.js';
import { clipped, outline } from '../../shapes.js';
import { drawBorder } from '../paper.js';
import { drawCrown, drawMark, drawShip } from '../pieces.js';
import { drawBackground } from './background.js';
import { decorateWorld } from './decorations.js';
import { drawExits, drawHalo, drawRays, HALO_RADIUS } from './halo.js';
import { LabelPlacer } from './label-placer.js';
import { drawLeader } from './labels.js';
import { drawPlannedPath, drawReach, drawTrack, REACH_RADIUS, REACH_RIM, TARGET_RADIUS } from './lines.js';
import type { Overlay, Track } from './overlay.js';
import { type PlacedChart, placeMainLabels, placeOtherNames } from './place-names.js';
import { drawPorts, placePorts } from './ports.js';
import { placeShips } from './ships.js';
import { isClose, spotOf, type Viewport, WORLD_SCALE } from './viewport.js';

const CROWN = { size: 50, above: 52 };
/** A world chart with more labels than this keeps its decorations only where they are not in the way. */
const FEW_LABELS = 6;

const spotOfDot = (viewport: Viewport, dot: DotId) => spotOf(viewport, viewport.chart.map.dot(dot));

/** Keeps labels off the dots in reach, and off the moves that the picture is about. */
function reserveDots(viewport: Viewport, placer: LabelPlacer, overlay: Overlay): void {
  const { reach = [], tracks = [], ships = [], halo } = overlay;
  const reserve = (dot: DotId | undefined, radius: number) => {
    const spot = dot && spotOfDot(viewport, dot);
    if (spot) placer.reserve(boxAround(spot, 2 * radius, 2 * radius));
  };
  for (const dot of reach) reserve(dot, REACH_RADIUS);
  for (const { kind, dots } of tracks.filter(({ seat }) => seat === ships[0]?.seat)) {
    for (const dot of dots) reserve(dot, REACH_RADIUS);
    if (kind !== 'played') reserve(dots.at(-1), kind === 'draft' ? HALO_RADIUS : TARGET_RADIUS);
  }
  const winner = halo === 'crown' && ships[0] && spotOfDot(viewport, ships[0].at);
  if (winner) placer.reserve(boxAround({ x: winner.x, y: winner.y - CROWN.above }, CROWN.size, CROWN.size));
}

/** Returns the visible dots of the planned paths. */
function drawLines({ context, viewport, placer, overlay, ships }: PlacedChart): Point[] {
  const { paths = [], tracks = [] } = overlay;
  const close = isClose(viewport);
  if (overlay.halo === 'crown' && ships[0]) drawRays(context, ships[0].centre);
  const planned = paths.toReversed().flatMap((path) => drawPlannedPath(context, viewport, path));
  for (const point of planned) placer.avoid(point, close ? 2 : 0.5, 16);
  for (const track of tracks.filter(({ kind }) => kind === 'played'))
    for (const point of drawTrack(context, viewport, track)) placer.avoid(point, 1.5);
  for (const dot of close ? viewport.chart.map.dots : []) {
    const spot = spotOf(viewport, dot);
    if (spot) placer.avoid(spot, 0.2);
  }
  return planned;
}

/** The ring round the first ship, and a move that it has not played yet. */
function drawFocus({ context, viewport, overlay }: PlacedChart, unplayed: Track | undefined): void {
  const { halo, ships = [] } = overlay;
  const ring = (dot: DotId | undefined) => {
    const spot = dot && spotOfDot(viewport, dot);
    if (!spot || !halo) return;
    const { next } = viewport.chart.map.dot(dot);
    drawHalo(context, spot, halo === 'headings' ? HEADINGS.filter((heading) => !next[heading]) : []);
  };
  ring(ships[0]?.at);
  if (unplayed?.kind === 'draft') ring(unplayed.dots.at(-1));
  if (unplayed) drawTrack(context, viewport, unplayed);
}

/** A ring round a port or a ship is drawn under it. A ring on an empty dot is drawn on top, so no ship hides it. */
function drawDotsInReach(lettering: PlacedChart, layer: 'under' | 'top'): void {
  const { context, viewport, overlay, ports, ships } = lettering;
  const [own] = ships;
  for (const dot of overlay.reach ?? []) {
    const spot = spotOfDot(viewport, dot);
    const piece = ships.find(({ at }) => at === dot) ?? ports.find((port) => port.dot === dot);
    if (spot && own && piece !== own && layer === (piece ? 'under' : 'top'))
      drawReach(context, own.seat, spot, piece && piece.radius + REACH_RIM);
  }
}

function drawShips({ context, viewport, overlay, ships }: PlacedChart): void {
  for (const { anchor, centre } of ships)
    if (distance(anchor, centre) > 2) drawLeader(context, anchor, centre);
  for (const { seat, centre, radius, isFullShip } of ships) {
    if (isFullShip) drawShip(context, seat, centre);
    else drawMark(context, seat, centre, Math.round(0.9 * radius));
  }
  const [own] = ships;
  if (!own) return;
  const { next } = viewport.chart.map.dot(own.at);
  const open = HEADINGS.filter((heading) => next[heading]);
  if (overlay.halo === 'headings') drawExits(context, own.centre, open);
  if (overlay.halo === 'crown')
    drawCrown(context, { ...own.centre, y: own.centre.y - CROWN.above }, CROWN.size);
}

/** A chart with its border and overlay. `decorate` takes its room from the placer, before the lesser names do. */
export function drawChart(
  context: SKRSContext2D,
  viewport: Viewport,
  overlay: Overlay,
  t: Translate,
  decorate = decorateWorld,
): void {
  drawBackground(context, viewport);
  drawBorder(context, viewport);
  const placer = new LabelPlacer(viewport.box);
  if (isClose(viewport)) reserveDots(viewport, placer, overlay);
  const ships = placeShips(viewport, placer, overlay.ships ?? []);
  const ports = placePorts(viewport, placer, overlay);
  const lettering = { context, viewport, placer, overlay, ships, ports, t };
  const unplayed = overlay.tracks?.find(({ kind }) => kind !== 'played');

  clipped(context, outline(viewport.box), () => {
    const planned = drawLines(lettering);
    const hasRoom = !isClose(viewport) && (overlay.markedPorts ?? []).length <= FEW_LABELS;
    if (hasRoom) decorate(lettering);
    const labels = placeMainLabels(lettering);
    if (isClose(viewport)) for (const point of planned) placer.reserve(boxAround(point, 14, 14));
    if (!hasRoom) decorate(lettering);
    if (viewport.scale >= WORLD_SCALE) labels.push(...placeOtherNames(lettering));

    for (const { leader } of labels) if (leader) drawLeader(context, ...leader);
    drawFocus(lettering, unplayed);
    // Beside a draft or a hint, the rings would only distract.
    if (!unplayed) drawDotsInReach(lettering, 'under');
    drawPorts(context, ports);
    drawShips(lettering);
    if (!unplayed) drawDotsInReach(lettering, 'top');
    for (const label of labels) label.draw();
  });
}
