// The package's public exports, which docs/library.md describes. Whatever is added here must be kept.
// Inside the package a refusal code is a `MessageId`. Here it is any string, so that callers can have their own.
import { cartagena as cartagenaGame } from './games/cartagena/index.js';
import type { Cartagena } from './games/cartagena/types.js';
import type { Chance } from './games/chance.js';
import type * as game from './games/game.js';
import type { GameTypes } from './games/game.js';
import * as records from './games/record.js';
import { voyage as voyageGame } from './games/voyage/index.js';
import type { Voyage } from './games/voyage/types.js';
import type * as result from './result.js';

export { secureChance, seededChance } from './games/chance.js';
export type { Level, Seat, Step } from './games/game.js';
export { completePicks } from './games/picks.js';
export { type Language, uncheckedTranslator as translator } from './text/translate.js';
export type { Cartagena, Chance, GameTypes, Voyage };

export type Phrase = result.Phrase<string>;
export type Result<T> = result.Result<T, string>;
export type Game<T extends GameTypes = GameTypes> = game.Game<T, string>;
export type GameRecord<T extends GameTypes = GameTypes> = records.GameRecord<T, string>;
export type Replay<T extends GameTypes = GameTypes> = records.Replay<T, string>;

export const cartagena: Game<Cartagena> = cartagenaGame;
export const voyage: Game<Voyage> = voyageGame;
export const readRecord: (written: unknown, games: readonly Game[]) => Result<GameRecord> =
  records.readRecord;
export const replay: <T extends GameTypes>(record: GameRecord<T>, chance: Chance) => Replay<T> =
  records.replay;
