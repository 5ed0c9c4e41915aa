import type { GameModule } from './shared/game-module.js';

/** The games on offer. One line here is all that registers one. */
export const GAME_MODULES: readonly GameModule[] = [
  (await import('./cartagena/index.js')).gameModule,
  (await import('./voyage/index.js')).gameModule,
];
