import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { inSoak, sized } from '../support/soak.js';
import { PlaygroundProcess } from './playground-process.js';

/** Unlike `fetch`, this lets a test choose every header. */
async function httpRequest(playground, path, { headers = {}, body = undefined } = {}) {
  const method = body === undefined ? 'GET' : 'POST';
  const sent = request(playground.url, {
    path,
    method,
    agent: false,
    headers: { 'content-type': 'application/json', ...headers },
  });
  const [response] = await once(sent.end(body), 'response');
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

describe('portolan playground', () => {
  it('answers only its own page, and changes nothing for anyone else', async () => {
    const playground = await new PlaygroundProcess().start();
    const { port } = new URL(playground.url);
    const body = '{"seat":0}';
    const open = async (options) =>
      (await httpRequest(playground, '/api/open-channel', { body, ...options })).status;

    for (const host of [`example.org:${port}`, 'localhost.example.org', '127.0.0.1.example.org']) {
      expect(await open({ headers: { host, origin: `http://${host}` } })).toBe(403);
      expect((await httpRequest(playground, '/', { headers: { host } })).status).toBe(403);
    }
    for (const origin of ['https://example.org', 'null', 'http://127.0.0.1:1']) {
      expect(await open({ headers: { origin } })).toBe(403);
    }
    for (const path of ['/api/events', '/main.js', '/offers/0']) {
      expect(
        (await httpRequest(playground, path, { headers: { 'sec-fetch-site': 'same-site' } })).status,
      ).toBe(403);
    }
    expect(await open({ headers: { 'content-type': 'text/plain' } })).toBe(415);
    expect(await open({ body: body.padEnd(20_000) })).toBe(413);
    expect(await open({ body: body.padEnd(20_000), headers: { 'transfer-encoding': 'chunked' } })).toBe(413);
    expect(await open({ body: '{' })).toBe(400);
    expect(await open({ body: '{"seat":6}' })).toBe(400);
    expect(await open({ body: '{"seat":0,"start":{"offer":99,"variant":0}}' })).toBe(422);
    for (const path of ['/../../../package.json', '/files/../running', '/..%2fmain.js', '/api/constructor']) {
      expect((await httpRequest(playground, path)).status).toBe(404);
    }
    const screen = await httpRequest(playground, '/api/screen', { body: '{"seat":0,"channel":null}' });
    expect(JSON.parse(screen.text).channels).toEqual([]);

    expect(await open({ headers: { host: 'localhost:8080', origin: 'http://localhost:8080' } })).toBe(200);
    const page = await httpRequest(playground, '/', {
      headers: { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' },
    });
    expect(page.status).toBe(200);
    expect(page.headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(playground.warningsAndErrors).toEqual([]);
  });

  it.each(sized(['0.0.0.0'], ['0.0.0.0', '::', 'example.org']))('refuses to listen on %s', async (host) => {
    const playground = new PlaygroundProcess({ HTTP_HOST: host }).launch();
    expect(await playground.exited).toBe(1);
    expect(playground.stderr).toContain(`HTTP_HOST is ${host}. Unset HTTP_HOST`);
    expect(readdirSync(playground.folder)).toEqual([]);
  });

  inSoak(() => {
    it('answers the first request that it accepts after a restart', async () => {
      const playground = await new PlaygroundProcess().start();
      await playground.stop('SIGKILL');
      playground.launch();
      let answer: Response | undefined;
      while (!answer) {
        answer = await fetch(playground.url, { signal: AbortSignal.timeout(30_000) }).catch((error) => {
          if (error.name === 'TimeoutError') throw error;
          return sleep(5, undefined);
        });
      }
      expect(answer.status).toBe(200);
    });
  });

  inSoak(() => {
    it('says when its port or its folder is taken', async () => {
      const first = await new PlaygroundProcess().start();
      const { port } = new URL(first.url);
      const samePort = new PlaygroundProcess({ HTTP_PORT: port }).launch();
      const sameFolder = new PlaygroundProcess({}, first.folder).launch();
      expect([await samePort.exited, await sameFolder.exited]).toEqual([1, 1]);
      expect(samePort.stderr).toMatch(new RegExp(`^Port ${port} is taken.*set HTTP_PORT to a free port.\n$`));
      expect(sameFolder.stderr).toContain(`already running at ${first.url}`);
    });
  });

  it.each(sized(['SIGINT'], ['SIGTERM', 'SIGINT']))(
    'stops cleanly on %s with an event stream open',
    async (signal) => {
      const playground = await new PlaygroundProcess().start();
      expect(playground.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
      const events = await fetch(`${playground.url}/api/events`);
      await httpRequest(playground, '/api/open-channel', {
        body: '{"seat":0,"start":{"offer":0,"variant":0}}',
      });
      expect(events.status).toBe(200);
      expect(await playground.stop(signal)).toBe(0);
      expect(playground.warningsAndErrors).toEqual([]);
      expect(readdirSync(join(playground.folder, 'data'))).toEqual(['playground']);
    },
  );
});
