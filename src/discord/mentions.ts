import { setTimeout as sleep } from 'node:timers/promises';
import type { REST } from '@discordjs/rest';
import {
  type APIApplicationCommand,
  ApplicationCommandOptionType,
  ApplicationCommandType,
} from 'discord-api-types/v10';
import { type CommandIds, commandsNamedIn, withCommandMentions } from '../chat/command-mentions.js';
import type { Message } from '../chat/message.js';
import { readCommands } from './reading.js';

/** A message whose commands are only code is better than a late one. */
const LONGEST_WAIT = 2000;
/** The least time between two readings of the list. */
const PAUSE = 5000;

function idsOf(commands: readonly APIApplicationCommand[]): CommandIds {
  const entries = commands
    .filter(({ type }) => type === ApplicationCommandType.ChatInput)
    .flatMap(({ id, name, options = [] }) => {
      const subcommands = options.filter(({ type }) => type === ApplicationCommandOptionType.Subcommand);
      const names = subcommands.length > 0 ? subcommands.map((each) => `${name} ${each.name}`) : [name];
      return names.map((whole) => [whole, id] as const);
    });
  return new Map(entries);
}

/**
 * Turns the commands that messages name into mentions. Only one process registers the commands, so each asks Discord
 * for their ids when a message names one that it does not know.
 */
export class Mentions {
  #ids: CommandIds = new Map();
  /** It is set during a reading, and for the pause after it. */
  #reading: Promise<unknown> | null = null;

  constructor(
    private readonly rest: REST,
    private readonly applicationId: string,
  ) {}

  async addTo(message: Message): Promise<Message> {
    if (commandsNamedIn(message).some((name) => !this.#ids.has(name))) {
      if (!this.#reading) this.learnFrom(readCommands(this.rest, this.applicationId));
      await this.#reading;
    }
    return withCommandMentions(message, this.#ids);
  }

  /** Takes the ids from a list that is on its way. If it fails, the ids that are known stay. */
  learnFrom(listing: Promise<readonly APIApplicationCommand[]>): void {
    const learning = listing
      .then((commands) => {
        this.#ids = idsOf(commands);
      })
      .catch(() => {});
    this.#reading = Promise.race([learning, sleep(LONGEST_WAIT, null, { ref: false })]);
    const endPause = () => {
      this.#reading = null;
    };
    void learning.then(() => setTimeout(endPause, PAUSE).unref());
  }
}
