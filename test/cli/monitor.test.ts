import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { startMonitor } from '../../src/app/monitor.js';

async function serve(checks, httpPort = 0) {
  const monitor = await startMonitor({ httpHost: '127.0.0.1', httpPort }, pino({ level: 'silent' }), checks);
  onTestFinished(() => monitor.close());
  return { ...monitor, get: (path) => fetch(`http://127.0.0.1:${monitor.port}${path}`) };
}

it.each([
  [200, { store: 'up', gateway: 'up' }, { store: async () => undefined, gateway: () => true }],
  [503, { store: 'up', gateway: 'down' }, { store: async () => undefined, gateway: () => false }],
  [503, { store: 'down', gateway: 'up' }, { store: () => Promise.reject(new Error()), gateway: () => true }],
])('answers /healthz with %i and %o', async (status, report, checks) => {
  const response = await (await serve(checks)).get('/healthz');
  expect([response.status, await response.json()]).toEqual([status, report]);
});

it('serves counts and health to Prometheus, and nothing else', async () => {
  const { count, get } = await serve({ gateway: () => false });
  count('action');
  count('action');
  const lines = (await (await get('/metrics?x=1')).text()).split('\n');
  expect(lines).toContain('portolan_events_total{event="action"} 2');
  expect(lines).toContain('portolan_up{part="gateway"} 0');
  expect((await get('/')).status).toBe(404);
});

it('says what to do when the port is taken', async () => {
  const { port } = await serve({});
  await expect(serve({}, port)).rejects.toThrow('address already in use. Change HTTP_PORT');
});

it('does not listen unless a port is set', async () => {
  expect((await startMonitor({ httpHost: '127.0.0.1' }, pino({ level: 'silent' }), {})).port).toBeNull();
});
