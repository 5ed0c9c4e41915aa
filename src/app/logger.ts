import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from '../settings/settings.js';
import { passwordsIn } from '../store/sentinel-url.js';
import { inSentences } from './terminal-log.js';

const HIDDEN = '[hidden]';
const MAX_DEPTH = 6;
const SECRET_FIELD =
  /^(hands?|cards?|deck|shuffle|position|view|args|body|requestBody|authorization|password|\w*token)$/i;

/** Patterns for error messages that quote data, which may be secret. */
const QUOTED_DATA_PATTERNS: readonly (readonly [RegExp, string])[] = [
  [/Unexpected token .* is not valid JSON|".*" is not valid JSON/s, 'The text is not valid JSON'],
  [/(with args beginning with:).*/, `$1 ${HIDDEN}`],
  [/(\/(?:webhooks|interactions)\/\d+\/)[^\s/?]+/g, `$1${HIDDEN}`],
  [/(rediss?(?:\+sentinel)?:\/\/)(?!(?:USER)?:PASSWORD@)\S*@/g, `$1${HIDDEN}@`],
];

type Secrets = Pick<Settings, 'discordToken' | 'redisUrl'>;

/** Removes the token, the Redis passwords and quoted data from a text. */
export function textRedactor({ discordToken, redisUrl }: Partial<Secrets>): (text: string) => string {
  // The longest goes first, in case it holds another.
  const secrets = [discordToken ?? [], redisUrl ? passwordsIn(redisUrl) : []]
    .flat()
    .sort((one, other) => other.length - one.length);
  return (text) => {
    const unquoted = QUOTED_DATA_PATTERNS.reduce(
      (rest, [pattern, replacement]) => rest.replace(pattern, replacement),
      text,
    );
    return secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), unquoted);
  };
}

/** Other fields can hold secrets: ioredis adds a command's arguments, and discord.js a request's body. */
function loggableFields(error: Error & { code?: unknown; status?: unknown; uncertain?: unknown }): object {
  const { message, code, status, uncertain, stack, cause } = error;
  return { type: error.constructor.name, message, code, status, uncertain, stack, cause };
}

/** A log that cannot be written, as on a full disk or in a closed window, must not stop the bot. */
function standardOutput(): DestinationStream {
  // `process.stdout` also shows Unicode rightly in a Windows console.
  if (process.stdout.isTTY) return inSentences(process.stdout);
  return destination({ sync: true }).on('error', () => undefined);
}

/** Writes one JSON object per line to stdout, or sentences if that is a terminal. Secrets are removed. */
export function createLogger(
  settings: Partial<Secrets> & Pick<Settings, 'logLevel'>,
  stream: DestinationStream = standardOutput(),
): Logger {
  const redactText = textRedactor(settings);

  function redact(value: unknown, depth: number): unknown {
    if (typeof value === 'string') return redactText(value);
    if (typeof value !== 'object' || value === null || value instanceof Date) return value;
    if (depth === MAX_DEPTH || ArrayBuffer.isView(value)) return HIDDEN;
    if (Array.isArray(value)) return value.map((item) => redact(item, depth + 1));
    const fields = Object.entries(value instanceof Error ? loggableFields(value) : value);
    return Object.fromEntries(
      fields.map(([name, field]) => [name, SECRET_FIELD.test(name) ? HIDDEN : redact(field, depth + 1)]),
    );
  }

  const log = pino(
    {
      level: settings.logLevel,
      base: { pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: (alreadyRedacted: unknown) => alreadyRedacted },
      hooks: {
        logMethod([first, ...rest], write) {
          const args = [first instanceof Error ? { err: first } : first, ...rest];
          Reflect.apply(
            write,
            this,
            args.map((arg) => redact(arg, 0)),
          );
        },
      },
    },
    stream,
  );
  // pino has no hook for a child logger's bindings, so `child` is wrapped. Children inherit the wrapper.
  const { child } = log;
  return Object.assign(log, {
    child(this: Logger, bindings: object, options?: object) {
      return Reflect.apply(child, this, [redact(bindings, 0), options]);
    },
  });
}
