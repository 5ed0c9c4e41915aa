import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import type { Messenger } from '../chat/messenger.js';
import type { RequestHandler } from '../chat/request.js';
import type { Application } from './application.js';
import { registerCommands } from './commands.js';
import type { Sharding } from './connection.js';
import { Gateway } from './gateway.js';
import { DiscordMessenger } from './messenger.js';
import { type Outcome, Responder } from './responder.js';
import { type Access, createRest, describeFailure, isRefusal } from './rest.js';

const GLOBAL_REQUESTS_PER_SECOND = 50;
const REGISTER_AGAIN_AFTER = 30_000;

interface Parts {
  readonly access: Access;
  readonly application: Application;
  readonly sharding: Sharding;
  readonly log: Logger;
  readonly count?: (outcome: Outcome) => void;
}

/** The bot's side of Discord: a messenger at once, and the desk's commands for as long as `serve` runs. */
export class DiscordAdapter {
  readonly messenger: Messenger;
  readonly #rest: REST;
  #gateway: Gateway | undefined;

  constructor(private readonly parts: Parts) {
    const { access, application, sharding, log } = parts;
    // The limit is the bot's, not the process's, so each process takes its shards' share.
    const share = (GLOBAL_REQUESTS_PER_SECOND * sharding.shards.length) / sharding.shardCount;
    this.#rest = createRest(access, { globalRequestsPerSecond: Math.max(1, Math.floor(share)) });
    this.messenger = new DiscordMessenger(this.#rest, application.botId, log);
  }

  liveShards(): number[] {
    return this.#gateway?.liveShards() ?? [];
  }

  /**
   * Serves until stopped, and then answers the interactions in hand. Gives null, or what the host must do
   * if Discord will not have the bot.
   */
  async serve(requestHandler: RequestHandler, stop: AbortSignal): Promise<string | null> {
    const { access, application, sharding, log, count } = this.parts;
    const responder = new Responder({ access, applicationId: application.id, requestHandler, log, count });
    const onInteraction = responder.receive.bind(responder);
    if (sharding.shards.includes(0)) await this.#register(requestHandler, stop);
    this.#gateway = new Gateway({ access, sharding, log, onInteraction });
    const cure = await this.#gateway.run(stop);
    await responder.finish();
    return cure;
  }

  /** A failure does not stop the bot: buttons, and the commands that Discord already holds, still work. */
  async #register(requestHandler: RequestHandler, stop: AbortSignal): Promise<void> {
    const { application, log } = this.parts;
    try {
      if (await registerCommands(this.#rest, application.id, requestHandler.commands))
        log.info('Registered the commands');
    } catch (error) {
      log.error({ failure: describeFailure(error) }, 'Could not register the commands');
      if (isRefusal(error)) return;
      setTimeout(() => stop.aborted || this.#register(requestHandler, stop), REGISTER_AGAIN_AFTER).unref();
    }
  }
}
