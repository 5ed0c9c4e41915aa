import type { GameModule } from '../../commands/any-game/game-module.js';
import { GAME_MODULES } from '../../commands/catalog.js';
import type { OptionValues } from '../chat/request.js';
import { Failure } from '../failure.js';
import { secureChance } from '../games/chance.js';
import { SIMULATED_LEVELS, type SimulatedLevel, simulate } from '../games/simulate.js';
import { unwrap } from '../result.js';
import { counted, print, printJson } from './output.js';

interface SimulateOptions {
  readonly players: string;
  readonly games: number;
  readonly seed?: number;
  readonly json?: boolean;
  /** The rest are the game's own, named as in a record's `options`. */
  readonly [option: string]: OptionValues[string];
}

function readLevels(text: string): SimulatedLevel[] {
  // PowerShell turns `easy,hard` into `easy hard`.
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((name) => {
      const level = SIMULATED_LEVELS.find((known) => known === name.toLowerCase());
      if (!level)
        throw new Failure(`There is no level "${name}". Choose from ${SIMULATED_LEVELS.join(', ')}.`);
      return level;
    });
}

function readOptions(gameModule: GameModule, given: OptionValues): object {
  const { game } = gameModule;
  const { data, error } = game.optionsSchema.safeParse(given);
  if (!data) {
    const problems = error?.issues.map(({ path, message }) => `--${path.join('.')} is wrong: ${message}.`);
    throw new Failure(problems?.join(' '));
  }
  const foreign = Object.keys(given).find((name) => !(name in data));
  if (foreign) throw new Failure(`The game ${game.id} has no --${foreign}. Leave it out.`);
  // The schema's defaults are for old records. A new game gets what a new table would, such as the newest map.
  return unwrap(gameModule.readOptions(given));
}

export function simulateGames(id: string, given: SimulateOptions): void {
  const { players: levels, games, seed = secureChance.below(2 ** 32), json, ...own } = given;
  const gameModule = GAME_MODULES.find(({ game }) => game.id === id.toLowerCase());
  if (!gameModule)
    throw new Failure(
      `There is no game "${id}". Choose from ${GAME_MODULES.map(({ game }) => game.id).join(', ')}.`,
    );
  const { game } = gameModule;
  const options = readOptions(gameModule, own);
  const players = readLevels(levels);
  const { min, max } = game.seats(options);
  if (players.length < min || players.length > max) {
    throw new Failure(
      `This game has ${min} to ${max} seats. Give --players one level for each, such as easy,hard.`,
    );
  }

  const tally = simulate(game, { options, players, games, seed });
  if (json) {
    printJson(tally);
    return;
  }
  print(
    `${counted(games, 'game')} of ${game.id} with seed ${seed}, ${tally.meanTurns.toFixed(1)} turns per player.`,
  );
  for (const [seat, wins] of tally.wins.entries()) {
    print(`  ${seat} ${players[seat]}: ${counted(wins, 'win')} (${Math.round((100 * wins) / games)}%)`);
  }
  if (tally.unfinished > 0) print(`  ${counted(tally.unfinished, 'game')} stopped with no winner.`);
}
