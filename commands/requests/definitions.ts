import type { CommandDefinition, Localised } from '../../src/chat/request.js';
import type { MessageId, Phrase } from '../../src/result.js';
import { LANGUAGES, translator } from '../../src/text/translate.js';
import type { GameModule } from '../any-game/game-module.js';
import { challengeCommand } from '../any-game/lobby/challenge.js';
import { chooseSubcommand } from '../any-game/lobby/choose.js';
import { newSubcommand } from '../any-game/lobby/new.js';
import { learnSubcommand } from '../any-game/solo/learn.js';
import { puzzleSubcommand } from '../any-game/solo/puzzle.js';
import { playSubcommand } from '../any-game/turn/moves.js';
import { gameCommand } from '../game/index.js';
import { helpCommand } from '../help/index.js';
import { playCommand } from '../play/index.js';
import { serverCommand } from '../server/index.js';
import { type Command, subcommandsOf } from '../shared/command.js';
import { tournamentCommand } from '../tournament/index.js';

/** All the bot's commands. Each game gets one of its own. */
export function commandsOf(gameModules: readonly GameModule[]): Command[] {
  const own = gameModules.map((gameModule) => ({
    name: gameModule.game.id,
    description: gameModule.description,
    features: [
      newSubcommand(gameModule),
      ...(gameModule.lobby ? [chooseSubcommand(gameModule, gameModule.lobby)] : []),
      ...gameModule.commands.map((command) => playSubcommand(gameModule, command)),
      ...(gameModule.exercises ? [learnSubcommand(gameModule)] : []),
      ...(gameModule.puzzle ? [puzzleSubcommand(gameModule)] : []),
    ],
  }));
  return [
    playCommand,
    helpCommand,
    ...own,
    gameCommand,
    serverCommand,
    tournamentCommand(gameModules),
    challengeCommand,
  ];
}

function localised(id: MessageId | Phrase): Localised {
  const texts = LANGUAGES.map((language) => [language, translator(language)(id)]);
  return Object.fromEntries(texts);
}

export function definitionOf(command: Command): CommandDefinition {
  const { name, description, isForManagers } = command;
  return {
    name,
    description: localised(description),
    isForManagers,
    menuLabel: command.isInAppsMenu ? localised(description) : undefined,
    subcommands: subcommandsOf(command).map((subcommand) => ({
      name: subcommand.name,
      description: localised(subcommand.description),
      options: (subcommand.options ?? []).map((option) => ({
        ...option,
        description: localised(option.description),
        choices: option.choices?.map((choice) => ({ value: choice.value, name: localised(choice.name) })),
      })),
    })),
  };
}
