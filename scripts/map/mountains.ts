import type { Place } from './grid.js';

/** The rough lines of the mountain ranges, which only decorate the chart. */
// biome-ignore format: a range to a line
export const RANGES: readonly (readonly Place[])[] = [
  [[-138, 63], [-126, 57], [-116, 50], [-110, 43], [-106, 36], [-105, 27]], // Rockies
  [[-155, 63.5], [-146, 63.5]], // Alaska Range
  [[-85, 35], [-79, 39.5]], // Appalachians
  [[-75, 4], [-76, -5], [-72, -13], [-67, -20], [-68.5, -30], [-70, -41]], // Andes
  [[-47, -19], [-42, -13]], // Brazilian Highlands
  [[7, 46], [14, 47]], // Alps
  [[21, 49], [25, 47]], // Carpathians
  [[9, 61.5], [16, 66]], // Scandes
  [[-6, 31.5], [4, 34]], // Atlas
  [[6, 23], [18, 21]], // Ahaggar
  [[38, 12], [36, 3], [31, -7]], // East African Rift
  [[25, -30], [29, -27]], // Drakensberg
  [[60, 65], [59, 58], [58, 53]], // Urals
  [[42, 39], [48, 34], [56, 30]], // Zagros
  [[70, 36], [79, 33], [87, 29.5], [98, 29]], // Himalaya
  [[73, 41.5], [88, 43.5]], // Tian Shan
  [[128, 68], [135, 64], [148, 65]], // Verkhoyansk
  [[145, -21], [149, -27], [147, -34]], // Great Dividing Range
];
