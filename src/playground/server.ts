import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { packagePath } from '../package-path.js';
import { translator } from '../text/translate.js';
import { callEndpoint, isEndpoint, localeOf } from './api.js';
import type { PlaygroundOptions } from './handlers.js';
import { checkHostAndOrigin, HttpError, readJson, SECURITY_HEADERS } from './http-checks.js';
import { pageSetupOf } from './page-setup.js';

/** How long shutdown waits for requests. It needs a limit, because a body may never arrive. */
const SHUTDOWN_WAIT_MS = 3000;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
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

/** The package folder that holds the page's files, by file extension. */
const PAGE_FOLDERS: Readonly<Record<string, string>> = {
  '.css': 'src/playground/page',
  '.html': 'src/playground/page',
  '.js': 'dist/src/playground/browser',
  '.png': 'assets/emoji',
  '.svg': 'src/playground/page',
  '.ttf': 'assets/fonts',
};

interface HttpReply {
  readonly extension: string;
  readonly body: string | Uint8Array;
  /** The content at this URL never changes, so the browser may cache it. */
  readonly immutable?: boolean;
}

const json = (value: unknown): HttpReply => ({ extension: '.json', body: JSON.stringify(value) });

function pageFile(name: string): HttpReply | null {
  const extension = extname(name);
  const folder = PAGE_FOLDERS[extension];
  if (!folder || !/^[\w-]+\.\w+$/.test(name) || !existsSync(packagePath(folder, name))) return null;
  // Each edit of a message draws its emoji again, and they would flicker if they were fetched each time.
  return { extension, body: readFileSync(packagePath(folder, name)), immutable: extension === '.png' };
}

async function route(
  options: PlaygroundOptions,
  request: IncomingMessage,
  locale: string,
): Promise<HttpReply | null> {
  const path = request.url?.split('?')[0] ?? '';
  const [, folder, name = ''] = /^\/(?:(api|files|offers)\/)?(.*)$/.exec(path) ?? [];
  if (request.method === 'POST' && folder === 'api' && isEndpoint(name)) {
    return json(await callEndpoint(options, name, await readJson(request), locale));
  }
  if (request.method !== 'GET' && request.method !== 'HEAD') return null;
  if (folder === 'api') return name === 'setup' ? json(pageSetupOf(options, locale)) : null;
  if (folder === 'offers') {
    const game = options.featuredGames[Number(name)];
    return game ? { extension: '.png', body: await game.picture(translator(locale)) } : null;
  }
  if (folder !== 'files') return pageFile(name || 'index.html');
  const body = options.channels.attachments.read(name);
  return body && { extension: extname(name), body, immutable: true };
}

function send(response: ServerResponse, status: number, { extension, body, immutable }: HttpReply): void {
  response.writeHead(status, {
    ...SECURITY_HEADERS,
    'content-type': CONTENT_TYPES[extension] ?? 'application/octet-stream',
    'cache-control': immutable ? 'private, max-age=86400, immutable' : 'no-store',
    // Closing the connection avoids reading the rest of an oversized body.
    ...(status === 413 && { connection: 'close' }),
  });
  response.end(body);
}

/** Serves the page on a listening server. Returns a function that finishes open requests and closes it. */
export function serve(server: Server, options: PlaygroundOptions, log: Logger): () => Promise<void> {
  const eventStreams = new Set<ServerResponse>();
  const requests = new PQueue();
  // Events carry no data, so they cannot leak a hand. Each page then fetches its own screen.
  options.channels.on('change', () => {
    for (const stream of eventStreams) stream.write('data: change\n\n');
  });

  function openEventStream(response: ServerResponse): void {
    response.writeHead(200, { ...SECURITY_HEADERS, 'content-type': 'text/event-stream' });
    response.write('retry: 500\ndata: change\n\n');
    eventStreams.add(response);
    response.on('close', () => eventStreams.delete(response));
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const locale = localeOf(request.headers['accept-language']);
    try {
      checkHostAndOrigin(request);
      if (request.method === 'GET' && request.url === '/api/events') return openEventStream(response);
      const reply = await route(options, request, locale);
      if (!reply) throw new HttpError(404, 'There is nothing here. The playground is at /.');
      send(response, 200, reply);
    } catch (error) {
      if (error instanceof HttpError)
        return send(response, error.status, { extension: '.txt', body: error.message });
      if (request.readableAborted) return;
      log.error({ err: error }, 'The playground could not answer a request');
      send(response, 500, { extension: '.txt', body: translator(locale)('playground-fault') });
    }
  }

  server.on('request', (request, response) => requests.add(() => handle(request, response)));

  return async () => {
    const closed = once(server.close(), 'close');
    await Promise.race([requests.onIdle(), setTimeout(SHUTDOWN_WAIT_MS, null, { ref: false })]);
    server.closeAllConnections();
    await closed;
  };
}
