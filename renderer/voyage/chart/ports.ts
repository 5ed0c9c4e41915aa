import type { SKRSContext2D } from '@napi-rs/canvas';
import type { DotId, PortId } from '../../../src/games/voyage/map/index.js';
import { boxAround, grown, isInside, type Point } from '../../geometry.js';
import { drawPort } from '../pieces.js';
import type { LabelPlacer } from './label-placer.js';
import { BADGE_HEIGHT, badgeWidth, drawBadge } from './labels.js';
import { REACH_RIM } from './lines.js';
import type { MarkedPort, Overlay } from './overlay.js';
import { isClose, nearestPixelOf, type Viewport } from './viewport.js';

export interface VisiblePort {
  readonly port: PortId;
  readonly dot: DotId;
  readonly spot: Point;
  readonly radius: number;
  readonly marked: MarkedPort | undefined;
  /** Drawn on the port itself, which only a close-up has room for. */
  readonly badges: readonly string[];
}

/** A stop nearer than this to a close-up's edge would have its number cut, so it counts as out of view. */
const EDGE = 14;

function radiusOf(viewport: Viewport, marked: MarkedPort | undefined): number {
  if (isClose(viewport)) return marked ? BADGE_HEIGHT / 2 : 12;
  return Math.round(viewport.scale * (marked ? 0.5 : 0.28));
}

/** Finds the ports in view, and keeps labels off them. */
export function placePorts(viewport: Viewport, placer: LabelPlacer, overlay: Overlay): VisiblePort[] {
  const { map } = viewport.chart;
  const close = isClose(viewport);
  const bounds = grown(viewport.box, close ? -EDGE : 0);
  return map.ports.flatMap(({ id: port, dot }) => {
    const spot = nearestPixelOf(viewport, map.dot(dot));
    if (!isInside(bounds, spot)) return [];
    const marked = overlay.markedPorts?.find((other) => other.port === port);
    const radius = radiusOf(viewport, marked);
    // Under a ship a number would be hidden, so it goes in the port's label.
    const badges = close && !overlay.ships?.some(({ at }) => at === dot) ? (marked?.badges ?? []) : [];
    const room = 2 * (radius + (overlay.reach?.includes(dot) ? REACH_RIM : 0));
    if (close || marked || overlay.otherNames?.includes(port))
      placer.reserve(boxAround(spot, Math.max(room, badgeWidth(badges)), room));
    // A name next to another port would look like that port's name.
    placer.avoid(spot, close ? 0.9 : 0.3, close ? 2 * radius + 24 : undefined);
    return [{ port, dot, spot, radius, marked, badges }];
  });
}

export function drawPorts(context: SKRSContext2D, ports: readonly VisiblePort[]): void {
  for (const { spot, radius, marked, badges } of ports) {
    if (badges.length > 0) drawBadge(context, badges, spot);
    else drawPort(context, spot, radius, marked !== undefined);
  }
}
