import { DefaultRestOptions, type RESTOptions, type ResponseLike } from '@discordjs/rest';
import { z } from 'zod';
import { HOUR } from '../../time-units.js';

/** The library waits out a shorter rate limit by itself. */
export const MAX_RATE_LIMIT_WAIT = 10_000;
/** One request an hour does no harm, and a wrong header then cannot stop the bot for days. */
const LONGEST_HOLD = HOUR;
/** After this many refusals in a row, each one holds requests back, because refusals count towards a ban. */
const FREE_REFUSALS = 5;
const HOLD_AFTER_REFUSAL = 5000;
/** A token is dead if Discord has done nothing but refuse it for this long. */
const TOKEN_GRACE = 15_000;

/** Discord's errors have a code. Its rate limits say how long to wait. Cloudflare's have neither, or the code 0. */
const errorSchema = z.object({ code: z.int() });
const rateLimitSchema = z.union([z.object({ retry_after: z.number() }), z.object({ code: z.int().min(1) })]);

function isDiscordsOwn(status: number, body: string): boolean {
  try {
    return (status === 429 ? rateLimitSchema : errorSchema).safeParse(JSON.parse(body)).success;
  } catch {
    return false;
  }
}

/** Discord answered 401. That can be a stray answer, so it says nothing of the request's channel, nor yet of the token. */
export class TokenRefused extends Error {
  constructor() {
    super('HTTP 401: the token was refused');
  }
}

/** Keeps requests back after a refusal that would meet every one of them. */
class Hold {
  #until = 0;
  #refusals = 0;
  #firstRefusalAt = 0;

  constructor(private readonly reason: string) {}

  /** How long the refusals in a row have lasted, or 0 while they are few. */
  get refusedFor(): number {
    return this.#refusals < FREE_REFUSALS ? 0 : performance.now() - this.#firstRefusalAt;
  }

  throwIfHeld(): void {
    const left = this.#until - performance.now();
    if (left > 0) throw new Error(`${this.reason}, so requests wait for ${Math.ceil(left / 1000)} s`);
  }

  holdFor(milliseconds: number): void {
    this.#until = Math.max(this.#until, performance.now() + Math.min(milliseconds, LONGEST_HOLD));
  }

  noteRefusal(): void {
    if (this.#refusals++ === 0) this.#firstRefusalAt = performance.now();
    if (this.#refusals >= FREE_REFUSALS) this.holdFor(HOLD_AFTER_REFUSAL);
  }

  noteAnswer(): void {
    this.#refusals = 0;
  }
}

/**
 * All of a process's requests pass through this. It turns a block by Cloudflare, and a 401, into failures of the
 * network: the library would take them for refusals of one request, and would forget its token after the 401.
 */
export class ApiGate {
  readonly #address = new Hold('this address is blocked on the way to Discord');
  /** Answers to interactions carry no token, and are not held by this. */
  readonly #token = new Hold('Discord is turning the bot away');
  readonly #tokenDied = new AbortController();

  get tokenDied(): AbortSignal {
    return this.#tokenDied.signal;
  }

  readonly makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    const hasToken = 'Authorization' in (init.headers ?? {});
    this.#address.throwIfHeld();
    if (hasToken) this.#token.throwIfHeld();
    const response = await DefaultRestOptions.makeRequest(url, init);
    // A proxy's 413 is about the files of this one request.
    if (response.status >= 500 || response.status === 413) return response;
    const answer = response.status < 400 ? response : await this.#ownRefusal(response);
    this.#address.noteAnswer();
    if (hasToken) this.#judgeToken(answer);
    return answer;
  };

  /** Throws unless the refusal is Discord's. */
  async #ownRefusal(response: ResponseLike): Promise<ResponseLike> {
    const { status, headers } = response;
    const body = await response.text();
    if (isDiscordsOwn(status, body))
      return new Response(body, { status, headers: [...headers] }) as ResponseLike;
    this.#address.noteRefusal();
    this.#address.holdFor(retryAfterOf(response));
    throw new Error(`HTTP ${status} from Cloudflare or a proxy, and not from Discord`);
  }

  #judgeToken(answer: ResponseLike): void {
    if (answer.status === 401) {
      this.#token.noteRefusal();
      if (this.#token.refusedFor >= TOKEN_GRACE) this.#tokenDied.abort();
      throw new TokenRefused();
    }
    this.#token.noteAnswer();
    const wait = answer.headers.has('x-ratelimit-global') ? retryAfterOf(answer) : 0;
    if (wait > MAX_RATE_LIMIT_WAIT) this.#token.holdFor(wait);
  }
}

/** The header has seconds, or a date. */
function retryAfterOf({ headers }: ResponseLike): number {
  const text = headers.get('retry-after') ?? '0';
  return (Number.isNaN(Number(text)) ? Date.parse(text) - Date.now() : Number(text) * 1000) || 0;
}
