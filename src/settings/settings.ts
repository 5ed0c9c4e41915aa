import { resolve } from 'node:path';
import { explain, Failure } from '../failure.js';
import { range } from '../lists.js';
import { namesSentinels, parseSentinelUrl, SENTINEL_FORM } from '../store/sentinel-url.js';
import { readCertificates } from './certificates.js';
import { readEnvFile, unquote } from './env-file.js';
import { misnamedRedis } from './misnamed-redis.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MAX_SHARDS = 4096;

export const HOW_TO_GET_A_TOKEN =
  'To get a token, make an application at https://discord.com/developers/applications, choose Bot, ' +
  'then Reset Token, and put DISCORD_TOKEN=<the token> in a file named .env.';

export interface Settings {
  readonly discordToken: string | undefined;
  /** Has no API version and no trailing slash. */
  readonly discordApiUrl: string;
  readonly redisUrl: string | undefined;
  /** What the file in NODE_EXTRA_CA_CERTS holds, in PEM form. It is read only for `rediss://`. */
  readonly redisCertificates: string | undefined;
  /** An absolute path. */
  readonly dataDir: string;
  /** Undefined to serve every server. */
  readonly allowedServers: readonly string[] | 'all' | undefined;
  /** If undefined, the bot listens on no port, and the playground uses its default. */
  readonly httpPort: number | undefined;
  readonly httpHost: string;
  /** The total for all processes. */
  readonly shardCount: number;
  /** The shards that this process runs. Undefined means all. */
  readonly shards: readonly number[] | undefined;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** Why the bot must not start with these settings, though other commands may run. It holds no secret. */
  readonly obstacle: string | undefined;
  /** Settings that are allowed, but probably do not do what the host meant. They hold no secret. */
  readonly warnings: readonly string[];
}

export type BotSettings = Settings & { readonly discordToken: string };

type Values = Readonly<Record<string, string | undefined>>;

/** Windows ignores the case of a variable's name. */
function withUpperCaseNames(values: Values): Values {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name.toUpperCase(), value]));
}

/** Reads the environment, and `.env` in the folder. The environment has priority. */
export function loadSettings(environment: Values = process.env, folder = process.cwd()): Settings {
  const inherited = process.platform === 'win32' ? withUpperCaseNames(environment) : environment;
  const values = { ...readEnvFile(folder), ...inherited };

  // An error never includes the value, because it could be a token pasted on the wrong line.
  function setting<T>(
    name: string,
    parse: (text: string) => T | undefined,
    expectedForm: string,
  ): T | undefined {
    const text = unquote(values[name] ?? '');
    if (text === '') return undefined;
    const value = parse(text);
    if (value === undefined)
      throw new Failure(`${name} must be ${expectedForm}. Correct it in .env or the environment.`);
    return value;
  }

  const shardCount = setting(
    'SHARD_COUNT',
    (text) => parseInteger(text, 1, MAX_SHARDS),
    `a number from 1 to ${MAX_SHARDS}`,
  );
  const redisChoice = setting(
    'REDIS_URL',
    (text) => (text.toLowerCase() === 'none' ? null : parseRedisUrl(text)),
    `\`none\`, or an address such as redis://:PASSWORD@localhost:6379 or ${SENTINEL_FORM}, with any of / ? # % in the password percent-encoded`,
  );
  const redisUrl = redisChoice ?? undefined;
  const usesTls = redisUrl?.startsWith('rediss');
  const certificateFile = setting('NODE_EXTRA_CA_CERTS', String, 'a file');
  const warnings: string[] = [];
  if (certificateFile && !usesTls && !inherited.NODE_EXTRA_CA_CERTS) {
    warnings.push(
      'NODE_EXTRA_CA_CERTS in .env is used only for a REDIS_URL that starts with rediss://. For Discord or a proxy, set it in the environment instead.',
    );
  }
  const settings: Settings = {
    discordToken: setting(
      'DISCORD_TOKEN',
      parseToken,
      'the token alone, as copied from the Bot page of your Discord application',
    ),
    discordApiUrl:
      setting('DISCORD_API_URL', parseApiUrl, 'an address such as https://discord.com/api') ??
      'https://discord.com/api',
    redisUrl,
    redisCertificates:
      usesTls && certificateFile ? readCertificates(resolve(folder, certificateFile)) : undefined,
    dataDir: resolve(folder, setting('DATA_DIR', String, 'a folder') ?? 'data'),
    allowedServers: setting(
      'ALLOWED_SERVERS',
      parseServerIds,
      'all, or server ids with commas between, each copied whole with Copy Server ID',
    ),
    httpPort: setting('HTTP_PORT', (text) => parseInteger(text, 0, 65_535), 'a port number, at most 65535'),
    httpHost: setting('HTTP_HOST', parseHost, 'a name or address alone, such as 127.0.0.1') ?? '127.0.0.1',
    shardCount: shardCount ?? 1,
    shards: setting(
      'SHARDS',
      (text) => parseShardIds(text, shardCount ?? 0),
      'shard numbers such as 0,1 or 0-3, each below SHARD_COUNT, which must be set too',
    ),
    logLevel:
      setting(
        'LOG_LEVEL',
        (text) => LOG_LEVELS.find((level) => level === text.toLowerCase()),
        `one of ${LOG_LEVELS.join(', ')}`,
      ) ?? 'info',
    obstacle: redisChoice === undefined ? misnamedRedis(values) : undefined,
    warnings,
  };
  if (settings.shards && settings.shards.length !== shardCount && !settings.redisUrl) {
    throw new Failure(
      'SHARDS leaves some shards to other processes, and those can share games only through Redis. Set REDIS_URL, or unset SHARDS.',
    );
  }
  return settings;
}

