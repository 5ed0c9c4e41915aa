import type { Kit } from './kit.js';

/** The games on offer. One line here is all that registers one. */
export const KITS: readonly Kit[] = [
  (await import('./cartagena/index.js')).kit,
  (await import('./voyage/index.js')).kit,
];
