import type { GameModule } from '../../../commands/any-game/game-module.js';
import { GAME_MODULES } from '../../../commands/catalog.js';
import { explain, Failure } from '../../failure.js';
import { type Chance, secureChance, seededChance } from '../../games/chance.js';
import type { GameTypes, Step } from '../../games/game.js';
import { type GameRecord, readRecord, replay } from '../../games/record.js';
import { at } from '../../lists.js';
import { translator } from '../../text/translate.js';
import { cleanName } from '../../text/user-text.js';
import { readTextFile } from '../../text-file.js';
import { printError, printJson } from '../output.js';
import { parseJson } from './json-text.js';

const MAX_RECORD_MEBIBYTES = 16;

export const english = translator('en');

export interface RecordOptions {
  readonly json?: boolean;
  readonly seed?: number;
}

/** A record, played to its end. */
export interface ReplayedRecord {
  readonly gameModule: GameModule;
  readonly record: GameRecord;
  /** By seat, and safe to print. */
  readonly names: readonly string[];
  readonly steps: readonly Step[];
  readonly position: GameTypes['position'];
}

class IllegalAction extends Failure {
  constructor(
    readonly action: number,
    readonly reason: string,
  ) {
    super(`Action ${action}, counting from 0, cannot be played. ${reason}`);
  }
}

/** Throws nothing but a `Failure`, whatever the text. */
export function playRecord(text: string, chance: Chance): ReplayedRecord {
  const games = GAME_MODULES.map(({ game }) => game);
  const read = readRecord(parseJson(text), games);
  if (!read.ok) throw new Failure(english(read.refusal));
  const record = read.value;
  const played = replay(record, chance);
  if (!played.ok) throw new IllegalAction(played.action, english(played.refusal));
  const names = record.players.map((name, seat) => cleanName(name) || `Seat ${seat}`);
  return {
    gameModule: at(
      GAME_MODULES,
      games.findIndex(({ id }) => id === record.game.id),
    ),
    record,
    names,
    steps: played.steps,
    position: played.position,
  };
}

/** A bad file does not stop the others. With `json` it still gets a line of output. */
export function forEachRecord(
  files: readonly string[],
  { json, seed }: RecordOptions,
  use: (played: ReplayedRecord, file: string) => void,
): void {
  for (const file of files) {
    try {
      const chance = seed === undefined ? secureChance : seededChance(seed);
      use(playRecord(readTextFile(file, MAX_RECORD_MEBIBYTES), chance), file);
    } catch (error) {
      if (json)
        printJson(
          error instanceof IllegalAction
            ? { error: error.reason, action: error.action }
            : { error: explain(error) },
        );
      printError(`${file}: ${explain(error)}`);
    }
  }
}
