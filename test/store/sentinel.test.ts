import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { textRedactor } from '../../src/app/logger.js';
import { withStore } from '../../src/app/with-store.js';
import { loadSettings } from '../../src/settings/settings.js';
import { parseSentinelUrl } from '../../src/store/sentinel-url.js';
import { describeWith } from '../support/programs.js';
import { freePort, startRedis, type TestRedis } from '../support/redis.js';
import { scratchFolder } from '../support/scratch.js';
import { startSentinel } from '../support/sentinels.js';
import { loopbackCertificate } from './certificate.js';

const settingsOf = (REDIS_URL, more = {}) => loadSettings({ REDIS_URL, ...more }, scratchFolder());
const write = (settings) =>
  withStore(settings, ({ store }) => store.commit(0, [], [{ op: 'put', name: 'a', value: 'b' }]));

it('reads every part of the address', () => {
  const url =
    'REDISS+Sentinel://bot:p@s:s@one,two:5000,[::1]:6/games/2?sentinelUsername=eye&sentinelPassword=a+b%26';
  expect(parseSentinelUrl(settingsOf(url).redisUrl)).toEqual({
    sentinels: [
      { host: 'one', port: 26_379 },
      { host: 'two', port: 5000 },
      { host: '::1', port: 6 },
    ],
    ...{ name: 'games', db: 2, username: 'bot', password: 'p@s:s' },
    ...{ sentinelUsername: 'eye', sentinelPassword: 'a+b&' },
  });
});

it('reads any two passwords, and keeps both out of the log', () => {
  const secret = fc.string({ unit: 'grapheme', maxLength: 8 }).map((text) => `secret${text}`);
  const property = fc.property(secret, secret, (password, sentinelPassword) => {
    const [first, second] = [password, sentinelPassword].map(encodeURIComponent);
    const redisUrl = `redis+sentinel://:${first}@a,b/games?sentinelPassword=${second}`;
    expect(parseSentinelUrl(redisUrl)).toMatchObject({ password, sentinelPassword });
    const redact = textRedactor({ redisUrl });
    expect([password, sentinelPassword, first, second].map(redact)).toEqual(Array(4).fill('[hidden]'));
    expect(redact(redisUrl)).not.toContain('secret');
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

it.each([
  ['redis+sentinel://:secret@a,b', /NAME is the primary's name/],
  ['redis+sentinel://:secret/1@a/games', /percent-encode/],
  ['redis+sentinel://a,,b/games', /Sentinel 2 is not HOST/],
  ['redis+sentinel://a:99999/games', /Sentinel 1 is not HOST/],
  ['redis+sentinel://:secret%@a/games', /%25/],
  ['redis+sentinel://a/games?password=secret', /Only sentinelPassword=/],
  ['redis://:secret@a:26379,b:26379/games', /redis\+sentinel:\/\//],
  ['sentinel://:secret@a/games', /redis\+sentinel:\/\//],
])('says what is wrong with %s, and quotes none of it', (url, advice) => {
  expect(() => settingsOf(url)).toThrow(advice);
  expect(() => settingsOf(url)).toThrow(/^REDIS_URL(?!.*secret)/);
});

describeWith('redis-server', 'a real Sentinel', () => {
  let primary: TestRedis;
  let sentinel: TestRedis;
  let ports: Record<string, number>;
  beforeAll(async () => {
    primary = await startRedis({ password: 'one' });
    sentinel = await startSentinel(primary.port, ['sentinel auth-pass games one'], { password: 'two' });
    ports = { PRIMARY: primary.port, SENTINEL: sentinel.port, DOWN: await freePort() };
  });
  afterAll(() => Promise.all([primary.stop(), sentinel.stop()]));
  const at = (url) => settingsOf(url.replace(/PRIMARY|SENTINEL|DOWN/g, (name) => `127.0.0.1:${ports[name]}`));

  it('leads to the primary’s database, past Sentinels that are down or frozen', async () => {
    const frozen = await startSentinel(primary.port);
    onTestFinished(() => frozen.stop());
    frozen.freeze();
    await write(
      at(`redis+sentinel://:one@DOWN,127.0.0.1:${frozen.port},SENTINEL/games/3?sentinelPassword=two`),
    );
    expect(await primary.call('INFO', 'keyspace')).toMatch(/^# Keyspace\s+db3:keys=1\S*\s*$/);
  });

  it.each([
    ['redis+sentinel://:one@SENTINEL,DOWN/other?sentinelPassword=two', /watch no primary of that name/],
    ['redis+sentinel://:one@SENTINEL,DOWN/games', /Sentinels want another password/],
    ['redis+sentinel://:one@SENTINEL/games?sentinelPassword=one', /Sentinels want another password/],
    ['redis+sentinel://:two@SENTINEL/games?sentinelPassword=two', /primary wants another password/],
    ['redis+sentinel://:one@SENTINEL/games/99?sentinelPassword=two', /no database of that number/],
    ['redis+sentinel://:one@PRIMARY/games?sentinelPassword=one', /not a Sentinel/],
    ['redis+sentinel://:one@DOWN/games', /no Sentinel answers/],
    ['redis://:two@SENTINEL', /it is a Sentinel. Set REDIS_URL to redis\+sentinel:/],
  ])('says what to do about %s', (url, advice) => expect(write(at(url))).rejects.toThrow(advice));

  it('says so when the primary that it names is down', async () => {
    const lonely = await startSentinel(ports.DOWN);
    onTestFinished(() => lonely.stop());
    await expect(write(at(`redis+sentinel://127.0.0.1:${lonely.port}/games`))).rejects.toThrow(
      /Wait for the failover/,
    );
  });

  it('is reached by TLS, as its primary is, and only with a certificate that is trusted', async () => {
    const [file, primaryPort, sentinelPort] = [
      join(scratchFolder(), 'both.pem'),
      await freePort(),
      await freePort(),
    ];
    writeFileSync(file, Object.values(loopbackCertificate()).join(''));
    const tls = (port) => ({
      config: {
        'tls-port': String(port),
        'tls-cert-file': file,
        'tls-key-file': file,
        'tls-auth-clients': 'no',
      },
    });
    const servers = [
      await startRedis(tls(primaryPort)),
      await startSentinel(primaryPort, [], tls(sentinelPort)),
    ];
    onTestFinished(async () => void (await Promise.all(servers.map((server) => server.stop()))));
    const url = `rediss+sentinel://localhost:${sentinelPort}/games`;
    await expect(write(settingsOf(url))).rejects.toThrow(/NODE_EXTRA_CA_CERTS/);
    await write(settingsOf(url, { NODE_EXTRA_CA_CERTS: file }));
    expect(await servers[0].call('GET', 'portolan:{0}:a')).toBe('b');
  });
});
