import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { Failure, fileErrorText } from '../failure.js';
import type { Settings } from '../settings/settings.js';

/** One check for each part of the bot. A part is down if its check returns false or throws. */
export type HealthChecks = Readonly<Record<string, () => unknown>>;

export interface Monitor {
  /** Null if `HTTP_PORT` is unset. */
  readonly port: number | null;
  count(event: string): void;
  close(): Promise<void>;
}

/** Monitors may compare the whole of a healthy answer, so these parts are named in it only when they are down. */
const NAMED_ONLY_WHEN_DOWN = ['api'];

async function runChecks(checks: HealthChecks): Promise<[part: string, up: boolean][]> {
  return Promise.all(
    Object.entries(checks).map(async ([part, check]): Promise<[string, boolean]> => {
      try {
        return [part, (await check()) !== false];
      } catch {
        return [part, false];
      }
    }),
  );
}

/** Serves `/healthz` and `/metrics`, if `HTTP_PORT` is set. */
export async function startMonitor(
  { httpHost, httpPort }: Pick<Settings, 'httpHost' | 'httpPort'>,
  log: Logger,
  checks: HealthChecks,
): Promise<Monitor> {
  const registry = new Registry();
  const registers = [registry];
  const events = new Counter({
    name: 'portolan_events_total',
    help: 'Things that have happened, by kind.',
    labelNames: ['event'],
    registers,
  });
  const count = (event: string) => events.inc({ event });
  if (httpPort === undefined) return { port: null, count, close: async () => undefined };

  collectDefaultMetrics({ register: registry });
  const up = new Gauge({
    name: 'portolan_up',
    help: 'Whether a part is working.',
    labelNames: ['part'],
    registers,
  });

  async function respond(path: string | undefined, response: ServerResponse): Promise<void> {
    const send = (status: number, type: string, body: string) =>
      void response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
    if (path !== '/healthz' && path !== '/metrics')
      return send(404, 'text/plain', 'Try /healthz or /metrics.\n');
    const parts = await runChecks(checks);
    if (path === '/metrics') {
      for (const [part, working] of parts) up.set({ part }, Number(working));
      return send(200, registry.contentType, await registry.metrics());
    }
    const named = parts.filter(([part, working]) => !working || !NAMED_ONLY_WHEN_DOWN.includes(part));
    const report = Object.fromEntries(named.map(([part, working]) => [part, working ? 'up' : 'down']));
    send(
      parts.every(([, working]) => working) ? 200 : 503,
      'application/json',
      `${JSON.stringify(report)}\n`,
    );
  }

  const server = createServer((request, response) => {
    respond(request.url?.split('?')[0], response).catch((err) => {
      log.error({ err }, 'The metrics could not be collected.');
      response.writeHead(500).end();
    });
  });
  await once(server.listen(httpPort, httpHost), 'listening').catch((error) => {
    throw new Failure(
      `Cannot listen on ${httpHost}:${httpPort}: ${fileErrorText(error)}. Change HTTP_PORT or HTTP_HOST.`,
    );
  });
  const { port } = server.address() as AddressInfo;
  log.info({ host: httpHost, port }, 'Serving /healthz and /metrics.');

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close');
    server.closeAllConnections();
    await closed;
  }
  return { port, count, close };
}
