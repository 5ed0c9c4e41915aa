import type { Place } from './grid.js';

/** The only links that cross a coast. Each joins the dots nearest to its two places. */
export const PASSAGES: readonly { readonly id: string; readonly from: Place; readonly to: Place }[] = [
  { id: 'bosporus', from: [30.7, 43], to: [24.6, 39.9] },
  { id: 'cyclades', from: [24.6, 39.9], to: [24.6, 36.6] },
  { id: 'gibraltar', from: [-4.4, 36.6], to: [-10.5, 36.6] },
  { id: 'suez', from: [30.7, 32.2], to: [35, 26.1] },
  { id: 'bab-el-mandeb', from: [39.5, 19.5], to: [44.1, 12.2] },
  { id: 'great-belt', from: [11.5, 57.9], to: [11.5, 55] },
  { id: 'danish-straits', from: [11.5, 55], to: [18, 55] },
  { id: 'panama', from: [-78.8, 12.2], to: [-78.8, 5.8] },
  { id: 'sicily', from: [6, 39.9], to: [11.5, 36.6] },
  { id: 'dover', from: [-4.2, 48.9], to: [1.9, 51.3] },
  { id: 'malacca', from: [97, 6.1], to: [104.3, 0.5] },
  { id: 'sunda', from: [104.3, -5.9], to: [111.7, -5.9] },
  { id: 'torres', from: [137.1, -11.5], to: [144.4, -11.5] },
  { id: 'gaspar', from: [104.3, 0.5], to: [111.7, -5.9] },
];
