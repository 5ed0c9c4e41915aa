import type { Directory } from '../chat/directory.js';
import { isRecent } from '../clocks/system-clock.js';
import { MINUTE, SECOND } from '../time-units.js';
import type { ServedServers } from './served-servers.js';

/** So that a person who keeps asking costs few requests. */
const KEPT_FOR = 10 * MINUTE;
/** Someone who was turned away may just have joined a server. */
const REFUSAL_KEPT_FOR = 30 * SECOND;

interface Known {
  /** A served server that the person is in. Null if they are in none. */
  readonly serverId: string | null;
  readonly at: number;
}

/** Says who is a member of a server that the bot serves. Only they may play in their DM. */
export class Members {
  readonly #known = new Map<string, Known>();

  constructor(
    private readonly directory: Directory,
    private readonly served: ServedServers,
    private readonly now: () => number,
  ) {}

  /** Null if Discord does not say, and the person is not known from before. */
  async includes(userId: string): Promise<boolean | null> {
    const known = this.#known.get(userId);
    if (known && isRecent(known.at, known.serverId ? KEPT_FOR : REFUSAL_KEPT_FOR, this.now()))
      return known.serverId !== null;
    const joined = await this.directory.joinedServers().catch(() => null);
    let isUnsure = joined === null;
    // The server in which they were last found is asked first.
    const isLast = (serverId: string) => Number(serverId === known?.serverId);
    const likeliestFirst = (joined ?? []).toSorted((one, other) => isLast(other) - isLast(one));
    for (const serverId of likeliestFirst) {
      const isMember =
        (await this.served.serves(serverId)) && (await this.directory.isMember(serverId, userId));
      if (isMember) return this.#note(userId, serverId);
      isUnsure ||= isMember === null;
    }
    if (isUnsure) return known?.serverId ? this.#note(userId, known.serverId) : null;
    return this.#note(userId, null);
  }

  #note(userId: string, serverId: string | null): boolean {
    this.#known.set(userId, { serverId, at: this.now() });
    return serverId !== null;
  }
}
