import type { GameModule } from '../any-game/game-module.js';
import type { Command } from '../shared/command.js';
import { exportSubcommand } from './export.js';
import { listingGames } from './games.js';
import { managing } from './manage.js';
import { newTournamentSubcommand } from './new/index.js';
import { result } from './result.js';
import { listingSignUps } from './sign-ups.js';
import { standings } from './standings.js';
import { join, start } from './taking-part.js';
import { cancel, leave, remove } from './withdrawing.js';

export function tournamentCommand(gameModules: readonly GameModule[]): Command {
  return {
    name: 'tournament',
    description: 'tournament-command',
    features: [
      newTournamentSubcommand(gameModules),
      ...[join, leave, start, standings, listingGames, exportSubcommand, remove, cancel, result],
      ...[managing, listingSignUps],
    ],
  };
}
