import { setTimeout as sleep } from 'node:timers/promises';
import {
  DiscordAPIError,
  RateLimitError,
  type REST,
  type RESTOptions,
  type RouteLike,
} from '@discordjs/rest';
import { ApiGate, MAX_RATE_LIMIT_WAIT } from './api-gate.js';
import { type ClientOptions, ClockSafeRest } from './clock-safe-rest.js';

/** How to reach Discord as the bot. */
export interface Access {
  readonly token: string;
  readonly apiUrl: string;
}

const gates = new WeakMap<Access, ApiGate>();

/** Every client that is made from one `Access` shares a gate, so a ban that one of them meets holds back all. */
export function gateOf(access: Access): ApiGate {
  const gate = gates.get(access) ?? new ApiGate();
  gates.set(access, gate);
  return gate;
}

export function restOptions(access: Access): ClientOptions {
  return {
    api: access.apiUrl,
    makeRequest: gateOf(access).makeRequest,
    // The library's retries have no delay, skip a closed socket, and repeat unsafe requests. See `retry`.
    retries: 0,
    rejectOnRateLimit: ({ retryAfter }) => retryAfter > MAX_RATE_LIMIT_WAIT,
    // The library keeps a queue for each channel and interaction, by default for an hour.
    handlerSweepInterval: 60_000,
  };
}

export function createRest(access: Access, options: Partial<RESTOptions> = {}): REST {
  return new ClockSafeRest({ ...restOptions(access), ...options }, access.token);
}

/** One GET with a client of its own. It then waits behind no other request. */
export function getWithNewClient<Body>(access: Access, route: RouteLike, timeout = 10_000): Promise<Body> {
  // The library's sweepers would keep the client in memory.
  const rest = createRest(access, { timeout, hashSweepInterval: 0, handlerSweepInterval: 0 });
  return rest.get(route) as Promise<Body>;
}

/** Whether Discord refused the request with a 4xx status. If codes are given, it must have one of them. */
export function isApiError(error: unknown, ...codes: number[]): error is DiscordAPIError {
  return error instanceof DiscordAPIError && (codes.length === 0 || codes.includes(Number(error.code)));
}

function isNetworkOrServerError(error: unknown): boolean {
  return !isApiError(error) && !(error instanceof RateLimitError);
}

/** Retries after each delay, while the error is one that may pass. The request must be safe to repeat. */
export async function retry<T>(
  delays: readonly number[],
  request: () => Promise<T>,
  mayPass = isNetworkOrServerError,
): Promise<T> {
  for (const delay of delays) {
    try {
      return await request();
    } catch (error) {
      if (!mayPass(error)) throw error;
    }
    await sleep(delay);
  }
  return request();
}

/** Text that is safe to log. A discord.js error holds the request's body and URL, so cards and a token. */
export function describeFailure(error: unknown): string {
  if (error instanceof RateLimitError) return `rate limited for ${Math.ceil(error.retryAfter / 1000)} s`;
  if (isApiError(error)) return `HTTP ${error.status}, code ${error.code}: ${error.message}`;
  if (!(error instanceof Error)) return 'unknown failure';
  return error.message || ('code' in error ? String(error.code) : error.name);
}
