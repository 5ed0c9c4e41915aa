// The package's public exports, which docs/library.md describes. Whatever is added here must be kept.
export { cartagena } from './games/cartagena/index.js';
export type { Cartagena } from './games/cartagena/types.js';
export { type Chance, secureChance, seededChance } from './games/chance.js';
export type { Game, GameTypes, Level, Seat, Step } from './games/game.js';
export { completePicks } from './games/picks.js';
export { type GameRecord, type Replay, readRecord, replay } from './games/record.js';
export { voyage } from './games/voyage/index.js';
export type { Voyage } from './games/voyage/types.js';
export type { Phrase, Result } from './result.js';
export { type Language, translator } from './text/translate.js';
