import { range } from '../../src/lists.js';
import { type RedisOptions, startRedis } from './redis.js';
import { until } from './until.js';

const PRIMARY_NAME = 'games';

/** A real Sentinel that watches the primary at a port. `lines` go at the end of its sentinel.conf. */
export function startSentinel(
  primaryPort: number,
  lines: string[] = [],
  options: RedisOptions = {},
  quorum = 1,
) {
  const sentinelConf = [`sentinel monitor ${PRIMARY_NAME} 127.0.0.1 ${primaryPort} ${quorum}`, ...lines];
  return startRedis({ ...options, sentinelConf });
}

/** A primary, its replica and three Sentinels, which are ready to fail over. */
export async function startSentinelSet(password: string) {
  const config = { masterauth: password, 'repl-diskless-sync-delay': '0' };
  const primary = await startRedis({ password, config });
  const replica = await startRedis({ password, config });
  await replica.call('REPLICAOF', '127.0.0.1', primary.port);
  await until('the replica', async () =>
    String(await replica.call('INFO')).includes('master_link_status:up'),
  );
  const lines = [
    `auth-pass ${PRIMARY_NAME} ${password}`,
    `down-after-milliseconds ${PRIMARY_NAME} 2000`,
    `failover-timeout ${PRIMARY_NAME} 10000`,
  ];
  const conf = lines.map((line) => `sentinel ${line}`);
  const sentinels = await Promise.all(range(3).map(() => startSentinel(primary.port, conf, { password }, 2)));
  for (const sentinel of sentinels)
    await until('the Sentinels to meet', async () =>
      String(await sentinel.call('INFO')).includes('slaves=1,sentinels=3'),
    );
  const hosts = sentinels.map(({ port }) => `127.0.0.1:${port}`).join(',');
  const secret = encodeURIComponent(password);
  return {
    url: `redis+sentinel://:${secret}@${hosts}/${PRIMARY_NAME}?sentinelPassword=${secret}`,
    primary,
    replica,
    sentinels,
    stop: () => Promise.all([primary, replica, ...sentinels].map((server) => server.stop())),
  };
}
