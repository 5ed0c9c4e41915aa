import { unquote } from './env-file.js';

const PRODUCT = /REDIS(?!TRIB)|VALKEY|KEYDB|DRAGONFLY|^KV_/i;
const PART =
  /(UR[LI]|DSN|HOST(NAME)?|ADDR(ESS)?|SERVER|ENDPOINT|NODES|PORT|PASS(WORD)?|CONN\w*|REDIS|VALKEY)S?$/i;
const REDIS_ADDRESS = /^(redis|valkey)s?:\/\//i;

type Setting = readonly [name: string, value: string];

/** The value for REDIS_URL, as far as it can be told, with a placeholder for each secret. */
function suggestUrl(settings: readonly Setting[]): string {
  const find = (name: RegExp, value: RegExp) =>
    settings.find((setting) => name.test(setting[0]) && value.test(setting[1]))?.[1];
  const address = find(/./, REDIS_ADDRESS);
  if (address) {
    const scheme = /^(redis|valkey)s:/i.test(address) ? 'rediss' : 'redis';
    // An unescaped password can make part of itself look like the host, so all before the last @ is dropped.
    const [, login, rest = ''] = /:\/\/(?:(.*)@)?(.*)$/s.exec(address) ?? [];
    const place = /^(\[[\da-f:]+\]|[\w.-]+)(:\d+)?(\/\d+)?(?=$|[/?])/i.exec(rest)?.[0] ?? 'HOST:6379';
    const user = /^(default)?:/.test(login ?? '') ? '' : 'USER';
    return `${scheme}://${login ? `${user}:PASSWORD@` : ''}${place}`;
  }
  const host = find(/(HOST(NAME)?|ADDR(ESS)?|SERVER|ENDPOINT)$/i, /^[\w.-]+(:\d{1,5})?$/) ?? 'HOST';
  const port = host.includes(':') ? '' : `:${find(/PORT$/i, /^\d{1,5}$/) ?? 6379}`;
  return `redis://${find(/PASS(WORD)?$/i, /./) ? ':PASSWORD@' : ''}${host}${port}`;
}

/** For use when REDIS_URL is not set. Providers and other programs give Redis's address many other names. */
export function misnamedRedis(values: Readonly<Record<string, string | undefined>>): string | undefined {
  const settings = Object.entries(values)
    .map(([name, value]): Setting => [name, unquote(value ?? '').normalize('NFKC')])
    .filter(
      ([name, value]) => value && ((PRODUCT.test(name) && PART.test(name)) || REDIS_ADDRESS.test(value)),
    );
  if (settings.length === 0) return undefined;
  const names = settings.map(([name]) => name).join(', ');
  return `${names} ${settings.length === 1 ? 'is' : 'are'} set, but Portolan reads only REDIS_URL. If that Redis is for another program, write REDIS_URL=none in .env. To use it, write this, with your own value for any word in capitals: REDIS_URL=${suggestUrl(settings)}`;
}
