import { GAME_MODULES } from '../../commands/catalog.js';
import type { OptionValues } from '../chat/request.js';
import { Failure } from '../failure.js';
import { secureChance } from '../games/chance.js';
import { SIMULATED_LEVELS, type SimulatedLevel, simulate } from '../games/simulate.js';
import { readGameOptions } from './game-options.js';
import { counted, print, printJson } from './output.js';

interface SimulateOptions {
  readonly players: string;
  readonly games: number;
  readonly seed?: number;
  readonly json?: boolean;
  /** The rest are the games' own. */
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

export function simulateGames(id: string, given: SimulateOptions): void {
  const { players: levels, games, seed = secureChance.below(2 ** 32), json, ...own } = given;
  const gameModule = GAME_MODULES.find(({ game }) => game.id === id.toLowerCase());
  if (!gameModule)
    throw new Failure(
      `There is no game "${id}". Choose from ${GAME_MODULES.map(({ game }) => game.id).join(', ')}.`,
    );
  const { game } = gameModule;
  const options = readGameOptions(gameModule, own);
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
