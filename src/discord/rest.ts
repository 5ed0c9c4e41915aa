import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, RateLimitError, REST, type RESTOptions, type RouteLike } from 'discord.js';

/** How to reach Discord as the bot. */
export interface Access {
  readonly token: string;
  readonly apiUrl: string;
}

const LONGEST_RATE_LIMIT_WAIT = 10_000;

export function createRest({ token, apiUrl }: Access, options: Partial<RESTOptions> = {}): REST {
  return new REST({
    api: apiUrl,
    // Its own retries come with no pause, miss a closed socket, and repeat what is not safe to repeat.
    retries: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_RATE_LIMIT_WAIT,
    // There is a queue for each channel and each interaction, kept for an hour by default.
    handlerSweepInterval: 60_000,
    ...options,
  }).setToken(token);
}

/** One GET with a client of its own. A client forgets its token after a 401, so a shared one could not retry. */
export async function getWithNewClient<Body>(access: Access, route: RouteLike): Promise<Body> {
  const rest = createRest(access, { timeout: 10_000 });
  try {
    return (await rest.get(route)) as Body;
  } finally {
    // These timers would keep the client in memory.
    rest.clearHashSweeper();
    rest.clearHandlerSweeper();
  }
}

/** Whether Discord understood the request and said no, with one of these codes if any are given. */
export function isRefusal(error: unknown, ...codes: number[]): error is DiscordAPIError {
  return error instanceof DiscordAPIError && (codes.length === 0 || codes.includes(Number(error.code)));
}

/** Makes a request that is safe to repeat, again after each pause in turn while it fails for a passing reason. */
export async function retry<T>(pauses: readonly number[], request: () => Promise<T>): Promise<T> {
  for (const pause of pauses) {
    try {
      return await request();
    } catch (error) {
      if (isRefusal(error) || error instanceof RateLimitError) throw error;
    }
    await sleep(pause);
  }
  return request();
}

/** Safe to log. The errors of discord.js carry the request's body and address: a hand, and a token. */
export function describeFailure(error: unknown): string {
  if (error instanceof RateLimitError) return `rate limited for ${Math.ceil(error.retryAfter / 1000)} s`;
  if (isRefusal(error)) return `HTTP ${error.status}, code ${error.code}: ${error.message}`;
  if (!(error instanceof Error)) return 'unknown failure';
  return error.message || ('code' in error ? String(error.code) : error.name);
}
