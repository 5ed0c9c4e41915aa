import type { GameModule } from './any-game/game-module.js';

/** The games that the bot offers. To register a game, add a line here. */
export const GAME_MODULES: readonly GameModule[] = [
  (await import('./cartagena/index.js')).gameModule,
  (await import('./voyage/index.js')).gameModule,
];
