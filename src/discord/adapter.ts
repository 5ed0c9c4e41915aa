import type { REST } from 'discord.js';
import type { Logger } from 'pino';
import type { Directory } from '../chat/directory.js';
import type { Messenger } from '../chat/messenger.js';
import type { RequestHandler } from '../chat/request.js';
import type { Application } from './application.js';
import { registerCommands } from './commands.js';
import { DiscordDirectory } from './directory.js';
import { meaningOf } from './error-codes.js';
import { Gateway, type Sharding } from './gateway/gateway.js';
import { DiscordMessenger } from './messenger.js';
import { type Outcome, Responder } from './responder.js';
import { GLOBAL_REQUESTS_PER_SECOND } from './rest/request-budget.js';
import { type Access, createRest, describeFailure } from './rest/rest.js';

const REGISTER_RETRY_DELAY = 30_000;

interface DiscordAdapterOptions {
  readonly access: Access;
  readonly application: Application;
  readonly sharding: Sharding;
  readonly log: Logger;
  readonly count?: (outcome: Outcome) => void;
  /** Also for a thread. A channel's threads go with it, and are not reported. */
  readonly onChannelDeleted?: (serverId: string, channelId: string) => void;
}

/** Connects the bot to Discord. The messenger works at once; interactions are answered while `serve` runs. */
export class DiscordAdapter {
  readonly messenger: Messenger;
  readonly directory: Directory;
  readonly #rest: REST;
  #gateway: Gateway | undefined;

  constructor(private readonly options: DiscordAdapterOptions) {
    const { access, application, sharding, log } = options;
    // All processes share one global rate limit, so each takes a part in proportion to its shards.
    const share = (GLOBAL_REQUESTS_PER_SECOND * sharding.shards.length) / sharding.shardCount;
    const perSecond = Math.max(1, Math.floor(share));
    this.#rest = createRest(access, { globalRequestsPerSecond: perSecond });
    this.messenger = new DiscordMessenger(this.#rest, application.botId, log, perSecond);
    this.directory = new DiscordDirectory(this.#rest, application.hostName);
  }

  liveShards(): number[] {
    return this.#gateway?.liveShards() ?? [];
  }

  /** Null unless this process hears the server's shard now. A server that is only unavailable counts as in. */
  isInServer(serverId: string): boolean | null {
    return this.#gateway?.isInServer(serverId) ?? null;
  }

  /**
   * Answers interactions until stopped, then finishes those already received. Returns null, or advice for
   * the host if Discord rejects the bot.
   */
  async serve(requestHandler: RequestHandler, stop: AbortSignal): Promise<string | null> {
    const { access, application, sharding, log, count, onChannelDeleted } = this.options;
    const lacksBot = (serverId: string) => this.isInServer(serverId) === false;
    const responder = new Responder({
      access,
      applicationId: application.id,
      requestHandler,
      log,
      lacksBot,
      count,
    });
    const onInteraction = responder.receive.bind(responder);
    if (sharding.shards.includes(0)) await this.#register(requestHandler, stop);
    this.#gateway = new Gateway({ access, sharding, log, onInteraction, onChannelDeleted });
    const advice = await this.#gateway.run(stop);
    await responder.finish();
    return advice;
  }

  /** A failure does not stop the bot: buttons and the commands registered earlier still work. */
  async #register(requestHandler: RequestHandler, stop: AbortSignal): Promise<void> {
    const { application, log } = this.options;
    try {
      if (await registerCommands(this.#rest, application.id, requestHandler.commands))
        log.info('Registered the commands');
    } catch (error) {
      log.error({ failure: describeFailure(error) }, 'Could not register the commands');
      if (meaningOf(error) !== 'later') return;
      setTimeout(() => stop.aborted || this.#register(requestHandler, stop), REGISTER_RETRY_DELAY).unref();
    }
  }
}
