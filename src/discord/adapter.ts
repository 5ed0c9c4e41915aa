import type { GatewayGuildCreateDispatchData } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Directory, Joining } from '../chat/directory.js';
import { type OwnEmoji, readOwnEmoji } from '../chat/emoji-files.js';
import type { Messenger } from '../chat/messenger.js';
import type { RequestHandler } from '../chat/request.js';
import type { Application } from './application.js';
import { registerCommands } from './commands.js';
import { DiscordDirectory } from './directory.js';
import { DOCTOR_PREFIX, hasIdPrefix } from './doctor-ids.js';
import { ApplicationEmoji } from './emoji.js';
import { meaningOf } from './error-codes.js';
import { Gateway, type Sharding } from './gateway/gateway.js';
import { joiningOf, keepWelcoming } from './joining.js';
import { Mentions } from './mentions.js';
import { DiscordMessenger } from './messenger.js';
import { type Outcome, Responder } from './responder.js';
import { PacedRest } from './rest/paced-rest.js';
import { GLOBAL_REQUESTS_PER_SECOND, RequestBudget } from './rest/request-budget.js';
import { type Access, describeFailure } from './rest/rest.js';

const REGISTER_RETRY_DELAY = 30_000;

interface DiscordAdapterOptions {
  readonly access: Access;
  readonly application: Application;
  readonly sharding: Sharding;
  readonly log: Logger;
  /** By default, those in assets/. */
  readonly ownEmoji?: readonly OwnEmoji[];
  readonly count?: (outcome: Outcome) => void;
  /** Also for a thread. A channel's threads go with it, and are not reported. */
  readonly onChannelDeleted?: (serverId: string, channelId: string) => void;
  /** Called when a server adds the bot, and again for a while if it rejects or gives false. */
  readonly welcome?: (joining: Joining) => Promise<boolean>;
  /** Called once the bot is connected and in no server, and again if its last server removes it. */
  readonly onNoServers?: () => void;
}

/** Connects the bot to Discord. The messenger works at once; interactions are answered while `serve` runs. */
export class DiscordAdapter {
  readonly messenger: Messenger;
  readonly directory: Directory;
  readonly #rest: PacedRest;
  readonly #mentions: Mentions;
  readonly #emoji: ApplicationEmoji;
  #gateway: Gateway | undefined;
  #hasReportedNoServers = false;

  constructor(private readonly options: DiscordAdapterOptions) {
    const { access, application, sharding, log, ownEmoji = readOwnEmoji() } = options;
    // All processes share one global rate limit, so each takes a part in proportion to its shards.
    const share = (GLOBAL_REQUESTS_PER_SECOND * sharding.shards.length) / sharding.shardCount;
    const perSecond = Math.max(1, Math.floor(share));
    this.#rest = new PacedRest(access, perSecond);
    this.#mentions = new Mentions(this.#rest, application.id);
    this.#emoji = new ApplicationEmoji(this.#rest, application.id, ownEmoji, log);
    this.messenger = new DiscordMessenger(
      this.#rest,
      application.botId,
      this.#mentions,
      this.#emoji,
      log,
      new RequestBudget(perSecond, () => this.#rest.isQueueing),
    );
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
      mentions: this.#mentions,
      emoji: this.#emoji,
      log,
      lacksBot,
      count,
    });
    const hasFirstShard = sharding.shards.includes(0);
    if (hasFirstShard) await this.#register(requestHandler, stop);
    this.#emoji.keepUpToDate({ uploads: hasFirstShard }, stop);
    this.#gateway = new Gateway({
      ...{ access, sharding, log, onChannelDeleted },
      onInteraction(interaction, names) {
        // The live check answers its own controls. It could not show its form if the bot had responded first.
        if (!hasIdPrefix(interaction, DOCTOR_PREFIX)) responder.receive(interaction, names);
      },
      onJoin: (server) => this.#join(server, stop),
      onEmptyShard: () => void this.#reportIfNoServers(),
    });
    const advice = await this.#gateway.run(stop);
    await responder.finish();
    return advice;
  }

  #join(server: GatewayGuildCreateDispatchData, stop: AbortSignal): void {
    const { application, welcome, log } = this.options;
    this.#hasReportedNoServers = false;
    const joining = joiningOf(server, application.botId);
    log.info({ server: server.id, welcomeChannel: joining?.place.channelId }, 'A server has added the bot');
    if (joining && welcome) void keepWelcoming(() => welcome(joining), log, stop);
  }

  async #reportIfNoServers(): Promise<void> {
    const { sharding, onNoServers } = this.options;
    const onOtherShards =
      sharding.shardCount > 1 ? await this.directory.joinedServers().catch(() => null) : [];
    if (onOtherShards?.length !== 0 || this.#hasReportedNoServers) return;
    this.#hasReportedNoServers = true;
    onNoServers?.();
  }

  /** A failure does not stop the bot: buttons and the commands registered earlier still work. */
  async #register(requestHandler: RequestHandler, stop: AbortSignal): Promise<void> {
    const { application, log } = this.options;
    const registering = registerCommands(this.#rest, application.id, requestHandler.commands);
    this.#mentions.learnFrom(registering.then(({ commands }) => commands));
    try {
      if ((await registering).hasChanged) log.info('Registered the commands');
    } catch (error) {
      log.error({ failure: describeFailure(error) }, 'Could not register the commands');
      if (meaningOf(error) !== 'later') return;
      setTimeout(() => stop.aborted || this.#register(requestHandler, stop), REGISTER_RETRY_DELAY).unref();
    }
  }
}
