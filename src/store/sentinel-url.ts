import type { RedisOptions } from 'ioredis';

export const SENTINEL_FORM = 'redis+sentinel://:PASSWORD@HOST:26379,HOST:26379/NAME';

// `URL` cannot read a list of hosts.
const PARTS = /^rediss?\+sentinel:\/\/(?:([^/?#]*)@)?([^/?#@]+)\/([^/?#@]+)(?:\/(\d*))?(?:\?([^#]+))?$/i;
const ADDRESS = /^(?:([\w.-]+)|\[([\da-f:.]+)\])(?::(\d+))?$/i;
const DEFAULT_PORT = 26_379;

export interface SentinelTarget
  extends Pick<RedisOptions, 'username' | 'password' | 'db' | 'sentinelUsername' | 'sentinelPassword'> {
  readonly sentinels: { host: string; port: number }[];
  /** What the Sentinels call the primary. */
  readonly name: string;
}

export const namesSentinels = (url: string) => /^rediss?\+sentinel:/i.test(url);

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new Error('Write each % in a password as %25.');
  }
}

function parseAddress(text: string, index: number): { host: string; port: number } {
  const [, name, ipv6, digits = DEFAULT_PORT] = ADDRESS.exec(text.trim()) ?? [];
  const [host, port] = [name ?? ipv6, Number(digits)];
  if (!host || port < 1 || port > 65_535) throw new Error(`Sentinel ${index + 1} is not HOST or HOST:PORT.`);
  return { host, port };
}

function parseOption(text: string): [string, string] {
  const [, name, value = ''] = /^(sentinelUsername|sentinelPassword)=(.*)$/.exec(text) ?? [];
  if (!name)
    throw new Error('Only sentinelPassword= and sentinelUsername= may follow the ?. Write & in them as %26.');
  return [name, decode(value)];
}

/** Throws an error that says what is wrong. It quotes nothing, because any part could be a misplaced password. */
export function parseSentinelUrl(url: string): SentinelTarget {
  const [, login = '', hosts, name, db, query] = PARTS.exec(url) ?? [];
  if (!hosts || !name) {
    throw new Error(
      `Write it as ${SENTINEL_FORM}, where NAME is the primary's name in sentinel.conf, and percent-encode any of / ? # % in a password.`,
    );
  }
  const [username = '', ...password] = login.split(':');
  return {
    sentinels: hosts.split(',').map(parseAddress),
    name: decode(name),
    db: Number(db ?? 0),
    username: decode(username),
    password: decode(password.join(':')),
    ...Object.fromEntries(query?.split('&').map(parseOption) ?? []),
  };
}

/** Each password in a REDIS_URL of either form, as it is written and as it is sent. */
export function passwordsIn(url: string): string[] {
  const written = namesSentinels(url)
    ? [PARTS.exec(url)?.[1]?.replace(/^[^:]*:?/, ''), /[?&]sentinelPassword=([^&]*)/.exec(url)?.[1]]
    : [new URL(url).password];
  return written.flatMap((password) => (password ? [password, decode(password)] : []));
}
