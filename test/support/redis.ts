import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { findProgram } from './find-program.js';
import { until } from './until.js';

const SLOTS = 16_384;
const running = new Set<ChildProcess>();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
});

/** How Debian's package and Docker's image keep data: a snapshot within the hour, and no append-only file. */
export const AS_SHIPPED = { appendonly: 'no', save: '3600 1 300 100 60 10000' };

/** A loopback port on which nothing listens. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export interface RedisOptions {
  /** Settings of redis.conf that replace the defaults, such as `{ appendonly: 'no' }`. */
  readonly config?: Readonly<Record<string, string>>;
  readonly password?: string;
  readonly port?: number;
  /** The lines of a sentinel.conf. With them, it is a Sentinel. */
  readonly sentinelConf?: readonly string[];
}

export type TestRedis = Awaited<ReturnType<typeof startRedis>>;

/** A real redis-server on loopback, with `appendfsync always`. */
export async function startRedis({ config = {}, password, port: wanted, sentinelConf }: RedisOptions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'portolan-redis-'));
  const port = wanted ?? (await freePort());
  const settings = {
    ...{ bind: '127.0.0.1', port, dir: folder, save: '', appendonly: 'yes', appendfsync: 'always' },
    ...(password && { requirepass: password }),
    ...config,
  };
  let child: ChildProcess | undefined;
  const confFile = join(folder, 'sentinel.conf');
  if (sentinelConf) writeFileSync(confFile, `${sentinelConf.join('\n')}\n`);

  /** A new connection, which the caller must close. */
  function connect(): Redis {
    const client = new Redis({
      host: '127.0.0.1',
      port,
      password,
      protocol: 2,
      retryStrategy: null,
      enableReadyCheck: false,
      disconnectTimeout: 0,
    });
    return client.on('error', () => undefined);
  }

  /** Runs one command on a new connection. */
  async function call(command: string, ...args: (string | number)[]): Promise<unknown> {
    const client = connect();
    return client.call(command, ...args).finally(() => client.disconnect());
  }

  /** A numeric field of INFO, such as `used_memory`. */
  async function info(field: string): Promise<number> {
    const value = new RegExp(`^${field}:(\\d+)`, 'm').exec(String(await call('INFO')))?.[1];
    if (value === undefined) throw new Error(`INFO has no field ${field}`);
    return Number(value);
  }

  /** `kill -9`. */
  async function kill(): Promise<void> {
    if (!child || !running.has(child)) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  /** Kills it if it is running, and starts it on the same port and data. */
  async function restart({ wait = true } = {}): Promise<void> {
    await kill();
    const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
    if (sentinelConf) args.unshift(confFile, '--sentinel');
    const started = spawn(findProgram('redis-server') ?? 'redis-server', args, { stdio: 'ignore' });
    running.add(started.once('exit', () => running.delete(started)));
    child = started;
    if (wait)
      await until(`Redis on port ${port}`, async () => (await call('PING').catch(() => null)) === 'PONG');
  }

  await restart();
  return {
    url: `redis://${password ? `:${encodeURIComponent(password)}@` : ''}127.0.0.1:${port}`,
    port,
    folder,
    connect,
    call,
    info,
    kill,
    restart,
    /** It keeps its connections, and answers nothing until `thaw`. */
    freeze: () => void child?.kill('SIGSTOP'),
    thaw: () => void child?.kill('SIGCONT'),
    /** Kills it and deletes its data. */
    async stop(): Promise<void> {
      await kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** For a Redis with no append-only file. Gives a function that kills it, and starts it with the data that it has now. */
export async function rememberData(redis: TestRedis): Promise<() => Promise<void>> {
  await until('a snapshot', () => redis.call('SAVE').catch(() => null));
  const dump = join(redis.folder, 'dump.rdb');
  const data = readFileSync(dump);
  return async () => {
    // A snapshot that is under way would outlive the server, and replace the file.
    await redis.call('ACL', 'SETUSER', 'default', '-bgsave');
    await until('no snapshot', async () => (await redis.info('rdb_bgsave_in_progress')) === 0);
    await redis.kill();
    writeFileSync(dump, data);
    await redis.restart();
  };
}

/** Three primaries. `url` is the address of the first. */
export async function startRedisCluster(options: Omit<RedisOptions, 'port'> = {}) {
  const nodes: TestRedis[] = [];
  for (const index of [0, 1, 2]) {
    const bus = await freePort();
    const config = { 'cluster-enabled': 'yes', 'cluster-port': String(bus), ...options.config };
    const node = await startRedis({ ...options, config });
    const [first, last] = [Math.floor((SLOTS * index) / 3), Math.floor((SLOTS * (index + 1)) / 3) - 1];
    await node.call('CLUSTER', 'ADDSLOTSRANGE', first, last);
    await node.call('CLUSTER', 'SET-CONFIG-EPOCH', index + 1);
    for (const other of nodes) await other.call('CLUSTER', 'MEET', '127.0.0.1', node.port, bus);
    nodes.push(node);
  }

  async function healthy(): Promise<void> {
    for (const node of nodes) {
      await until('the cluster', async () =>
        String(await node.call('CLUSTER', 'INFO').catch(() => '')).includes('cluster_state:ok'),
      );
    }
  }

  await healthy();
  return {
    url: nodes[0]?.url ?? '',
    nodes,
    /** Waits until every node serves again, as after a `restart`. */
    healthy,
    stop: async () => void (await Promise.all(nodes.map((node) => node.stop()))),
  };
}
