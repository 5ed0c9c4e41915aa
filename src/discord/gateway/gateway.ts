import { setMaxListeners } from 'node:events';
import {
  type APIInteraction,
  GatewayDispatchEvents as Event,
  GatewayCloseCodes,
  type GatewayDispatchPayload,
} from 'discord-api-types/v10';
import type { Logger } from 'pino';
import { shardOf } from '../../chat/shards.js';
import { WRONG_TOKEN_ADVICE } from '../application.js';
import { NameCache, type NameLookup } from '../name-cache.js';
import { type Access, gateOf } from '../rest/rest.js';
import { SessionBudget } from './session-budget.js';
import { Shard } from './shard.js';
import type { ServerListener } from './shard-servers.js';

const MAX_DOWNTIME = 180_000;
/** Discord lets one shard identify every five seconds. */
const EXTRA_DOWNTIME_PER_SHARD = 7000;

/** What the host must do after a close code that forbids reconnecting. Undefined for other codes. */
function adviceFor(closeCode: number): string | undefined {
  switch (closeCode) {
    case GatewayCloseCodes.AuthenticationFailed:
      return WRONG_TOKEN_ADVICE;
    case GatewayCloseCodes.InvalidShard:
      return 'Discord does not accept these shards. Check SHARD_COUNT and SHARDS.';
    case GatewayCloseCodes.ShardingRequired:
      return 'The bot is in too many servers for its shards. Raise SHARD_COUNT to one for every 1,000 servers or so.';
    case GatewayCloseCodes.InvalidAPIVersion:
    case GatewayCloseCodes.InvalidIntents:
    case GatewayCloseCodes.DisallowedIntents:
      return `Discord closed the gateway with code ${closeCode}. Upgrade Portolan.`;
    default:
      return undefined;
  }
}

/** Which of the bot's shards this process runs. */
export interface Sharding {
  readonly shardCount: number;
  readonly shards: readonly number[];
}

interface GatewayOptions extends ServerListener {
  readonly access: Access;
  readonly sharding: Sharding;
  readonly log: Logger;
  /** How long a shard may be down before its connection is replaced, in milliseconds. */
  readonly maxDowntime?: number;
  onInteraction(interaction: APIInteraction, names: NameLookup): void;
  readonly onChannelDeleted?: ((serverId: string, channelId: string) => void) | undefined;
}

/** This process's shards. It does not use the `Client` of discord.js, which builds and caches objects for each interaction. */
export class Gateway {
  readonly #names = new NameCache();
  readonly #shards: Shard[];
  /** Its reason is the advice for the host. */
  readonly #rejected = new AbortController();

  constructor(private readonly options: GatewayOptions) {
    const { access, sharding, log, onJoin, onEmptyShard } = options;
    const { shardCount, shards } = sharding;
    const shared = {
      ...{ token: access.token, shardCount, log, onJoin, onEmptyShard },
      budget: new SessionBudget(access, shardCount),
      maxDowntime: options.maxDowntime ?? MAX_DOWNTIME + EXTRA_DOWNTIME_PER_SHARD * shards.length,
      onDispatch: (event: GatewayDispatchPayload) => this.#handle(event),
      onClose: (code: number) => {
        const advice = adviceFor(code);
        if (advice) this.#rejected.abort(advice);
      },
    };
    this.#shards = shards.map((id) => new Shard({ id, ...shared }));
  }

  liveShards(): number[] {
    return this.#shards.filter(({ isLive }) => isLive).map(({ id }) => id);
  }

  isInServer(serverId: string): boolean | null {
    if (!/^\d+$/.test(serverId)) return null;
    const shardId = shardOf(serverId, this.options.sharding.shardCount);
    return this.#shards.find(({ id }) => id === shardId)?.isInServer(serverId) ?? null;
  }

  /** Returns null when stopped, or advice for the host if Discord rejects the bot. */
  async run(stop: AbortSignal): Promise<string | null> {
    const { tokenDied } = gateOf(this.options.access);
    const rejected = this.#rejected.signal;
    const ended = AbortSignal.any([stop, tokenDied, rejected]);
    // Every shard waits on it.
    setMaxListeners(0, ended);
    await Promise.all(this.#shards.map((shard) => shard.run(ended)));
    if (tokenDied.aborted) return WRONG_TOKEN_ADVICE;
    return rejected.aborted ? String(rejected.reason) : null;
  }

  #handle(event: GatewayDispatchPayload): void {
    const { onInteraction, onChannelDeleted } = this.options;
    if (event.t === Event.InteractionCreate) onInteraction(event.d, this.#names);
    else this.#names.update(event);
    if ((event.t === Event.ChannelDelete || event.t === Event.ThreadDelete) && event.d.guild_id)
      onChannelDeleted?.(event.d.guild_id, event.d.id);
  }
}
