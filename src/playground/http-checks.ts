import type { IncomingMessage } from 'node:http';
import { isIPv4 } from 'node:net';

const MAX_BODY_BYTES = 16_384;

export const SECURITY_HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    ...['script', 'style', 'img', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join('; '),
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** A refused request. The message is sent as the response body. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function isLoopback(host: string): boolean {
  return (
    ['localhost', '::1', '[::1]'].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith('127.'))
  );
}

/**
 * The playground has no logins, so other web pages must not reach it through the player's browser. The host
 * check stops DNS rebinding, and the origin check stops cross-site requests. Any port is allowed in the
 * host, so that an SSH tunnel works.
 */
export function checkHostAndOrigin({ headers, method, url }: IncomingMessage): void {
  const host = headers.host ?? '';
  if (!isLoopback(host.replace(/:\d+$/, ''))) {
    throw new HttpError(403, 'The playground answers only to localhost, 127.0.0.1 and [::1].');
  }
  const followsLink = method === 'GET' && url === '/' && headers['sec-fetch-dest'] === 'document';
  const foreignSite = !followsLink && !['none', 'same-origin'].includes(headers['sec-fetch-site'] ?? 'none');
  if (foreignSite || (headers.origin !== undefined && headers.origin !== `http://${host}`)) {
    throw new HttpError(403, 'The playground answers only its own page.');
  }
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  if (request.headers['content-type']?.split(';')[0] !== 'application/json') {
    throw new HttpError(415, 'Send the body as application/json.');
  }
  const tooLarge = () => new HttpError(413, `A body may have at most ${MAX_BODY_BYTES} bytes.`);
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) throw tooLarge();
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    length += chunk.length;
    if (length > MAX_BODY_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new HttpError(400, 'The body is not JSON.');
  }
}
