import type { CommandDefinition, Localised } from '../src/chat/request.js';
import { viewOf } from '../src/tables/table.js';
import type { MessageId } from '../src/text/message-id.js';
import { translator } from '../src/text/translate.js';
import { gameCommand } from './game/index.js';
import { newCommand } from './game/new.js';
import { chooseCommand } from './game/picks.js';
import { atTable, type Command, findTable, type Subcommand } from './shared/command.js';
import type { GameModule, PlayCommand } from './shared/game-module.js';
import { runPlayCommand, seatFor } from './shared/turn/actions.js';
import { textContextOf } from './shared/words.js';

function playSubcommand(gameModule: GameModule, command: PlayCommand): Subcommand {
  return {
    name: command.name,
    description: command.description,
    options: command.options,
    run: atTable((context, table, options) => runPlayCommand(context, table, command, options), gameModule),
    async suggest(context, focused, options) {
      const table = await findTable(context, gameModule);
      if (!table.ok) return [];
      const seat = seatFor(command, table.value, context.request.user.id);
      if (!seat.ok) return [];
      return (
        command.suggest?.(
          focused,
          options,
          viewOf(table.value, seat.value),
          textContextOf(table.value, context.t),
        ) ?? []
      );
    },
  };
}

/** A slash command for each game, and `/game`. */
export function commandsOf(gameModules: readonly GameModule[]): Command[] {
  const own = gameModules.map((gameModule) => ({
    name: gameModule.game.id,
    description: gameModule.description,
    subcommands: [
      newCommand(gameModule),
      ...(gameModule.lobby ? [chooseCommand(gameModule, gameModule.lobby)] : []),
      ...gameModule.commands.map((command) => playSubcommand(gameModule, command)),
    ],
  }));
  return [...own, gameCommand];
}

function localised(id: MessageId): Localised {
  return { en: translator('en')(id), uk: translator('uk')(id), ru: translator('ru')(id) };
}

export function definitionOf({ name, description, subcommands }: Command): CommandDefinition {
  return {
    name,
    description: localised(description),
    subcommands: subcommands.map((subcommand) => ({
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
