import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer } from 'node:tls';
import { expect, it, onTestFinished } from 'vitest';
import { withStore } from '../../src/app/with-store.js';
import { loadSettings } from '../../src/settings/settings.js';
import { portolanHere } from '../support/command-line.js';
import { describeWith } from '../support/programs.js';
import { freePort, startRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { until } from '../support/until.js';
import { loopbackCertificate } from './certificate.js';

const { key, cert } = loopbackCertificate();

/** Ends TLS in front of a Redis, and notes the name that each connection sent. */
async function startProxy(redisPort, port = 0) {
  const names = [];
  const server = createServer({ key, cert }, (socket) => {
    names.push(socket.servername);
    pipeline(socket, connect(redisPort, '127.0.0.1'), socket, () => undefined);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { names, port: server.address().port };
}

async function started(options) {
  const redis = await startRedis(options);
  onTestFinished(() => redis.stop());
  return redis;
}

function folderWith(env, certificate = cert) {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), env);
  writeFileSync(join(folder, 'ca.pem'), certificate);
  return folder;
}

const trusting = (url) => `REDIS_URL=${url}\nNODE_EXTRA_CA_CERTS=ca.pem`;

describeWith('redis-server', 'rediss://', () => {
  it.each([
    ['localhost', 'localhost'],
    ['127.0.0.1', false],
  ])('trusts the authority in .env, and sends %s the name %s', async (host, name) => {
    const { names, port } = await startProxy((await started()).port);
    const run = await portolanHere(folderWith(trusting(`rediss://${host}:${port}`)), [
      'backup',
      'games.backup',
    ]);
    expect(run).toMatchObject({ code: 0, stderr: '' });
    expect(names).toEqual([name]);
  });

  it('refuses a certificate that nobody vouches for', async () => {
    const { port } = await startProxy((await started()).port);
    const { stderr } = await portolanHere(folderWith(`REDIS_URL=rediss://localhost:${port}`), [
      'backup',
      'file',
    ]);
    expect(stderr).toMatch(/not trusted.*NODE_EXTRA_CA_CERTS/);
  });

  it.each([
    ['127.0.0.1', 'hostname', 'localhost'],
    ['localhost', 'ip', false],
  ])('sends a cluster’s node its own name, when %s leads to a node known by %s', async (host, type, name) => {
    const announced = await freePort();
    const redis = await started({
      config: {
        'cluster-enabled': 'yes',
        'cluster-port': String(await freePort()),
        'cluster-announce-ip': '127.0.0.1',
        'cluster-announce-hostname': 'localhost',
        'cluster-announce-port': String(announced),
        'cluster-preferred-endpoint-type': type,
      },
    });
    await redis.call('CLUSTER', 'ADDSLOTSRANGE', 0, 16_383);
    await until('the cluster', async () => String(await redis.call('CLUSTER', 'INFO')).includes('state:ok'));
    const [first, node] = [await startProxy(redis.port), await startProxy(redis.port, announced)];
    const settings = loadSettings({}, folderWith(trusting(`rediss://${host}:${first.port}`)));
    const write = { op: 'put', name: 'a', value: 'b' };
    expect(await withStore(settings, ({ store }) => store.commit(0, [], [write]))).toBe(true);
    expect(new Set(node.names)).toEqual(new Set([name]));
  });
});

it('says what is wrong with the authority’s file', () => {
  const env = trusting('rediss://localhost');
  expect(() => loadSettings({}, folderWith(`${env}x`))).toThrow(/NODE_EXTRA_CA_CERTS.*no such file/);
  expect(() => loadSettings({}, folderWith(env, key))).toThrow(/NODE_EXTRA_CA_CERTS.*BEGIN CERTIFICATE/);
});

it('reads a bundle that Windows saved', () => {
  const bundle = Buffer.from(`\ufeff# Ours\n${cert}${cert}`.replaceAll('\n', '\r\n'), 'utf16le');
  const settings = loadSettings({}, folderWith(trusting('rediss://localhost'), bundle));
  expect(settings.redisCertificates).toBe(cert + cert);
});

it('warns that the authority in .env does not serve Discord', () => {
  const folder = folderWith('NODE_EXTRA_CA_CERTS=ca.pem');
  expect(loadSettings({}, folder).warnings).toEqual([expect.stringContaining('set it in the environment')]);
  expect(loadSettings({ NODE_EXTRA_CA_CERTS: 'ca.pem' }, folder).warnings).toEqual([]);
});
