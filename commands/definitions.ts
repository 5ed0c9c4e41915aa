import type { CommandDefinition, Localised } from '../src/chat/request.js';
import { viewOf } from '../src/tables/table.js';
import { translator } from '../src/text/translate.js';
import { atTable, type Command, findTable, type Subcommand } from './command.js';
import { gameCommand } from './game/index.js';
import { newCommand } from './game/new.js';
import { chooseCommand } from './game/picks.js';
import type { Kit, PlayCommand } from './kit.js';
import { runPlayCommand, seatFor } from './play/actions.js';
import { voiceOf } from './words.js';

function playSubcommand(kit: Kit, command: PlayCommand): Subcommand {
  return {
    name: command.name,
    description: command.description,
    options: command.options,
    run: atTable((context, table, options) => runPlayCommand(context, table, command, options), kit),
    async suggest(context, focused, options) {
      const table = await findTable(context, kit);
      if (!table.ok) return [];
      const seat = seatFor(command, table.value, context.request.user.id);
      if (!seat.ok) return [];
      return (
        command.suggest?.(
          focused,
          options,
          viewOf(table.value, seat.value),
          voiceOf(table.value, context.t),
        ) ?? []
      );
    },
  };
}

/** A slash command for each game, and `/game`. */
export function commandsOf(kits: readonly Kit[]): Command[] {
  const own = kits.map((kit) => ({
    name: kit.game.id,
    description: kit.description,
    subcommands: [
      newCommand(kit),
      ...(kit.lobby ? [chooseCommand(kit, kit.lobby)] : []),
      ...kit.commands.map((command) => playSubcommand(kit, command)),
    ],
  }));
  return [...own, gameCommand];
}

function localised(id: string): Localised {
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
