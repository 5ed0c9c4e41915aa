import type { Message } from '../../../src/chat/message.js';
import { type Subcommand, textReply } from '../../shared/command.js';
import type { Context } from '../../shared/context.js';
import type { SoloControl } from '../../shared/controls.js';
import type { GameModule } from '../game-module.js';
import { openNewTable } from '../lobby/new.js';
import { showExercise } from './learn.js';
import { showPuzzle } from './puzzle.js';
import { shareResult } from './share.js';

/** The subcommands of a game that need no table. */
export function soloSubcommands(gameModule: GameModule): Subcommand[] {
  const learn: Subcommand = {
    name: 'learn',
    description: 'command-learn',
    run: (context) => showExercise(context, gameModule),
  };
  const puzzle: Subcommand = {
    name: 'puzzle',
    description: 'command-puzzle',
    run: (context) => showPuzzle(context, gameModule),
  };
  return [...(gameModule.exercises ? [learn] : []), ...(gameModule.puzzle ? [puzzle] : [])];
}

export async function pressSoloControl(context: Context, control: SoloControl): Promise<Message> {
  const gameModule = context.gameModules.find(({ game }) => game.id === control.game);
  if (!gameModule) return textReply(context, 'request-unknown-control');
  switch (control.verb) {
    case 'learn':
      return showExercise(context, gameModule, control.number, control.codes);
    case 'first-game':
      return openNewTable(context, gameModule, {}, 'easy');
    case 'share':
      return shareResult(context, gameModule, control.number ?? 0);
    default:
      return showPuzzle(context, gameModule, control);
  }
}
