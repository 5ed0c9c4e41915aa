import type { Place } from './grid.js';

/** Each route goes from Odesa to Gdańsk, by the shortest way through these ports and places at sea. */
// biome-ignore format: a route to a few lines
export const ROUTES: readonly { readonly name: string; readonly via: readonly (string | Place)[] }[] = [
  {
    name: 'Round Africa',
    via: [
      'aden', 'mumbai', 'colombo', [91, 0], [97, 0], 'jakarta', [97, -11], [65, -11], [58, -6], [50, 0],
      [44, 0], 'mombasa', [44, -11], [50, -11], [58, -17], [58, -23], [50, -29], 'maputo', [35, -34],
      [31, -40], [25, -40], 'cape-town', 'walvis-bay', 'luanda', 'lagos', 'monrovia', 'dakar', 'casablanca',
      'lisbon', [-10.7, 49], 'cork', 'rotterdam',
    ],
  },
  {
    name: 'The Americas',
    via: [
      [-10, 36], [-23, 26], [-23, -17], [-43, -34], [-43, -40], [-51, -46], [-58, -40], 'rio-de-janeiro',
      'recife', 'cartagena', [-79, 12], [-79, 19], [-74, 19], 'new-york', 'halifax', 'nuuk', 'reykjavik',
      'bergen',
    ],
  },
  { name: 'Northeast Passage', via: ['aden', 'singapore', 'yokohama', [192, 67], [31, 74], 'tromso'] },
  {
    name: 'Round the World',
    via: [
      'aden', [58, 6], 'fremantle', 'sydney', 'auckland', 'suva', 'honolulu', 'los-angeles', 'panama',
      'cork',
    ],
  },
];