function parseInteger(text: string, min: number, max: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined;
}

function splitList(text: string): string[] {
  return text.split(/[\s,;"'[\]]+/).filter(Boolean);
}

function parseToken(text: string): string | undefined {
  const bare = unquote(text.replace(/^bot\s+/i, ''));
  return /^[\w.=+/-]+$/.test(bare) ? bare : undefined;
}

function parseApiUrl(text: string): string | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? text.replace(/(\/v\d+)?\/*$/, '') : undefined;
}

function checkSentinelUrl(text: string): string {
  try {
    parseSentinelUrl(text);
  } catch (error) {
    throw new Failure(`REDIS_URL names Sentinels, but cannot be read. ${explain(error)}`);
  }
  return text.replace(/^[^:]+/, (scheme) => scheme.toLowerCase());
}

function parseRedisUrl(text: string): string | undefined {
  if (namesSentinels(text)) return checkSentinelUrl(text);
  if (!/^rediss?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const { hostname, pathname, hash, search, username, password, href } = new URL(text);
  try {
    decodeURIComponent(username + password);
  } catch {
    return undefined;
  }
  return hostname && !hash && !search.includes('@') && /^\/?\d*$/.test(pathname) ? href : undefined;
}

function parseHost(text: string): string | undefined {
  return /^[\w.-]+$|^\[?[\da-f]*:[\da-f]*:[\da-f:.]*\]?$/i.test(text)
    ? text.replace(/[[\]]/g, '')
    : undefined;
}

function parseServerIds(text: string): string[] | 'all' | undefined {
  if (text.toLowerCase() === 'all') return 'all';
  const ids = splitList(text);
  return ids.length > 0 && ids.every((id) => /^\d{1,20}$/.test(id)) ? ids : undefined;
}

function parseShardIds(text: string, count: number): number[] | undefined {
  const ids = new Set<number>();
  for (const part of splitList(text)) {
    const [, from = '', to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const [first, last] = [parseInteger(from, 0, count - 1), parseInteger(to, 0, count - 1)];
    if (first === undefined || last === undefined || first > last) return undefined;
    for (const offset of range(last - first + 1)) ids.add(first + offset);
  }
  return ids.size > 0 ? [...ids].sort((left, right) => left - right) : undefined;
}
