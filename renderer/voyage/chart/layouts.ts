import type { MapNumber } from '../../../src/games/voyage/map/index.js';
import type { Point } from '../../geometry.js';
import type { IconName } from '../../icons.js';

/** Where one map has space for decorations and names. Points are in grid steps. */
export interface ChartLayout {
  /** The compass rose and the title are on land, where they hide no dot. */
  readonly compassRose: Point;
  readonly title: Point;
  /** The points from which the decorative compass lines spread. */
  readonly compassLines: readonly Point[];
  readonly creatures: readonly (Point & { readonly icon: IconName })[];
  readonly oceans: readonly (Point & { readonly id: string })[];
}

export const CHART_LAYOUTS: Readonly<Record<MapNumber, ChartLayout>> = {
  1: {
    compassRose: { x: 7.6, y: 8 },
    title: { x: 37.5, y: 6.8 },
    compassLines: [
      { x: 5.5, y: 24.5 },
      { x: 15.5, y: 12.5 },
      { x: 35.5, y: 24.5 },
      { x: 48.5, y: 14.5 },
    ],
    creatures: [
      { icon: 'game-icons:sea-serpent', x: 20.5, y: 27.4 },
      { icon: 'game-icons:sperm-whale', x: 2, y: 27.6 },
      { icon: 'game-icons:giant-squid', x: 41.5, y: 28.1 },
    ],
    oceans: [
      { id: 'pacific', x: 5.5, y: 21.5 },
      { id: 'atlantic', x: 20, y: 23.5 },
      { id: 'indian', x: 35.5, y: 25.5 },
    ],
  },
};
