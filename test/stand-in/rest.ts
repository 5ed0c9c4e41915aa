import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApiError, assertValid } from './api-error.js';
import { type Failure, Faults, type Refusal } from './faults.js';
import { REQUESTS_PER_SECOND } from './limits.js';
import type { Upload } from './message.js';
import { openApiCheck } from './openapi.js';
import type { MessageBody } from './payloads.js';
import { ROUTES, type RouteName } from './routes.js';
import type { DiscordState } from './state.js';

const MATCHERS = Object.entries(ROUTES).map(([name, [method, template, handle]]) => ({
  name: name as RouteName,
  method,
  handle,
  pattern: new RegExp(
    `^/api/v10${template.replace(/\{\w+_id\}/g, '(\\d+)').replace(/\{\w+\}/g, '([^/]+)')}$`,
  ),
  check: openApiCheck(method, template),
  // These routes need no bot token, and are outside the global rate limit.
  usesInteractionToken: template.includes('_token}'),
}));

export interface Call {
  /** Undefined if no route matches. */
  readonly route: RouteName | undefined;
  /** The ids in its path, in order. */
  readonly ids: string[];
  status?: number;
  code?: number;
  failure?: Failure;
}

/** For benchmarks: parses only the form's JSON, and treats each listed file as empty. */
function parseJsonPartOnly(bytes: Buffer): { body: unknown; uploads: Upload[] } {
  const start = bytes.indexOf('\r\n\r\n', bytes.indexOf('name="payload_json"')) + 4;
  const body: MessageBody = JSON.parse(bytes.toString('utf8', start, bytes.indexOf('\r\n', start)));
  const uploads = (body.attachments ?? []).map(({ id, filename }) => ({
    index: id,
    name: filename,
    data: Buffer.alloc(0),
  }));
  return { body, uploads };
}

async function readBody(
  request: IncomingMessage,
  bytes: Buffer,
  jsonOnly: boolean,
): Promise<{ body: unknown; uploads: Upload[] }> {
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/'))
    return { body: bytes.length > 0 ? JSON.parse(`${bytes}`) : undefined, uploads: [] };
  if (jsonOnly) return parseJsonPartOnly(bytes);
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads: Upload[] = [];
  for (const [key, file] of form) {
    const index = /^files\[(\d+)\]$/.exec(key)?.[1];
    if (!index) continue;
    assertValid(typeof file !== 'string', `${key} is not a file`);
    uploads.push({ index, name: file.name, data: Buffer.from(await file.arrayBuffer()) });
  }
  return { body: JSON.parse(String(form.get('payload_json') ?? '{}')), uploads };
}

function send(response: ServerResponse, status: number, body?: object, headers = {}) {
  response.writeHead(status, { ...(body && { 'content-type': 'application/json' }), ...headers });
  response.end(body && JSON.stringify(body));
}

function sendRateLimit(response: ServerResponse, seconds: number, global: boolean, moreHeaders = {}) {
  const headers = {
    'retry-after': `${seconds}`,
    ...(global && { 'x-ratelimit-global': 'true' }),
    ...moreHeaders,
  };
  send(response, 429, { message: 'You are being rate limited.', retry_after: seconds, global }, headers);
}

function sendRefusal(response: ServerResponse, { status, code }: Refusal) {
  const headers = status === 429 ? { 'retry-after': '30' } : {};
  send(response, status, { code, message: 'Refused' }, headers);
}

/** The headers of a route's rate limit bucket when it has no requests left. */
function emptyBucketHeaders(seconds: number) {
  return {
    'x-ratelimit-bucket': 'stand-in-bucket',
    'x-ratelimit-limit': '5',
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': (Date.now() / 1000 + seconds).toFixed(3),
    'x-ratelimit-reset-after': seconds.toFixed(3),
    'x-ratelimit-scope': 'user',
  };
}

function sendPage(response: ServerResponse, status: number, headers = {}) {
  response.writeHead(status, { 'content-type': 'text/html; charset=UTF-8', ...headers });
  response.end(
    '<!doctype html><title>Access denied | discord.com used Cloudflare to restrict access</title>',
  );
}

