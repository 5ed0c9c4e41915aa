import type { Place } from '../../../src/chat/request.js';
import type { Result } from '../../../src/result.js';
import { done, refuse } from '../../../src/result.js';
import { DIRECT_LIMITS } from '../../../src/tables/limits.js';
import { HOUR, SECOND } from '../../../src/time-units.js';
import { Throttle } from '../../requests/throttle.js';

type Limited = keyof typeof DIRECT_LIMITS;

const hourly = (count: number) => new Throttle({ perSecond: count / (HOUR / SECOND), burst: count });

/** Who may play the computer in their DM, and how much. No moderator is there to stop someone who overdoes it. */
export class DirectLimits {
  readonly #throttles = {
    games: hourly(DIRECT_LIMITS.games),
    moves: hourly(DIRECT_LIMITS.moves),
    reviews: hourly(DIRECT_LIMITS.reviews),
  };

  constructor(
    private readonly servesPerson: (userId: string) => Promise<boolean | null>,
    private readonly now: () => number,
  ) {}

  /** Whether there is room for one more. On a server there always is. */
  async check(what: Limited, userId: string, place: Place): Promise<Result<void>> {
    if (place.serverId !== null) return done;
    const isServed = await this.servesPerson(userId);
    if (!isServed) return refuse(isServed === null ? 'direct-unchecked' : 'direct-not-member');
    return this.#throttles[what].hasRoom(userId, this.now())
      ? done
      : refuse(`direct-too-many-${what}`, { limit: DIRECT_LIMITS[what] });
  }

  count(what: Limited, userId: string, place: Place): void {
    if (place.serverId === null) this.#throttles[what].allows(userId, this.now());
  }

  async take(what: Limited, userId: string, place: Place): Promise<Result<void>> {
    const allowed = await this.check(what, userId, place);
    if (allowed.ok) this.count(what, userId, place);
    return allowed;
  }
}
