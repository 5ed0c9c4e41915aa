import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isLoopback } from './http-checks.js';

const DEFAULT_PORT = 3000;

const LISTEN_ERRORS: Readonly<Record<string, (port: number) => string>> = {
  EADDRINUSE: (port) =>
    `Port ${port} is taken, perhaps by a playground that is already running. Stop that program, or set HTTP_PORT to a free port.`,
  EACCES: (port) =>
    process.platform === 'win32'
      ? `Windows has reserved port ${port}. Set HTTP_PORT to another port, or to 0 for any free one.`
      : `This user may not listen on port ${port}. Set HTTP_PORT to a port above 1023.`,
  EADDRNOTAVAIL: () => 'This machine does not have the address in HTTP_HOST. Unset it to use 127.0.0.1.',
};

/** On failure, the error message tells the user what to change. */
export async function listenOnLoopback(
  host: string,
  port = DEFAULT_PORT,
): Promise<{ server: Server; url: string }> {
  if (!isLoopback(host)) {
    throw new Error(
      `The playground has no logins, so it listens only on this machine, and HTTP_HOST is ${host}. Unset HTTP_HOST, and use an SSH tunnel to play from elsewhere.`,
    );
  }
  const server = createServer();
  // A hosts file could map `localhost` to an address that is not loopback.
  server.listen(port, host.toLowerCase() === 'localhost' ? '127.0.0.1' : host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(LISTEN_ERRORS[error.code ?? '']?.(port) ?? error.message, { cause: error });
  });
  const bound = server.address() as AddressInfo;
  return {
    server,
    url: `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`,
  };
}