const SEND_FAILURE: Record<Failure, (response: ServerResponse) => void> = {
  429: (response) => sendRateLimit(response, 0.2, false),
  'long-429': (response) => sendRateLimit(response, 60, false, emptyBucketHeaders(60)),
  'global-429': (response) => sendRateLimit(response, 60, true),
  401: (response) => send(response, 401, { message: '401: Unauthorized', code: 0 }),
  'html-403': (response) => sendPage(response, 403),
  'html-429': (response) => sendPage(response, 429, { 'retry-after': '600' }),
  'json-429': (response) =>
    send(
      response,
      429,
      { message: 'You are being blocked from accessing our API', code: 0 },
      { 'retry-after': '600' },
    ),
  40003: (response) =>
    send(response, 400, { message: 'You are opening direct messages too fast', code: 40003 }),
  500: (response) => send(response, 500, { message: '500: Internal Server Error', code: 0 }),
  reset: (response) => response.socket?.resetAndDestroy(),
  'done-then-502': (response) => send(response, 502),
  'done-then-reset': (response) => response.socket?.resetAndDestroy(),
  'done-then-closed': (response) => response.socket?.end(),
};

/** The part of Discord's REST API that the bot uses. */
export class Rest {
  readonly faults = new Faults();
  readonly calls: Call[] = [];
  /** Describes each request that was refused as invalid. It stays empty if the bot is correct. */
  readonly violations: string[] = [];
  #rateWindow = { endsAt: 0, requests: 0 };

  constructor(private readonly state: DiscordState) {}

  async serve(request: IncomingMessage, response: ServerResponse) {
    // An incomplete request, as from a killed bot, is ignored.
    const bytes = await request.toArray().then(Buffer.concat, () => null);
    if (!bytes) return;
    const url = new URL(request.url ?? '', 'http://127.0.0.1');
    const path = decodeURIComponent(url.pathname);
    const route = MATCHERS.find(({ method, pattern }) => method === request.method && pattern.test(path));
    const call: Call = { route: route?.name, ids: route?.pattern.exec(path)?.slice(1) ?? [] };
    this.calls.push(call);
    response.on('finish', () => Object.assign(call, { status: response.statusCode }));

    const hasPicture = bytes.includes('Content-Type: image/');
    const { failure, refusal, before, after } = this.faults.planFor(call.route, call.ids[0], hasPicture);
    call.failure = failure;
    await before?.();
    if (refusal) {
      call.code = refusal.code;
      return sendRefusal(response, refusal);
    }
    if (failure && !failure.startsWith('done')) return SEND_FAILURE[failure](response);
    if (!route?.usesInteractionToken && this.#isOverLimit()) return sendRateLimit(response, 1, true);

    let answer: [status: number, body: object | undefined];
    try {
      if (!route) throw new ApiError('notFound');
      const isBot = request.headers.authorization === `Bot ${this.state.token}`;
      if (!route.usesInteractionToken && !isBot) throw new ApiError('unauthorized');
      const { body, uploads } = await readBody(request, bytes, this.state.discardsUploads);
      route.check(url.searchParams, body);
      // A body of the wrong shape makes the handler throw, which counts as a violation.
      const result = route.handle(this.state, {
        ids: call.ids,
        query: url.searchParams,
        body: body as never,
        uploads,
      });
      answer = [result ? 200 : 204, result];
    } catch (error) {
      const apiError =
        error instanceof ApiError
          ? error
          : new ApiError('invalid', error instanceof Error ? error.stack : String(error));
      if (apiError.isViolation)
        this.violations.push(`${request.method} ${call.route ?? path}: ${apiError.message}`);
      call.code = apiError.code;
      answer = [apiError.status, { code: apiError.code, message: apiError.message }];
    }
    await after?.();
    return failure ? SEND_FAILURE[failure](response) : send(response, ...answer);
  }

  #isOverLimit(): boolean {
    const now = performance.now();
    if (now >= this.#rateWindow.endsAt) this.#rateWindow = { endsAt: now + 1000, requests: 0 };
    return ++this.#rateWindow.requests > REQUESTS_PER_SECOND;
  }
}
