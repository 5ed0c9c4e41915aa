import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { packagePath } from '../package-path.js';
import { languageOf, translator } from '../text/translate.js';
import { call, isCall, localeOf } from './api.js';
import { checkSender, Rejection, readJson, SAFE_HEADERS } from './http-checks.js';
import { type Parts, setupOf } from './handlers.js';

/** How long a stop waits for a request, which may be one whose body never comes. */
const GRACE_MS = 3000;

const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.gif': 'image/gif',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
  '.txt': 'text/plain; charset=utf-8',
};

/** Where the page's own files lie in the package, by their ending. */
const FOLDERS: Readonly<Record<string, string>> = {
  '.css': 'src/playground/page',
  '.html': 'src/playground/page',
  '.js': 'dist/src/playground/browser',
  '.svg': 'src/playground/page',
  '.ttf': 'assets/fonts',
};

interface Reply {
  readonly ending: string;
  readonly body: string | Uint8Array;
  /** Never changes under its address. */
  readonly lasting?: boolean;
}

const json = (value: unknown): Reply => ({ ending: '.json', body: JSON.stringify(value) });

function pageFile(name: string): Reply | null {
  const ending = extname(name);
  const folder = FOLDERS[ending];
  if (!folder || !/^[\w-]+\.\w+$/.test(name) || !existsSync(packagePath(folder, name))) return null;
  return { ending, body: readFileSync(packagePath(folder, name)) };
}

async function route(parts: Parts, request: IncomingMessage, locale: string): Promise<Reply | null> {
  const path = request.url?.split('?')[0] ?? '';
  const [, folder, name = ''] = /^\/(?:(api|files|offers)\/)?(.*)$/.exec(path) ?? [];
  if (request.method === 'POST' && folder === 'api' && isCall(name)) {
    return json(await call(parts, name, await readJson(request), locale));
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') return null;
  if (folder === 'api') return name === 'setup' ? json(setupOf(parts, locale)) : null;
  if (folder === 'offers') {
    const offer = parts.offers[Number(name)];
    return offer ? { ending: '.png', body: await offer.picture(translator(languageOf(locale))) } : null;
  }
  if (folder !== 'files') return pageFile(name || 'index.html');
  const body = parts.rooms.shelf.read(name);
  return body && { ending: extname(name), body, lasting: true };
}

function send(response: ServerResponse, status: number, { ending, body, lasting }: Reply): void {
  response.writeHead(status, {
    ...SAFE_HEADERS,
    'content-type': TYPES[ending] ?? 'application/octet-stream',
    'cache-control': lasting ? 'private, max-age=86400, immutable' : 'no-store',
    // The rest of an oversized body is not worth reading.
    ...(status === 413 && { connection: 'close' }),
  });
  response.end(body);
}

/** Serves the page on a server that is listening. Gives a function that finishes the requests in hand and closes. */
export function serve(server: Server, parts: Parts, log: Logger): () => Promise<void> {
  const watchers = new Set<ServerResponse>();
  const inHand = new Set<Promise<unknown>>();
  // An event says only that something changed; each page then asks for what its seat may see.
  parts.rooms.on('change', () => {
    for (const watcher of watchers) watcher.write('data: change\n\n');
  });

  function watch(response: ServerResponse): void {
    response.writeHead(200, { ...SAFE_HEADERS, 'content-type': 'text/event-stream' });
    response.write('retry: 500\ndata: change\n\n');
    watchers.add(response);
    response.on('close', () => watchers.delete(response));
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const locale = localeOf(request.headers['accept-language']);
    try {
      checkSender(request);
      if (request.method === 'GET' && request.url === '/api/events') return watch(response);
      const reply = await route(parts, request, locale);
      if (!reply) throw new Rejection(404, 'There is nothing here. The playground is at /.');
      send(response, 200, reply);
    } catch (error) {
      if (error instanceof Rejection)
        return send(response, error.status, { ending: '.txt', body: error.message });
      if (request.readableAborted) return;
      log.error({ err: error }, 'The playground could not answer a request');
      send(response, 500, { ending: '.txt', body: translator(languageOf(locale))('playground-fault') });
    }
  }

  server.on('request', (request, response) => {
    const work = handle(request, response).finally(() => inHand.delete(work));
    inHand.add(work);
  });

  return async () => {
    const closed = once(server.close(), 'close');
    await Promise.race([Promise.all(inHand), setTimeout(GRACE_MS, null, { ref: false })]);
    server.closeAllConnections();
    await closed;
  };
}
